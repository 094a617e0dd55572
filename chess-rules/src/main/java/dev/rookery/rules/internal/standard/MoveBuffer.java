package dev.rookery.rules.internal.standard;

import static com.google.common.base.Preconditions.checkElementIndex;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Collects the codes of the moves that a generator finds. */
public final class MoveBuffer {
  private final @Nullable CheckCandidates candidates;
  private int[] moves;
  private int size;

  public MoveBuffer(int capacity) {
    this.candidates = null;
    this.moves = new int[capacity];
  }

  /** Creates a buffer for a whole position. With candidates, it keeps only the likely checks. */
  public MoveBuffer(@Nullable CheckCandidates candidates) {
    this.candidates = candidates;
    this.moves = new int[candidates == null ? 44 : 8];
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
    if (out != null && targets != 0) {
      out.addMoves(from, targets);
    }
    return Long.bitCount(targets);
  }

  void addMoves(int from, long targets) {
    long wanted = candidates == null ? targets : targets & candidates.targets(from);
    int[] array = reserve(Long.bitCount(wanted));
    int end = size;
    for (long each = wanted; each != 0; each = withoutFirst(each)) {
      array[end++] = MoveCodes.plain(from, first(each));
    }
    size = end;
  }

  /** Adds the pawn moves that arrive on the given squares by the same step. */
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

  /** Returns the moves collected so far as an unmodifiable list, which makes elements on demand. */
  public <T> List<T> toList(IntFunction<T> element) {
    return new MoveList<>(moves, size, element);
  }

  private static final class MoveList<T> extends AbstractList<T> implements RandomAccess {
    private final int[] moves;
    private final int size;
    private final IntFunction<T> element;

    MoveList(int[] moves, int size, IntFunction<T> element) {
      this.moves = moves;
      this.size = size;
      this.element = element;
    }

    @Override
    public T get(int index) {
      return element.apply(moves[checkElementIndex(index, size)]);
    }

    @Override
    public int size() {
      return size;
    }

    /** The inherited iterator checks for modification, which would slow every loop. */
    @Override
    public Iterator<T> iterator() {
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
          return element.apply(moves[index++]);
        }
      };
    }
  }
}
