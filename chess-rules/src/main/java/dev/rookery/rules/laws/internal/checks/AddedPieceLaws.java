package dev.rookery.rules.laws.internal.checks;

import dev.rookery.core.Rules;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The results of the movement laws for each added or changed piece, keyed by law name. */
public record AddedPieceLaws(
    Set<String> laws, Map<String, String> skipped, Map<String, String> failures) {
  public static AddedPieceLaws check(Rules rules) {
    AddedPieceLaws results =
        new AddedPieceLaws(new LinkedHashSet<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
    for (TestedPiece piece : TestedPiece.addedTo(rules)) {
      List<PieceTrial> sample = piece.sample();
      for (MovementLaw law : MovementLaw.values()) {
        String name = piece.type().letter() + " (" + piece.type() + "): " + law;
        Optional<String> reason = law.whySkipped(piece.movement());
        if (reason.isPresent()) {
          results.skipped.put(name, reason.get());
        } else {
          results.laws.add(name);
          law.counterexample(sample).ifPresent(failure -> results.failures.put(name, failure));
        }
      }
    }
    return results;
  }
}
