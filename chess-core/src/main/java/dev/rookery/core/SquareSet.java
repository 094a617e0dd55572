package dev.rookery.core;

import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of squares, held in one {@code long}. It iterates from a1 to h8, and equals any
 * other {@code Set} of the same squares.
 */
public final class SquareSet extends AbstractSet<Square> {
  private final long bits;

  private SquareSet(long bits) {
    this.bits = bits;
  }

  /** Returns the set of these squares. */
  public static SquareSet of(Square... squares) {
    return copyOf(Arrays.asList(squares));
  }

  /** Returns the set of these squares. */
  public static SquareSet copyOf(Iterable<Square> squares) {
    long bits = 0;
    for (Square square : squares) {
      bits |= bit(square);
    }
    return ofBits(bits);
  }

  /** Returns the set whose {@link #bits} are these. */
  public static SquareSet ofBits(long bits) {
    // Always a new object: a shared empty set would stop the JIT from optimising it away.
    return new SquareSet(bits);
  }

  /** Returns all 64 squares. */
  public static SquareSet all() {
    return ofBits(-1L);
  }

  /** Returns the squares strictly between two squares on a rank, file or diagonal, or else none. */
  public static SquareSet between(Square one, Square other) {
    int files = other.file() - one.file();
    int ranks = other.rank() - one.rank();
    long bits = 0;
    if (files == 0 || ranks == 0 || Math.abs(files) == Math.abs(ranks)) {
      int step = Integer.signum(ranks) * 8 + Integer.signum(files);
      for (int index = one.index() + step; index != other.index(); index += step) {
        bits |= 1L << index;
      }
    }
    return ofBits(bits);
  }

  static long bit(Square square) {
    return 1L << square.index();
  }

  /** Returns the set as a bitboard, in which bit {@link Square#index} stands for each square. */
  public long bits() {
    return bits;
  }

  /** Returns this set with a square added. */
  public SquareSet with(Square square) {
    return ofBits(bits | bit(square));
  }

  /** Returns this set with a square taken out. */
  public SquareSet without(Square square) {
    return ofBits(bits & ~bit(square));
  }

  /** Returns the squares in either set. */
  public SquareSet union(SquareSet other) {
    return ofBits(bits | other.bits);
  }

  /** Returns the squares in both sets. */
  public SquareSet intersection(SquareSet other) {
    return ofBits(bits & other.bits);
  }

  /** Returns the squares in this set and not in the other. */
  public SquareSet difference(SquareSet other) {
    return ofBits(bits & ~other.bits);
  }

  /** Returns the squares in this set that pass a test. */
  public SquareSet filter(Predicate<? super Square> test) {
    SquareSet kept = this;
    for (Square square : this) {
      kept = test.test(square) ? kept : kept.without(square);
    }
    return kept;
  }

  /** Returns the squares not in this set. */
  public SquareSet complement() {
    return ofBits(~bits);
  }

  /**
   * Returns the square with the lowest index.
   *
   * @throws NoSuchElementException if the set is empty
   */
  public Square first() {
    if (bits == 0) {
      throw new NoSuchElementException("the set has no square");
    }
    return Square.ofIndex(Long.numberOfTrailingZeros(bits));
  }

  @Override
  public boolean contains(@Nullable Object other) {
    return other instanceof Square square && (bits & bit(square)) != 0;
  }

  @Override
  public int size() {
    return Long.bitCount(bits);
  }

  @Override
  public Iterator<Square> iterator() {
    return new Iterator<>() {
      private long remaining = bits;

      @Override
      public boolean hasNext() {
        return remaining != 0;
      }

      @Override
      public Square next() {
        Square square = ofBits(remaining).first();
        remaining &= remaining - 1;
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
    return other instanceof SquareSet that ? bits == that.bits : super.equals(other);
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
