package dev.rookery.rules.laws;

import com.google.common.base.CaseFormat;
import dev.rookery.rules.laws.internal.checks.MovementLaw;
import dev.rookery.rules.laws.internal.checks.RulesLaw;
import dev.rookery.rules.laws.internal.checks.TestedPiece;
import java.lang.reflect.Method;
import java.util.Optional;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import org.opentest4j.TestAbortedException;

/** Makes jqwik report a law that does not apply as skipped, rather than as passed. */
final class SkipHook implements AroundPropertyHook {
  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
    Optional<String> reason = whySkipped(context.targetMethod(), context.testInstance());
    if (reason.isEmpty()) {
      return property.execute();
    }
    // jqwik yields a result only from a run, so run once and mark the result as aborted.
    context.attributes().setTries(1);
    context.attributes().setShrinking(ShrinkingMode.OFF);
    return property
        .execute()
        .mapTo(PropertyExecutionResult.Status.ABORTED, new TestAbortedException(reason.get()));
  }

  private static Optional<String> whySkipped(Method property, Object test) {
    String law = CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_UNDERSCORE, property.getName());
    if (property.getDeclaringClass() == MovementLaws.class) {
      return MovementLaw.valueOf(law).whySkipped(((MovementLaws) test).movement());
    }
    RulesLaws laws = (RulesLaws) test;
    if (property.getName().equals("addedPiecesKeepTheMovementLaws")) {
      return TestedPiece.addedTo(laws.rules()).isEmpty()
          ? Optional.of("these rules add no piece")
          : Optional.empty();
    }
    return RulesLaw.valueOf(law).whySkipped(TestClasses.testedRules(laws));
  }
}
