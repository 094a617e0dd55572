package dev.rookery.rules;

import net.jqwik.api.Example;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Seeds every property here, the inherited ones too. Pass -Drookery.seed=N to try other cases, and
 * -Drookery.tries=N for another number of them.
 */
public final class FixedSeed implements AroundPropertyHook {
  private static final Integer TRIES = Integer.getInteger("rookery.tries");

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
    context.attributes().setSeed(System.getProperty("rookery.seed", "1"));
    boolean isOurs =
        context.containerClass().getName().startsWith(FixedSeed.class.getPackageName());
    if (TRIES != null && isOurs && !context.targetMethod().isAnnotationPresent(Example.class)) {
      context.attributes().setTries(TRIES);
    }
    return property.execute();
  }

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }
}
