package dev.rookery.rules.laws;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.rules.laws.internal.checks.AddedPieceLaws;
import dev.rookery.rules.laws.internal.checks.Counterexample;
import dev.rookery.rules.laws.internal.checks.RulesLaw;
import dev.rookery.rules.laws.internal.checks.TestedRules;
import dev.rookery.rules.laws.internal.scenes.PositionGenerator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.immutables.value.Value;

/** The result of trying the {@link RulesLaws} on a fixed sample of positions, without jqwik. */
@Value.Immutable
@ValueStyle
public abstract class RulesReport {
  RulesReport() {}

  /**
   * Tries every law that applies, with the claims that {@link RulesLaws} makes by default. The
   * {@link MovementLaws} of each added piece come first, under names such as {@code A (archbishop):
   * keeps no state}.
   *
   * @throws IllegalArgumentException if the rules find next to no position valid
   */
  public static RulesReport of(Rules rules) {
    return of(TestedRules.of(rules, rules), RulesLaw.OF_ANY_RULES);
  }

  /** Tries those laws, and the {@link ReferenceLaws} too. */
  public static RulesReport of(Rules rules, Rules reference) {
    return of(TestedRules.of(rules, reference), RulesLaw.WITH_A_REFERENCE);
  }

  private static RulesReport of(TestedRules subject, Set<RulesLaw> laws) {
    PositionGenerator positions = new PositionGenerator(subject.reference());
    Map<Integer, List<Position>> samples = new HashMap<>();
    ImmutableRulesReport.Builder report =
        ImmutableRulesReport.builder().unstagedScenes(positions.unstagedScenes());
    AddedPieceLaws pieces = AddedPieceLaws.check(subject.rules());
    report
        .addAllLaws(pieces.laws())
        .putAllSkipped(pieces.skipped())
        .putAllFailures(pieces.failures());
    for (RulesLaw law : laws) {
      Optional<String> skipped = law.whySkipped(subject);
      if (skipped.isPresent()) {
        report.putSkipped(law.toString(), skipped.get());
      } else {
        report.addLaws(law.toString());
        samples.computeIfAbsent(law.tries(), tries -> positions.sample(0, tries)).stream()
            .flatMap(position -> law.counterexample(subject, position).stream())
            .findFirst()
            .ifPresent(failure -> report.putFailures(law.toString(), failure));
      }
    }
    return report.build();
  }

  /** Returns the names of the laws tried. */
  public abstract ImmutableList<String> laws();

  /**
   * Returns, by the name of each broken law, a message with a position that breaks it. The most
   * basic law comes first.
   */
  public abstract ImmutableMap<String, String> failures();

  /** Returns, by the name of each law that does not apply, the reason. */
  public abstract ImmutableMap<String, String> skipped();

  /** Returns the scenes, such as "mate", that no position under these rules could be found for. */
  public abstract ImmutableList<String> unstagedScenes();

  /** Returns the most basic failure in full, followed by the names of any other broken laws. */
  @Override
  public final String toString() {
    return Counterexample.summary(laws(), failures());
  }
}
