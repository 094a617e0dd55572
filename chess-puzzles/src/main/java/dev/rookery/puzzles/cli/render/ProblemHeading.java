package dev.rookery.puzzles.cli.render;

import com.google.common.collect.Sets;
import dev.rookery.core.PieceType;
import dev.rookery.notation.Fen;
import dev.rookery.puzzles.internal.popeye.Entry;
import dev.rookery.puzzles.internal.popeye.Problem;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.StringJoiner;

/** The lines above the solution of a problem from a file. */
public final class ProblemHeading {
  private ProblemHeading() {}

  public static String of(Entry.Place place) {
    return PlainText.of(
        "Problem "
            + place.problem()
            + place.twin()
            + (place.isDuplex() ? ", duplex" : "")
            + (place.heading().isEmpty() ? "" : ": " + place.heading()));
  }

  /** Also gives the position, the conditions, and our letter for each fairy piece. */
  public static List<String> of(Entry.Place place, Problem problem) {
    RuleSet rules = problem.rules();
    StringJoiner setting = new StringJoiner(", ").add(Fen.format(rules, problem.position()));
    rules.variantName().ifPresent(setting::add);
    Sets.difference(rules.pieceTypes(), PieceType.STANDARD)
        .forEach(type -> setting.add(type.letter() + " = " + type));
    return List.of(of(place), setting.toString());
  }
}
