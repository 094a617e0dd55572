package dev.rookery.notation;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.internal.move.CastlingMoves;
import dev.rookery.notation.internal.text.Quoting;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.immutables.value.Value;

/** A board and how to display it: the side at the bottom, and any marks and arrows. */
@Value.Immutable
public abstract class Diagram {
  private static final Pattern COLOR = Pattern.compile("#(?:[0-9a-fA-F]{3}){1,2}|[a-zA-Z]+");

  Diagram() {}

  /** Returns an unmarked diagram of a board, with White at the bottom. */
  public static Diagram of(Board board) {
    return of(Position.of(board, WHITE));
  }

  /** Returns an unmarked diagram of a position, with its board size and its pockets. */
  public static Diagram of(Position position) {
    return ImmutableDiagram.builder()
        .board(position.board())
        .pockets(position.get(Part.POCKETS))
        .viewpoint(WHITE)
        .marks(SquareSet.of())
        .checked(SquareSet.of())
        .hasCoordinates(true)
        .lightColor("#ece7d8")
        .darkColor("#93a7b5")
        .build();
  }

  /** Returns a diagram of a game's current position, with the last move and any check shown. */
  public static Diagram of(Game game) {
    Position position = game.position();
    SquareSet royals =
        position.board().squares(position.turn(), game.rules().royalTypes(position.turn()));
    return ImmutableDiagram.copyOf(of(position))
        .withLastMove(
            game.lastMove().filter(move -> !move.isPass()).map(move -> asSeen(game, move)))
        .withChecked(game.isCheck() ? royals : SquareSet.of());
  }

  /** Outside Chess960, castling is shown as the king's move to the square where it lands. */
  private static Move asSeen(Game after, Move move) {
    Rules rules = after.rules();
    return rules.isChess960()
        ? move
        : CastlingMoves.asKingSteps(rules, after.undo().position(), move);
  }

  /** Returns the move just played. {@link Svg} tints its two squares. */
  public abstract Optional<Move> lastMove();

  /** Returns the royal pieces of a side that is in check. {@link Svg} circles them. */
  public abstract SquareSet checked();

  /** Returns the coloured arrows and squares. Only {@link Svg} draws them. */
  public abstract ImmutableList<Highlight> highlights();

  /** Returns a copy of this diagram with its highlights replaced by the given ones. */
  public abstract Diagram withHighlights(Iterable<? extends Highlight> highlights);

  /** Returns the size of the board. */
  public final BoardSize size() {
    return board().size();
  }

  /** Returns the pieces in hand. */
  public abstract Pockets pockets();

  /** Returns the board shown. */
  public abstract Board board();

  /** Returns the side at the bottom. */
  public abstract Color viewpoint();

  /** Returns the marked squares. */
  public abstract SquareSet marks();

  /**
   * Returns the moves shown as arrows. Only {@link Svg} draws them. Castling from the usual squares
   * points to where the king lands.
   */
  public abstract ImmutableList<Move> arrows();

  /** Returns a copy of this diagram with its arrows replaced by the given ones. */
  public abstract Diagram withArrows(Iterable<? extends Move> arrows);

  /** Returns a copy of this diagram with the given side at the bottom. */
  public abstract Diagram withViewpoint(Color viewpoint);

  /** Returns a copy of this diagram with exactly the given squares marked. */
  public abstract Diagram withMarks(SquareSet marks);

  /** Returns the width of the picture in pixels, if one was chosen. */
  public abstract OptionalInt width();

  /**
   * Returns a copy of this diagram whose picture has the given width and a height in proportion.
   */
  public abstract Diagram withWidth(int pixels);

  /** Returns whether the picture has a frame that names the ranks and the files. */
  public abstract boolean hasCoordinates();

  /** Returns a copy of this diagram whose picture has no frame and no coordinates. */
  public final Diagram withoutCoordinates() {
    return ImmutableDiagram.copyOf(this).withHasCoordinates(false);
  }

  /** Returns the colour of the light squares in the picture. */
  public abstract String lightColor();

  /** Returns the colour of the dark squares in the picture. */
  public abstract String darkColor();

  /**
   * Returns a copy of this diagram with other colours for the squares of the picture.
   *
   * @throws IllegalArgumentException unless each is written like {@code #f0d9b5} or {@code tan}
   */
  public final Diagram withSquareColors(String light, String dark) {
    return ImmutableDiagram.copyOf(this).withLightColor(light).withDarkColor(dark);
  }

  @Value.Check
  final void check() {
    checkArgument(width().orElse(1) > 0, "a picture cannot be %s pixels wide", width().orElse(1));
    for (String color : List.of(lightColor(), darkColor())) {
      checkArgument(
          COLOR.matcher(color).matches(),
          "expected a colour such as #f0d9b5 or tan, found %s",
          Quoting.quote(color));
    }
  }

  /**
   * Returns the square shown in a row and column, both counted from 0 at the top left.
   *
   * @throws IllegalArgumentException if that is off the board
   */
  public final Square squareAt(int row, int column) {
    boolean isOnBoard = row >= 0 && row < size().ranks() && column >= 0 && column < size().files();
    checkArgument(isOnBoard, "a %s board has no row %s and column %s", size(), row, column);
    return viewpoint() == WHITE
        ? Square.of(column, size().ranks() - 1 - row)
        : Square.of(size().files() - 1 - column, row);
  }
}
