package dev.rookery.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of squares. It iterates in the order of {@link Square}, and equals any other
 * {@code Set} of the same squares.
 */
public final class SquareSet extends AbstractSet<Square> {
  private static final SquareSet ALL = new SquareSet(-1L, -1L >>> 8);

  private static final int SQUARES = 120;

  /** Filled on first use. Threads may race, since a set has only final fields. */
  private static final @Nullable SquareSet[] BETWEEN = new SquareSet[SQUARES * SQUARES];

  private final long low;
  private final long high;

  private SquareSet(long low, long high) {
    this.low = low;
    this.high = high;
  }

  /** Returns the set of these squares. */
  public static SquareSet of(Square... squares) {
    SquareSet set = ofBits(0);
    for (Square square : squares) {
      set = set.with(square);
    }
    return set;
  }

  /** Returns the set of these squares. */
  @JsonCreator
  public static SquareSet copyOf(Iterable<Square> squares) {
    SquareSet set = ofBits(0);
    for (Square square : squares) {
      set = set.with(square);
    }
    return set;
  }

  /** Returns the set whose {@link #bits} are these. */
  public static SquareSet ofBits(long bits) {
    // Always a new object: a shared empty set would stop the JIT from optimising it away.
    return new SquareSet(bits, 0);
  }

  /** Returns the set with these {@link #lowBits} and {@link #highBits}. */
  public static SquareSet ofBits(long low, long high) {
    return new SquareSet(low, high & ALL.high);
  }

  /** Returns all 120 squares. For the squares of one board, use {@link BoardSize#squares}. */
  public static SquareSet all() {
    return ALL;
  }

  /** Returns the squares strictly between two squares on a rank, file or diagonal, or else none. */
  public static SquareSet between(Square one, Square other) {
    int pair = one.index() * SQUARES + other.index();
    SquareSet known = BETWEEN[pair];
    if (known == null) {
      known = walk(one, other);
      BETWEEN[pair] = known;
    }
    return known;
  }

  private static SquareSet walk(Square one, Square other) {
    int files = other.file() - one.file();
    int ranks = other.rank() - one.rank();
    boolean isLine = files == 0 || ranks == 0 || Math.abs(files) == Math.abs(ranks);
    int steps = isLine ? Math.max(Math.abs(files), Math.abs(ranks)) : 0;
    SquareSet passed = of();
    for (int i = 1; i < steps; i++) {
      passed =
          passed.with(
              Square.of(
                  one.file() + i * Integer.signum(files), one.rank() + i * Integer.signum(ranks)));
    }
    return passed;
  }

  private static long lowBit(Square square) {
    return square.index() < Long.SIZE ? 1L << square.index() : 0;
  }

  private static long highBit(Square square) {
    return square.index() < Long.SIZE ? 0 : 1L << (square.index() - Long.SIZE);
  }

  /**
   * Returns the set as a bitboard, in which bit {@link Square#index} stands for each square.
   *
   * @throws IllegalStateException if a square is outside a1 to h8
   */
  public long bits() {
    if (high != 0) {
      throw new IllegalStateException("64 bits cannot hold a square outside a1 to h8");
    }
    return low;
  }

  /** Returns the {@link #bits} of only the squares from a1 to h8. */
  public long lowBits() {
    return low;
  }

  /** Returns the other squares as a second bitboard, whose bit 0 is the square with index 64. */
  public long highBits() {
    return high;
  }

  /** Returns this set with a square added. */
  public SquareSet with(Square square) {
    return new SquareSet(low | lowBit(square), high | highBit(square));
  }

  /** Returns this set with a square taken out. */
  public SquareSet without(Square square) {
    return new SquareSet(low & ~lowBit(square), high & ~highBit(square));
  }

  /** Returns the squares in either set. */
  public SquareSet union(SquareSet other) {
    return new SquareSet(low | other.low, high | other.high);
  }

  /** Returns the squares in both sets. */
  public SquareSet intersection(SquareSet other) {
    return new SquareSet(low & other.low, high & other.high);
  }

  /** Returns the squares in this set and not in the other. */
  public SquareSet difference(SquareSet other) {
    return new SquareSet(low & ~other.low, high & ~other.high);
  }

  /** Returns the squares in this set that pass a test. */
  public SquareSet filter(Predicate<? super Square> test) {
    long keptLow = 0;
    long keptHigh = 0;
    for (Square square : this) {
      if (test.test(square)) {
        keptLow |= lowBit(square);
        keptHigh |= highBit(square);
      }
    }
    return new SquareSet(keptLow, keptHigh);
  }

  /**
   * Returns the square with the lowest index.
   *
   * @throws NoSuchElementException if the set is empty
   */
  public Square first() {
    if (isEmpty()) {
      throw new NoSuchElementException("the set has no square");
    }
    return Square.ofIndex(
        low != 0 ? Long.numberOfTrailingZeros(low) : Long.SIZE + Long.numberOfTrailingZeros(high));
  }

  @Override
  public boolean contains(@Nullable Object other) {
    return other instanceof Square square
        && ((square.index() < Long.SIZE ? low : high) >>> square.index() & 1) != 0;
  }

  @Override
  public boolean isEmpty() {
    return (low | high) == 0;
  }

  @Override
  public int size() {
    return Long.bitCount(low) + Long.bitCount(high);
  }

  @Override
  public Iterator<Square> iterator() {
    return new Iterator<>() {
      private long lowLeft = low;
      private long highLeft = high;

      @Override
      public boolean hasNext() {
        return (lowLeft | highLeft) != 0;
      }

      @Override
      public Square next() {
        Square square = new SquareSet(lowLeft, highLeft).first();
        highLeft &= lowLeft == 0 ? highLeft - 1 : -1;
        lowLeft &= lowLeft - 1;
        return square;
      }
    };
  }

  @Override
  public Spliterator<Square> spliterator() {
    return Spliterators.spliterator(
        this,
        Spliterator.ORDERED | Spliterator.DISTINCT | Spliterator.IMMUTABLE | Spliterator.NONNULL);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SquareSet that
        ? low == that.low && high == that.high
        : super.equals(other);
  }

  @Override
  public int hashCode() {
    return super.hashCode();
  }

  /**
   * Always throws.
   *
   * @deprecated The set is immutable: use {@link #with}.
   */
  @Deprecated
  @Override
  public boolean add(Square square) {
    throw immutable();
  }

  /**
   * Always throws.
   *
   * @deprecated The set is immutable: use {@link #union}.
   */
  @Deprecated
  @Override
  public boolean addAll(Collection<? extends Square> squares) {
    throw immutable();
  }

  /**
   * Always throws.
   *
   * @deprecated The set is immutable: use {@link #without}.
   */
  @Deprecated
  @Override
  public boolean remove(@Nullable Object square) {
    throw immutable();
  }

  /**
   * Always throws.
   *
   * @deprecated The set is immutable: use {@link #difference}.
   */
  @Deprecated
  @Override
  public boolean removeAll(Collection<?> squares) {
    throw immutable();
  }

  /**
   * Always throws.
   *
   * @deprecated The set is immutable: use {@link #filter}.
   */
  @Deprecated
  @Override
  public boolean removeIf(Predicate<? super Square> filter) {
    throw immutable();
  }

  /**
   * Always throws.
   *
   * @deprecated The set is immutable: use {@link #intersection}.
   */
  @Deprecated
  @Override
  public boolean retainAll(Collection<?> squares) {
    throw immutable();
  }

  /**
   * Always throws.
   *
   * @deprecated The set is immutable: use {@link #of}.
   */
  @Deprecated
  @Override
  public void clear() {
    throw immutable();
  }

  private static UnsupportedOperationException immutable() {
    return new UnsupportedOperationException("a SquareSet is immutable");
  }
}
