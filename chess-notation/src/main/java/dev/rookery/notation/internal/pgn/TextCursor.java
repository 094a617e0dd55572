package dev.rookery.notation.internal.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rookery.notation.internal.text.Decoding;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A place in the characters of an input. An index is a distance ahead of it. An invalid byte is the
 * character {@link Decoding#INVALID}. The cursor can return to the start of the current game,
 * unless the game is over its limit of bytes.
 */
final class TextCursor {
  static final int END = -1;

  /** How far a pattern or a run looks ahead. */
  static final int REACH = 256;

  private static final int CHUNK = 1024;

  private final ByteWindow bytes;
  private final int mostGameBytes;
  private final CharsetDecoder decoder = UTF_8.newDecoder();
  private long decodedOffset;
  private char[] chars = new char[4 * CHUNK];
  private int next;
  private int end;
  private boolean isInsidePair;

  long offset;
  long line = 1;
  long column = 1;
  long gameOffset;
  Place gameStart = place();

  /** The first zero and the first invalid byte that were passed, until a caller clears them. */
  @Nullable Place firstZero;

  @Nullable Place firstInvalid;

  TextCursor(ByteWindow bytes, int mostGameBytes) {
    this.bytes = bytes;
    this.mostGameBytes = mostGameBytes;
  }

  /** Returns the character at an index, or {@link #END}. */
  int peek(int index) {
    return next + index < end ? chars[next + index] : decodeUpTo(index);
  }

  /** Returns the characters between two indexes, or fewer if the input ends. */
  String peek(int from, int to) {
    int last = to == 0 || peek(to - 1) != END ? to : end - next;
    return from < last ? new String(chars, next + from, last - from) : "";
  }

  /** Returns the rest of the line, or at most a number of its characters. */
  String peekLine(int most) {
    int length = 0;
    while (length < most && peek(length) != END && !Syntax.isLineEnd(peek(length))) {
      length++;
    }
    return peek(0, length);
  }

  /** Returns the length of a pattern's match at an index, or else 0. */
  int lengthOf(Pattern pattern, int from) {
    Matcher matcher = pattern.matcher(peek(from, from + REACH));
    return matcher.lookingAt() ? matcher.end() : 0;
  }

  boolean has(Pattern pattern, int from) {
    return lengthOf(pattern, from) > 0;
  }

  /** Returns the index after a short run of characters of one kind. */
  int runEnd(IntPredicate isOfKind, int from) {
    int at = from;
    while (at < from + REACH && isOfKind.test(peek(at))) {
      at++;
    }
    return at;
  }

  /**
   * Returns the index of a brace or a character that is not printable ASCII, or an earlier index.
   */
  int plainTextEnd(int from) {
    int at = next + from;
    while (at < end && chars[at] >= ' ' && chars[at] < '{') {
      at++;
    }
    return at - next;
  }

  String take(int count) {
    String text = peek(0, count);
    skip(count);
    return text;
  }

  /** Moves past characters that have been looked at, and returns whether there were any. */
  boolean skip(int count) {
    for (int left = count; left > 0; left--) {
      int plain = 0;
      while (plain < left && chars[next + plain] >= ' ' && chars[next + plain] <= '~') {
        plain++;
      }
      next += plain;
      offset += plain;
      column += plain;
      left -= plain;
      if (left > 0) {
        countUnusual(chars[next++]);
      }
    }
    return count > 0;
  }

  void skipLine() {
    while (peek(0) != END && !Syntax.isLineEnd(peek(0))) {
      skip(1);
    }
  }

  /** Moves past a space or a line that starts with {@code %}, and returns whether there was one. */
  boolean skipFiller() {
    int character = peek(0);
    if (character == ' ') {
      next++;
      offset++;
      column++;
      return true;
    } else if (character == '%' && column == 1) {
      skipLine();
      return true;
    }
    return Syntax.isSpace(character) && skip(1);
  }

  private void countUnusual(char character) {
    if (character == 0 && firstZero == null) {
      firstZero = place();
    } else if (character == Decoding.INVALID && !isInsidePair && firstInvalid == null) {
      firstInvalid = place();
    }
    isInsidePair = Character.isHighSurrogate(character);
    offset += byteCount(character);
    column += isInsidePair ? 0 : 1;
    if (character == '\n' || (character == '\r' && peek(0) != '\n')) {
      line++;
      column = 1;
    }
  }

  /** Returns a length in UTF-8, so that a surrogate pair has four bytes and an invalid byte one. */
  static int byteCount(int unit) {
    return unit < 0x80 || Character.isLowSurrogate((char) unit) ? 1 : unit < 0x800 ? 2 : 3;
  }

  private int decodeUpTo(int index) {
    while (next + index >= end) {
      if (end + CHUNK > chars.length) {
        end -= next;
        char[] target = end > chars.length / 2 ? new char[2 * chars.length] : chars;
        System.arraycopy(chars, next, target, 0, end);
        chars = target;
        next = 0;
      }
      int from = bytes.indexOf(decodedOffset);
      ByteBuffer in = ByteBuffer.wrap(bytes.array(), from, bytes.end() - from);
      CharBuffer out = CharBuffer.wrap(chars, end, CHUNK);
      if (decoder.reset().decode(in, out, bytes.isExhausted).isError() && out.hasRemaining()) {
        in.get();
        out.put(Decoding.INVALID);
      }
      decodedOffset += in.position() - from;
      end = out.position();
      if (in.position() == from && bytes.isExhausted) {
        return END;
      } else if (in.position() == from) {
        long needed = isOverGameLimit() ? offset : gameOffset;
        bytes.fill(needed, bytes.end() - bytes.indexOf(needed) + 1, /* waits= */ true);
      }
    }
    return chars[next + index];
  }

  Place place() {
    return new Place(line, column);
  }

  /** Moves to an offset in the bytes, and starts the game there. */
  void moveTo(long newOffset, Place place) {
    offset = newOffset;
    decodedOffset = newOffset;
    line = place.line();
    column = place.column();
    next = end;
    startGame();
  }

  /** Makes the current game start here, so that earlier text is no longer kept or counted. */
  void startGame() {
    gameOffset = offset;
    gameStart = place();
    firstInvalid = null;
  }

  boolean isOverGameLimit() {
    return offset - gameOffset > mostGameBytes;
  }
}
