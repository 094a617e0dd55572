package dev.rookery.rules.internal.geometry;

import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;

/** A set of squares that can be filled again and again, so that a loop allocates nothing. */
public final class SquareBuffer {
  private long low;
  private long high;

  public void clear() {
    low = 0;
    high = 0;
  }

  void add(long moreLow, long moreHigh) {
    low |= moreLow;
    high |= moreHigh;
  }

  void add(Square square) {
    long bit = 1L << square.index();
    add(square.index() < Long.SIZE ? bit : 0, square.index() < Long.SIZE ? 0 : bit);
  }

  public void set(SquareSet squares) {
    low = squares.lowBits();
    high = squares.highBits();
  }

  public boolean isEmpty() {
    return (low | high) == 0;
  }

  public Square removeFirst() {
    if (low != 0) {
      int index = Long.numberOfTrailingZeros(low);
      low &= low - 1;
      return Square.ofIndex(index);
    }
    int index = Long.SIZE + Long.numberOfTrailingZeros(high);
    high &= high - 1;
    return Square.ofIndex(index);
  }

  public void retain(SquareSet squares) {
    low &= squares.lowBits();
    high &= squares.highBits();
  }

  public boolean intersects(SquareSet squares) {
    return ((low & squares.lowBits()) | (high & squares.highBits())) != 0;
  }

  public int size() {
    return Long.bitCount(low) + Long.bitCount(high);
  }

  public SquareSet toSet() {
    return SquareSet.ofBits(low, high);
  }
}
