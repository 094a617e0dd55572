package dev.rookery.rules;

import static com.google.common.base.Preconditions.checkElementIndex;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Moves packed in ints: six bits for each square, then the number of any promotion, from 1. */
final class MoveList extends AbstractList<Move> implements RandomAccess {
  private final ImmutableList<PieceType> promotions;
  private final int[] moves;
  private final int size;

  MoveList(ImmutableList<PieceType> promotions, int[] moves, int size) {
    this.promotions = promotions;
    this.moves = moves;
    this.size = size;
  }

  static int pack(int from, int to, int promotion) {
    return from | to << 6 | promotion << 12;
  }

  int from(int index) {
    return moves[index] & 63;
  }

  int to(int index) {
    return moves[index] >>> 6 & 63;
  }

  @Nullable PieceType promotion(int index) {
    int choice = moves[index] >>> 12;
    return choice == 0 ? null : promotions.get(choice - 1);
  }

  Board boardAfter(Position position, int index) {
    return Referee.boardAfter(position, from(index), to(index), promotion(index));
  }

  /** Returns the moves whose indexes pass a test. */
  MoveList keep(IntPredicate test) {
    int[] kept = new int[size];
    int count = 0;
    for (int index = 0; index < size; index++) {
      if (test.test(index)) {
        kept[count++] = moves[index];
      }
    }
    return new MoveList(promotions, kept, count);
  }

  @Override
  public Move get(int index) {
    return move(checkElementIndex(index, size));
  }

  /** The inherited iterator guards against changes that cannot happen, at a cost to every loop. */
  @Override
  public Iterator<Move> iterator() {
    return new Iterator<>() {
      private int index;

      @Override
      public boolean hasNext() {
        return index < size;
      }

      @Override
      public Move next() {
        if (index == size) {
          throw new NoSuchElementException();
        }
        return move(index++);
      }
    };
  }

  private Move move(int index) {
    Square from = Square.ofIndex(from(index));
    Square to = Square.ofIndex(to(index));
    PieceType promotion = promotion(index);
    return promotion == null ? Move.of(from, to) : Move.of(from, to, promotion);
  }

  @Override
  public int size() {
    return size;
  }
}
