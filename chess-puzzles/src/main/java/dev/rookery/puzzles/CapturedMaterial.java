package dev.rookery.puzzles;

import static com.google.common.base.Preconditions.checkNotNull;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static dev.rookery.core.PieceType.KING;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multisets;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Outcome;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import java.util.Collection;
import java.util.Optional;

/**
 * Computes the material that one side has lost, from the pieces that it still has. The answer is
 * {@link Points}, or {@link Checkmate} if the king is gone.
 *
 * <pre>{@code
 * CapturedMaterial.of(PieceLists.parse("P P P P P R B K")).value(); // => 26
 * }</pre>
 */
public sealed interface CapturedMaterial {
  /**
   * Returns what is missing from a standard set. An extra piece, such as a second queen, does not
   * offset a missing one.
   *
   * @throws IllegalArgumentException for two kings, more than 16 pieces or a non-standard piece
   */
  static CapturedMaterial of(Iterable<PieceType> remaining) {
    return of(remaining, PieceSet.standard());
  }

  /**
   * Returns what is missing from the given set.
   *
   * @throws IllegalArgumentException for more kings or more pieces than the set has, or a piece
   *     that has no value in the set
   */
  static CapturedMaterial of(Iterable<PieceType> remaining, PieceSet set) {
    ImmutableMultiset<PieceType> present = ImmutableMultiset.copyOf(remaining);
    set.requireCouldRemain(present);
    ImmutableList<PieceType> missing =
        ImmutableList.copyOf(Multisets.difference(set.pieces(), present));
    return present.contains(KING)
        ? new Points(set.valueOf(missing), missing)
        : checkmate(missing, set);
  }

  /** Returns what one side on a board is missing from a standard set. */
  static CapturedMaterial of(Board board, Color side) {
    return of(board, side, PieceSet.standard());
  }

  /** Returns what one side on a board is missing from the given set. */
  static CapturedMaterial of(Board board, Color side, PieceSet set) {
    return of(typesOf(side, board.pieces().values()), set);
  }

  /** Returns what one side in a position is missing from a standard set. */
  static CapturedMaterial of(Position position, Color side) {
    return of(position.board(), side);
  }

  /** Returns the pieces captured from one side during a game, at standard values. */
  static CapturedMaterial of(Game game, Color side) {
    return of(game, side, PieceSet.standard());
  }

  /**
   * Returns the pieces captured from one side during a game. A pawn that promoted is not missing,
   * but the new piece is if it was captured. The answer is {@link Checkmate} if that side has been
   * mated or has lost its royal king.
   *
   * @throws IllegalArgumentException if a captured piece has no value in the set
   */
  static CapturedMaterial of(Game game, Color side, PieceSet set) {
    ImmutableList<PieceType> taken = typesOf(side, game.captured());
    boolean isMated =
        game.position().turn() == side && game.outcome().equals(Optional.of(Outcome.CHECKMATE));
    return isMated || (taken.contains(KING) && game.rules().royalTypes(side).contains(KING))
        ? checkmate(taken, set)
        : new Points(set.valueOf(taken), taken);
  }

  private static Checkmate checkmate(ImmutableList<PieceType> lost, PieceSet set) {
    return new Checkmate(set.valueOf(Iterables.filter(lost, type -> !type.equals(KING))), lost);
  }

  private static ImmutableList<PieceType> typesOf(Color side, Collection<Piece> pieces) {
    return pieces.stream()
        .filter(piece -> piece.color() == side)
        .map(Piece::type)
        .collect(toImmutableList());
  }

  /** Returns what the lost pieces are worth, whether or not the side is mated. */
  int value();

  /** Returns the pieces lost. */
  ImmutableList<PieceType> missing();

  /**
   * The answer while the side still has its king.
   *
   * @param value what the missing pieces are worth
   * @param missing the pieces lost
   */
  record Points(int value, ImmutableList<PieceType> missing) implements CapturedMaterial {
    /** Creates the answer, rejecting a null list. */
    public Points {
      checkNotNull(missing);
    }

    /** Returns the value in digits. */
    @Override
    public String toString() {
      return Integer.toString(value);
    }
  }

  /**
   * The answer once the king is lost.
   *
   * @param value what the missing pieces other than the king are worth
   * @param missing the other pieces lost, and the king itself if it has left the board
   */
  record Checkmate(int value, ImmutableList<PieceType> missing) implements CapturedMaterial {
    /** Creates the answer, rejecting a null list. */
    public Checkmate {
      checkNotNull(missing);
    }

    /** Returns {@code Checkmate}. */
    @Override
    public String toString() {
      return "Checkmate";
    }
  }
}
