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
  /** Every move without a promotion, by its packed form. */
  private static final Move[] PLAIN = new Move[64 * 64];

  static {
    for (int packed = 0; packed < PLAIN.length; packed++) {
      PLAIN[packed] = Move.of(Square.ofIndex(packed & 63), Square.ofIndex(packed >>> 6));
    }
  }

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
    Move plain = PLAIN[moves[index] & (PLAIN.length - 1)];
    PieceType promotion = promotion(index);
    return promotion == null ? plain : Move.of(plain.from(), plain.to(), promotion);
  }

  @Override
  public int size() {
    return size;
  }
}
