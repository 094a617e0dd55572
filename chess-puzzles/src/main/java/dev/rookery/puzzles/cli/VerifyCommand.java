package dev.rookery.puzzles.cli;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.Square.D4;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.AsciiBoard;
import dev.rookery.notation.Diagram;
import dev.rookery.rules.laws.MovementReport;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Try the laws of movement on a piece, and find its symmetries.",
    footer = "  chess verify A=BN")
final class VerifyCommand extends JsonCommand {
  /** Pieces on some lines and not on others, so that blocks, legs and hurdles all show. */
  private static final String BYSTANDERS = "8/3p4/5p2/8/4P3/8/1P6/8";

  @Parameters(
      paramLabel = "PIECE",
      description = "A letter, '=', and Betza text or a catalogue name.")
  String definition = "";

  @Override
  int run(Terminal terminal) {
    PieceDefinition piece = PieceDefinition.parse(definition);
    MovementReport report = MovementReport.of(piece.pattern());
    List<String> symmetries =
        report.symmetries().stream()
            .map(each -> Ascii.toLowerCase(each.name()).replace('_', '-'))
            .toList();
    if (json) {
      List<Json> laws =
          Lists.transform(
              report.laws(),
              law ->
                  new Json()
                      .put("name", law)
                      .put("holds", !report.failures().containsKey(law))
                      .put("counterexample", report.failures().get(law)));
      terminal.println(
          new Json().put("betza", piece.pattern()).put("laws", laws).put("symmetries", symmetries));
    } else {
      report
          .laws()
          .forEach(
              law ->
                  terminal.println(
                      (report.failures().containsKey(law) ? "BROKEN  " : "holds   ") + law));
      report.failures().values().forEach(failure -> terminal.println("\n" + failure));
      terminal.println("\nSymmetries: " + String.join(", ", symmetries));
      terminal.println("\nWhere " + piece.pattern() + " moves or captures from d4:");
      terminal.print(diagram(piece));
    }
    return report.failures().isEmpty() ? Main.ANSWERED : Main.FOUND_WANTING;
  }

  private static Diagram diagram(PieceDefinition piece) {
    Board board = AsciiBoard.parse(BYSTANDERS).with(D4, Piece.of(WHITE, piece.type()));
    SquareSet captures =
        piece.pattern().attacks(board, D4, WHITE).intersection(board.squares(BLACK));
    return Diagram.of(board).withMarks(piece.pattern().moves(board, D4, WHITE).union(captures));
  }
}
