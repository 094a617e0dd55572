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
    description = "Say whether a queen attacks a king.",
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
      description = "The queen's square, unless the first argument has both.")
  String queen = "";

  @Option(names = "--explain", description = "Show the board with the line of attack marked.")
  boolean explain;

  @Mixin SvgOption svg = new SvgOption();

  @Override
  public int run(Terminal terminal) {
    if (queen.isEmpty()) {
      List<String> both =
          Splitter.onPattern(king.matches("(?s).*[,;].*") ? "[,;]" : "(?<=\\d)\\s")
              .trimResults()
              .omitEmptyStrings()
              .splitToList(king);
      checkArgument(
          both.size() == 2,
          "expected two squares, the KING's and the QUEEN's, as in: chess check D6 H6");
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
    Diagram diagram = diagram(kingSquare, queenSquare, line);
    svg.draw(
        terminal,
        check ? diagram.withArrows(List.of(Move.of(queenSquare, kingSquare))) : diagram,
        List.of());
    if (svg.replacesTheAnswer()) {
      return ANSWERED;
    }
    if (json) {
      List<Square> ascending = List.copyOf(line);
      boolean startsAtQueen = ascending.indexOf(queenSquare) == 0;
      terminal.println(
          new Json()
              .put("check", check)
              .put("line", startsAtQueen ? ascending : Lists.reverse(ascending)));
      return ANSWERED;
    }
    if (explain) {
      terminal.print(diagram);
      terminal.println(
          "The queen on "
              + queenSquare
              + (check ? " attacks" : " shares no rank, file or diagonal with")
              + " the king on "
              + kingSquare
              + ".");
    }
    terminal.println(check);
    return ANSWERED;
  }

  private static Square square(String text, PieceType piece) {
    try {
      return Coordinates.parse(text, piece);
    } catch (NotationException e) {
      throw new IllegalArgumentException("the " + piece + "'s square: " + e.getMessage(), e);
    }
  }

  private static Diagram diagram(Square king, Square queen, SquareSet line) {
    return Diagram.of(Board.of(Map.of(king, Piece.of(WHITE, KING), queen, Piece.of(BLACK, QUEEN))))
        .withMarks(line);
  }
}
