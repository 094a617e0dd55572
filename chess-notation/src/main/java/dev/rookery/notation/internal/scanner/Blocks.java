package dev.rookery.notation.internal.scanner;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rookery.notation.pgn.PgnOptions.Limit;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the input into blocks that can be read apart. It cuts only where no reading could go on past
 * the cut: before a line that starts with a tag, after one that plainly ends in a result, and
 * outside any comment. So the games are the same wherever the cuts fall.
 */
public final class Blocks {
  /** A result at the end of a line with nothing that could hide it. Any bracket is in a comment. */
  private static final Pattern ENDS_GAME =
      Pattern.compile(
          "(?![%\\[])(?:(?:[^{};\\[]++|\\[%)*+\\})?+(?:[^{};\\[]++|\\{[^{}]*+\\})*+(?<=(?:^|[ }])(?:1-0|0-1|1/2-1/2|\\*))");

  private static final Pattern TAG = Pattern.compile("\\[\\w++ \"");
  private static final int LONGEST_NAME = 32;
  private static final int NO_CUT = -1;

  /** Bytes that end at a cut or at the end of the input, unless a game runs on past them. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and handed to one reader.
  public record Block(byte[] bytes, int length, boolean runsOn, boolean isLast) {}

  private final InputStream in;
  private final int size;
  private final int mostCommentBytes;
  private byte[] carried = new byte[0];
  private boolean isAtCut = true;
  private boolean isDone;
  private @Nullable IOException failure;

  /** How far before the next block a comment opened that has not closed, if one did. */
  private long sinceOpenComment = -1;

  public Blocks(InputStream in, int size, Limits limits) {
    this.in = in;
    this.size = size;
    this.mostCommentBytes = limits.of(Limit.COMMENT_BYTES) + 2;
  }

  public boolean hasNext() {
    return !isDone;
  }

  /** A block that the input fails in runs on, so that {@link #joined} can report the failure. */
  public Block next() {
    byte[] bytes = Arrays.copyOf(carried, carried.length + size);
    int length = fill(bytes, carried.length);
    int cut = isDone ? length : findCut(bytes, length);
    carried = cut == NO_CUT ? new byte[0] : Arrays.copyOfRange(bytes, cut, length);
    isAtCut = cut != NO_CUT;
    sinceOpenComment =
        isAtCut ? -1 : openCommentLength(bytes, ByteSearch.lastBrace(bytes, length), length);
    return new Block(bytes, isAtCut ? cut : length, !isAtCut || failure != null, isDone);
  }

  private int fill(byte[] bytes, int from) {
    int length = from;
    try {
      while (length < bytes.length && !isDone) {
        int count = in.read(bytes, length, bytes.length - length);
        isDone = count < 0;
        length += Math.max(0, count);
      }
    } catch (IOException e) {
      failure = e;
      isDone = true;
    }
    return length;
  }

  private int findCut(byte[] bytes, int length) {
    for (int at = length - 1; at > 0; at--) {
      if (bytes[at] == '[' && isLineEnd(bytes[at - 1]) && liesBetweenGames(bytes, at, length)) {
        int brace = ByteSearch.lastBrace(bytes, at);
        long open = openCommentLength(bytes, brace, at);
        if (open < 0 || open > mostCommentBytes) {
          return at;
        }
        at = brace;
      }
    }
    return NO_CUT;
  }

  /**
   * Returns how long a comment has been open at an index, given the last brace before it, or else
   * -1.
   */
  private long openCommentLength(byte[] bytes, int brace, int at) {
    if (brace >= 0) {
      return bytes[brace] == '{' ? at - brace : -1;
    }
    return sinceOpenComment < 0 ? -1 : sinceOpenComment + at;
  }

  private boolean liesBetweenGames(byte[] bytes, int bracket, int length) {
    int end = bracket;
    while (end > 0 && (isLineEnd(bytes[end - 1]) || bytes[end - 1] == ' ')) {
      end--;
    }
    if (end == 0 || bytes[end - 1] == ']') {
      return false;
    }
    int start = end;
    while (start > 0 && !isLineEnd(bytes[start - 1])) {
      start--;
    }
    return (start > 0 || isAtCut)
        && TAG.matcher(
                new String(bytes, bracket, Math.min(LONGEST_NAME, length - bracket), ISO_8859_1))
            .lookingAt()
        && ENDS_GAME
            .matcher(new String(bytes, start, end - start, ISO_8859_1).stripLeading())
            .matches();
  }

  private static boolean isLineEnd(byte next) {
    return next == '\n' || next == '\r';
  }

  /** Returns a block and those that it runs on into, which are read only as they are needed. */
  public InputStream joined(Block first) {
    return new InputStream() {
      private Block block = first;
      private int at;

      @Override
      public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
      }

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        while (at == block.length() && block.runsOn() && !block.isLast()) {
          block = next();
          at = 0;
        }
        if (at == block.length() && block.isLast() && failure != null) {
          throw failure;
        }
        int count = Math.min(length, block.length() - at);
        System.arraycopy(block.bytes(), at, into, offset, count);
        at += count;
        return count == 0 ? -1 : count;
      }
    };
  }
}
