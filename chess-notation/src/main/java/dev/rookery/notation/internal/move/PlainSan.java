package dev.rookery.notation.internal.move;

import dev.rookery.core.Square;
import org.jspecify.annotations.Nullable;

/**
 * Reads, straight from bytes, the forms that nearly every move in a file has: {@code e4}, {@code
 * exd5}, {@code Nbd2}, {@code Qxf7#}. It answers as {@link WrittenMove#parse} does.
 */
public final class PlainSan {
  private PlainSan() {}

  /** Returns what a word says, or null if it is in none of those forms. */
  public static @Nullable WrittenMove read(byte[] bytes, int from, int to) {
    int square = (bytes[to - 1] == '+' || bytes[to - 1] == '#' ? to - 1 : to) - 2;
    if (square < from || !isFile(bytes[square]) || !isRank(bytes[square + 1])) {
      return null;
    }
    // The square's file is no capital, rank or x, so only the test for a file could run past it.
    int at = from;
    char piece = bytes[at] >= 'A' && bytes[at] <= 'Z' ? (char) bytes[at++] : WrittenMove.ANY;
    char file = at < square && isFile(bytes[at]) ? (char) bytes[at++] : WrittenMove.ANY;
    char rank = isRank(bytes[at]) ? (char) bytes[at++] : WrittenMove.ANY;
    boolean captures = bytes[at] == 'x';
    if ((captures ? at + 1 : at) != square) {
      return null;
    }
    Square target = Square.of(bytes[square] - 'a', bytes[square + 1] - '1');
    return WrittenMove.ordinary(piece, file, rank, captures, target, WrittenMove.ANY);
  }

  private static boolean isFile(byte character) {
    return character >= 'a' && character <= 'h';
  }

  private static boolean isRank(byte character) {
    return character >= '1' && character <= '8';
  }
}
