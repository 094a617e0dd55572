package dev.rookery.notation.internal.scanner;

import dev.rookery.notation.pgn.PgnOptions.Limit;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the input into blocks that can be read independently. Outside a comment, a line that starts
 * with a tag belongs to some game's tags, whatever came before. So a {@link GameScanner} can start
 * there, and the cut is where it finds the next game. The cuts never change the games read.
 */
public final class BlockSplitter {
  private static final int NO_CUT = -1;

  /** Bytes that end at a cut or at the end of the input, unless a game continues past them. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and handed to one reader.
  public record Block(byte[] bytes, int length, boolean continues, boolean isLast) {}

  private final InputStream in;
  private final int size;
  private final Limits limits;
  private byte[] carried = new byte[0];
  private boolean isDone;
  private @Nullable IOException failure;

  /** The distance from an unclosed comment's start to the next block, or -1 if there is none. */
  private long sinceOpenComment = -1;

  public BlockSplitter(InputStream in, int size, Limits limits) {
    this.in = in;
    this.size = size;
    this.limits = limits;
  }

  public boolean hasNext() {
    return !isDone;
  }

  /** If reading fails, the block is marked as continuing, so {@link #joined} reports the error. */
  public Block next() {
    byte[] bytes = Arrays.copyOf(carried, carried.length + size);
    int length = fill(bytes, carried.length);
    int cut = isDone ? length : findCut(bytes, length);
    carried = cut == NO_CUT ? new byte[0] : Arrays.copyOfRange(bytes, cut, length);
    boolean isAtCut = cut != NO_CUT;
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
      if (bytes[at] == '[' && ScanState.LINE_END[bytes[at - 1] & 0xff]) {
        int brace = ByteSearch.lastBrace(bytes, at);
        long open = openCommentLength(bytes, brace, at);
        if (open >= 0 && open <= limits.of(Limit.COMMENT_BYTES) + 2) {
          at = brace;
          continue;
        }
        int next = new GameScanner(new ByteWindow(bytes, at, length), limits).findNextGameFromTag();
        if (next != ByteWindow.END) {
          return at + next;
        }
        // Each try goes twice as far back, so an input with no cut needs few tries.
        at -= length - at;
      }
    }
    return NO_CUT;
  }

  /** Returns the length of the comment open at an index, or -1, given the last brace before it. */
  private long openCommentLength(byte[] bytes, int brace, int at) {
    if (brace >= 0) {
      return bytes[brace] == '{' ? at - brace : -1;
    }
    return sinceOpenComment < 0 ? -1 : sinceOpenComment + at;
  }

  /** Returns a stream of a block and the blocks that continue it, which are read on demand. */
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
        while (at == block.length() && block.continues() && !block.isLast()) {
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
