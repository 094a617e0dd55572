package dev.rookery.rules.laws;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.rules.laws.internal.checks.AddedPieceLaws;
import dev.rookery.rules.laws.internal.checks.Counterexample;
import dev.rookery.rules.laws.internal.checks.Mirror;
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
public abstract class RulesReport {
  RulesReport() {}

  /**
   * Tries every law that applies, with the claims that {@link RulesLaws} makes by default. The
   * {@link MovementLaws} of each added piece come first, under names such as {@code A (archbishop):
   * keeps no state}.
   *
   * @throws IllegalArgumentException if almost no position is valid under the rules
   */
  public static RulesReport of(Rules rules) {
    return of(TestedRules.of(rules, rules), RulesLaw.OF_ANY_RULES);
  }

  /** Tries the same laws as {@link #of(Rules)}, and also the {@link ReferenceLaws}. */
  public static RulesReport of(Rules rules, Rules reference) {
    return of(TestedRules.of(rules, reference), RulesLaw.WITH_A_REFERENCE);
  }

  private static RulesReport of(TestedRules tested, Set<RulesLaw> laws) {
    PositionGenerator positions = new PositionGenerator(tested.reference());
    Map<Integer, List<Position>> samples = new HashMap<>();
    ImmutableRulesReport.Builder report =
        ImmutableRulesReport.builder().unstagedScenes(positions.impossibleScenes());
    AddedPieceLaws pieces = AddedPieceLaws.check(tested.rules());
    report
        .addAllLaws(pieces.laws())
        .putAllSkipped(pieces.skipped())
        .putAllFailures(pieces.failures());
    for (RulesLaw law : laws) {
      Optional<String> skipped = law.whySkipped(tested);
      if (skipped.isPresent()) {
        report.putSkipped(law.toString(), skipped.get());
      } else {
        report.addLaws(law.toString());
        samples.computeIfAbsent(law.tries(), tries -> positions.sample(0, tries)).stream()
            .flatMap(position -> law.counterexample(tested, position).stream())
            .findFirst()
            .ifPresent(failure -> report.putFailures(law.toString(), failure));
      }
    }
    List<Position> sample = samples.getOrDefault(RulesLaw.TRIES, List.of());
    return report.colorDifference(Mirror.unclaimedDifference(tested, sample)).build();
  }

  /** Returns the names of the laws tried. */
  public abstract ImmutableList<String> laws();

  /**
   * Maps the name of each broken law to a message that shows a position that breaks it. The most
   * basic law comes first.
   */
  public abstract ImmutableMap<String, String> failures();

  /** Maps the name of each law that does not apply to the reason why. */
  public abstract ImmutableMap<String, String> skipped();

  /** Returns the scenes, such as "mate", that could not be built under these rules. */
  public abstract ImmutableList<String> unstagedScenes();

  /**
   * Returns a message that shows where the colours play differently, if a rule change makes them do
   * so without claiming that they are alike. That breaks no law, but is often a mistake.
   */
  public abstract Optional<String> colorDifference();

  /**
   * Returns the most basic failure in full, followed by the names of any other broken laws. If all
   * hold, any {@link #colorDifference} follows.
   */
  @Override
  public final String toString() {
    String note =
        colorDifference().filter(text -> failures().isEmpty()).map("\n\n"::concat).orElse("");
    return Counterexample.summary(laws(), failures()) + note;
  }
}
