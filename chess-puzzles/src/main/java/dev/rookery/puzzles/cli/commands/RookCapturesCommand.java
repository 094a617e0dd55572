package dev.rookery.puzzles.cli.commands;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.base.Joiner;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.AsciiBoard;
import dev.rookery.notation.Diagram;
import dev.rookery.notation.Fen;
import dev.rookery.puzzles.RookCaptures;
import dev.rookery.puzzles.cli.io.InputFile;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.rules.RuleSet;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "rook-captures",
    description = "Count the black pawns that the white rook can capture.",
    footer = "  chess rook-captures 8/3p4/3R3p/8/8/3p4/8/8 --explain")
public final class RookCapturesCommand extends JsonCommand {
  @Parameters(
      paramLabel = "BOARD",
      description = "A FEN or a text diagram, or a file with either (- for standard input).")
  String source = "";

  @Option(names = "--explain", description = "Show the board and mark what the rook attacks.")
  boolean explain;

  @Mixin SvgOption svg = new SvgOption();
  @Mixin EncodingOption encoding = new EncodingOption();

  @Override
  public int run(Terminal terminal) {
    return answer(board(terminal), terminal);
  }

  private Board board(Terminal terminal) {
    if (RulesOptions.isFen(source, BoardSize.STANDARD)) {
      return Fen.parse(source).board();
    }
    return RulesOptions.isPastedBoard(source)
        ? AsciiBoard.parse(source)
        : new InputFile(source, terminal).parse(encoding.charset, AsciiBoard::parse);
  }

  int answer(Board board, Terminal terminal) {
    SquareSet pawns = RookCaptures.squares(board);
    Square rook = board.squares(Piece.of(WHITE, ROOK)).first();
    Diagram diagram = Diagram.of(board).withMarks(RuleSet.standard().attacks(board, rook));
    List<Move> captures = pawns.stream().map(pawn -> Move.of(rook, pawn)).toList();
    svg.draw(terminal, diagram.withArrows(captures), List.of(source));
    if (svg.replacesTheAnswer()) {
      return OK;
    }
    if (json) {
      terminal.println(
          new Json().put("count", pawns.size()).put("squares", pawns).put("placement", board));
      return OK;
    }
    if (explain) {
      terminal.print(diagram);
      String victims = pawns.isEmpty() ? "no pawn" : "on " + Joiner.on(", ").join(pawns);
      terminal.println("The rook on " + rook + " can take " + victims + ".");
    }
    terminal.println(pawns.size());
    return OK;
  }
}
