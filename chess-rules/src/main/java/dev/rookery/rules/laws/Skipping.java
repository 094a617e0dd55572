package dev.rookery.rules.laws;

import com.google.common.base.CaseFormat;
import dev.rookery.rules.laws.internal.checks.RulesLaw;
import dev.rookery.rules.laws.internal.checks.Subject;
import java.util.Optional;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import org.opentest4j.TestAbortedException;

/** Has jqwik report a law that does not apply as skipped, rather than as passed. */
final class Skipping implements AroundPropertyHook {
  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
    RulesLaw law =
        RulesLaw.valueOf(
            CaseFormat.LOWER_CAMEL.to(
                CaseFormat.UPPER_UNDERSCORE, context.targetMethod().getName()));
    Optional<String> reason = law.whySkipped(Subject.of((RulesLaws) context.testInstance()));
    if (reason.isEmpty()) {
      return property.execute();
    }
    // Only a run gives jqwik a result, which can then be turned into an abort.
    context.attributes().setTries(1);
    context.attributes().setShrinking(ShrinkingMode.OFF);
    return property
        .execute()
        .mapTo(PropertyExecutionResult.Status.ABORTED, new TestAbortedException(reason.get()));
  }
}
