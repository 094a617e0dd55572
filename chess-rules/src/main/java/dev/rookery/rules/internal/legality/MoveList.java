package dev.rookery.rules.internal.legality;

import static com.google.common.base.Preconditions.checkElementIndex;

import dev.rookery.core.Move;
import dev.rookery.rules.internal.mechanics.MoveCodes;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.RandomAccess;

/** An unmodifiable list over move codes, which makes each element as it is asked for. */
abstract class MoveList<T> extends AbstractList<T> implements RandomAccess {
  private final int[] moves;
  private final int size;

  MoveList(MoveBuffer buffer) {
    this.moves = buffer.moves;
    this.size = buffer.size;
  }

  static List<Move> ofMoves(MoveBuffer buffer, MoveCodes codes) {
    return new MoveList<>(buffer) {
      @Override
      Move element(int move) {
        return codes.decode(move);
      }
    };
  }

  abstract T element(int move);

  @Override
  public final T get(int index) {
    return element(moves[checkElementIndex(index, size)]);
  }

  /** The inherited iterator guards against changes that cannot happen, at a cost to every loop. */
  @Override
  public final Iterator<T> iterator() {
    return new Iterator<>() {
      private int index;

      @Override
      public boolean hasNext() {
        return index < size;
      }

      @Override
      public T next() {
        if (index == size) {
          throw new NoSuchElementException();
        }
        return element(moves[index++]);
      }
    };
  }

  @Override
  public final int size() {
    return size;
  }
}
