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
import java.util.Optional;
import org.immutables.value.Value;

/** A board as it is to be shown: from which side, and with what pointed out. */
@Value.Immutable
@ValueStyle
public abstract class Diagram {
  Diagram() {}

  /** Returns the plain diagram of a board, with White at the bottom. */
  public static Diagram of(Board board) {
    return ImmutableDiagram.builder().board(board).viewpoint(WHITE).marks(SquareSet.of()).build();
  }

  /** Returns the plain diagram of a position's board, at its size and with its pockets. */
  public static Diagram of(Position position) {
    return ImmutableDiagram.copyOf(of(position.board()))
        .withSize(position.size())
        .withPockets(position.get(Part.POCKETS));
  }

  /** Returns the diagram of a game as it stands, with its last move and any checked king. */
  public static Diagram of(Game game) {
    Position position = game.position();
    SquareSet own = position.board().squares(position.turn());
    SquareSet royals = position.board().squares(game.rules().royalTypes(position.turn()));
    return ImmutableDiagram.copyOf(of(position))
        .withTintedMove(
            game.lastMove().filter(move -> !move.isPass()).map(move -> asSeen(game, move)))
        .withChecked(game.isCheck() ? royals.intersection(own) : SquareSet.of());
  }

  /** Outside Chess960, people see castling as a move of the king to the square where it lands. */
  private static Move asSeen(Game after, Move move) {
    Rules rules = after.rules();
    return rules.isChess960()
        ? move
        : CastlingMoves.asKingSteps(rules, after.undo().position(), move);
  }

  /** Returns the move just played, whose squares a picture tints. */
  public final Optional<Move> lastMove() {
    return tintedMove();
  }

  abstract Optional<Move> tintedMove();

  /** Returns the royal pieces of a side that is in check, which a picture rings. */
  @Value.Default
  public SquareSet checked() {
    return SquareSet.of();
  }

  /** Returns the coloured arrows and squares, which only a picture can draw. */
  public final ImmutableList<Highlight> highlights() {
    return drawings();
  }

  abstract ImmutableList<Highlight> drawings();

  /** Returns this diagram with these coloured arrows and squares, and no others. */
  public final Diagram withHighlights(Iterable<? extends Highlight> highlights) {
    return ImmutableDiagram.copyOf(this).withDrawings(highlights);
  }

  /** Returns how much of the board is shown. */
  @Value.Default
  public BoardSize size() {
    return BoardSize.STANDARD;
  }

  /** Returns the pieces in hand. */
  @Value.Default
  public Pockets pockets() {
    return Pockets.empty();
  }

  /** Returns the board shown. */
  public abstract Board board();

  /** Returns the side at the bottom. */
  public abstract Color viewpoint();

  /** Returns the marked squares. */
  public abstract SquareSet marks();

  /** Returns the moves shown as arrows, which only a picture can draw. */
  public abstract ImmutableList<Move> arrows();

  /** Returns this diagram with these arrows, and no others. */
  public abstract Diagram withArrows(Iterable<? extends Move> arrows);

  /** Returns this diagram with that side at the bottom. */
  public abstract Diagram withViewpoint(Color viewpoint);

  /** Returns this diagram with these squares marked, and no others. */
  public abstract Diagram withMarks(SquareSet marks);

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
