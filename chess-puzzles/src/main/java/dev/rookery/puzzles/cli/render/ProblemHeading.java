package dev.rookery.puzzles.cli.render;

import com.google.common.collect.Sets;
import dev.rookery.core.PieceType;
import dev.rookery.notation.Fen;
import dev.rookery.puzzles.solver.Problem;
import dev.rookery.puzzles.solver.ProblemEntry;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.StringJoiner;

/** The lines above the solution of a problem from a file. */
public final class ProblemHeading {
  private ProblemHeading() {}

  public static String of(ProblemEntry entry) {
    return PlainText.of(
        "Problem "
            + entry.number()
            + entry.twin()
            + (entry.changes().isEmpty() ? "" : " (" + entry.changes() + ")")
            + (entry.isDuplex() ? ", duplex" : "")
            + (entry.heading().isEmpty() ? "" : ": " + entry.heading()));
  }

  /** Returns the heading, and a line with the FEN, the variant and each added piece's letter. */
  public static List<String> of(ProblemEntry entry, Problem problem) {
    RuleSet rules = problem.rules();
    StringJoiner setting = new StringJoiner(", ").add(Fen.format(rules, problem.position()));
    rules.variantName().ifPresent(setting::add);
    Sets.difference(rules.pieceTypes(), PieceType.STANDARD)
        .forEach(type -> setting.add(type.letter() + " = " + type));
    return List.of(of(entry), setting.toString());
  }
}
