package dev.rookery.rules.internal.standard;

import static com.google.common.base.Preconditions.checkElementIndex;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Move;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Collects the codes of the moves that a generator finds. */
public final class MoveBuffer {
  private static final int USUAL_CAPACITY = 44;

  private final @Nullable CheckCandidates candidates;
  private int[] moves;
  private int size;

  public MoveBuffer() {
    this(USUAL_CAPACITY);
  }

  public MoveBuffer(int capacity) {
    this.candidates = null;
    this.moves = new int[capacity];
  }

  /** Creates a buffer that drops most of the moves that give no check, if candidates are given. */
  public MoveBuffer(@Nullable CheckCandidates candidates) {
    this.candidates = candidates;
    this.moves = new int[candidates == null ? USUAL_CAPACITY : 8];
  }

  public int size() {
    return size;
  }

  public int get(int index) {
    return moves[checkElementIndex(index, size)];
  }

  public void add(int move) {
    reserve(1)[size++] = move;
  }

  /** Counts one move, and adds it to a buffer unless that is null. */
  public static int addMove(int move, @Nullable MoveBuffer out) {
    if (out != null) {
      out.add(move);
    }
    return 1;
  }

  /** Counts the moves of one piece, and adds them to a buffer unless that is null. */
  public static int addMoves(int from, long targets, @Nullable MoveBuffer out) {
    if (out != null) {
      out.addFrom(from, out.candidates == null ? targets : targets & out.candidates.targets(from));
    }
    return Long.bitCount(targets);
  }

  private void addFrom(int from, long targets) {
    int[] array = reserve(Long.bitCount(targets));
    int end = size;
    for (long each = targets; each != 0; each = withoutFirst(each)) {
      array[end++] = MoveCodes.plain(from, first(each));
    }
    size = end;
  }

  /** Adds the pawn moves that arrive on some squares by the same step. */
  void addPawnMoves(int step, long arrivals) {
    long wanted = candidates == null ? arrivals : arrivals & candidates.pawnTargets(step);
    int[] array = reserve(Long.bitCount(wanted));
    int end = size;
    for (long each = wanted; each != 0; each = withoutFirst(each)) {
      array[end++] = MoveCodes.plain(first(each) - step, first(each));
    }
    size = end;
  }

  private int[] reserve(int more) {
    if (size + more > moves.length) {
      moves = Arrays.copyOf(moves, 2 * (size + more));
    }
    return moves;
  }

  /** Returns the moves collected so far, as an unmodifiable list. */
  public List<Move> toMoves(MoveCodes codes) {
    return new MoveList<>(this) {
      @Override
      protected Move element(int move) {
        return codes.decode(move);
      }
    };
  }

  /** An unmodifiable list of a buffer's moves, which makes each element when it is asked for. */
  public abstract static class MoveList<T> extends AbstractList<T> implements RandomAccess {
    private final int[] moves;
    private final int size;

    protected MoveList(MoveBuffer buffer) {
      this.moves = buffer.moves;
      this.size = buffer.size;
    }

    protected abstract T element(int move);

    @Override
    public final T get(int index) {
      return element(moves[checkElementIndex(index, size)]);
    }

    @Override
    public final int size() {
      return size;
    }

    /** The inherited iterator checks for modification, which would slow every loop. */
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
  }
}
