package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.QUEEN;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.Coordinates;
import dev.rookery.notation.Diagram;
import dev.rookery.notation.NotationException;
import dev.rookery.puzzles.CheckDetection;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Say whether a queen attacks a king on an otherwise empty board.",
    footer = "  chess check D6 H6")
public final class CheckCommand extends JsonCommand {
  @Parameters(
      index = "0",
      paramLabel = "KING",
      description = "The king's square, such as D6 or K=D6.")
  String king = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "QUEEN",
      description = "The queen's square. Omit it if KING has both, as in D6,H6.")
  String queen = "";

  @Option(names = "--explain", description = "Show the board with the line of attack marked.")
  boolean explain;

  @Mixin SvgOption svg = new SvgOption();

  @Override
  public int run(Terminal terminal) {
    if (queen.isEmpty()) {
      String separator = king.matches("(?s).*[,;].*") ? "[,;]" : "(?<=\\d)\\s";
      List<String> both =
          Splitter.onPattern(separator).trimResults().omitEmptyStrings().splitToList(king);
      checkArgument(both.size() == 2, "expected the KING and QUEEN squares, such as D6 H6");
      king = both.get(0);
      queen = both.get(1);
    }
    boolean labelledQueenFirst =
        Coordinates.label(king).equals(Optional.of(QUEEN))
            && Coordinates.label(queen).equals(Optional.of(KING));
    Square kingSquare = square(labelledQueenFirst ? queen : king, KING);
    Square queenSquare = square(labelledQueenFirst ? king : queen, QUEEN);
    boolean check = CheckDetection.check(kingSquare, queenSquare);
    SquareSet line =
        check
            ? SquareSet.between(queenSquare, kingSquare).with(queenSquare).with(kingSquare)
            : SquareSet.of();
    var pieces = Map.of(kingSquare, Piece.of(WHITE, KING), queenSquare, Piece.of(BLACK, QUEEN));
    Diagram diagram = Diagram.of(Board.of(pieces)).withMarks(line);
    List<Move> arrows = check ? List.of(Move.of(queenSquare, kingSquare)) : List.of();
    svg.draw(terminal, diagram.withArrows(arrows), List.of());
    if (svg.replacesTheAnswer()) {
      return OK;
    }
    if (json) {
      List<Square> ascending = List.copyOf(line);
      List<Square> fromQueen =
          ascending.indexOf(queenSquare) == 0 ? ascending : Lists.reverse(ascending);
      terminal.println(new Json().put("check", check).put("line", fromQueen));
      return OK;
    }
    if (explain) {
      terminal.print(diagram);
      String verb = check ? "attacks" : "shares no rank, file or diagonal with";
      terminal.printf("The queen on %s %s the king on %s.\n", queenSquare, verb, kingSquare);
    }
    terminal.println(check);
    return OK;
  }

  private static Square square(String text, PieceType piece) {
    try {
      return Coordinates.parse(text, piece);
    } catch (NotationException e) {
      throw new IllegalArgumentException("the " + piece + "'s square: " + e.getMessage(), e);
    }
  }
}
