package dev.rookery.puzzles.internal.search;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleSet;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A transposition table of bounded size, shared by all the threads of a search.
 *
 * <p>The whole position is stored and compared, so a hash only chooses a slot: a collision can cost
 * time, but never change an answer. Each square's piece type is spread over a few bit planes. No
 * draw rule applies in a problem, so the clocks are stored only if a rule change might read them.
 */
final class PositionTable {
  static final long ABSENT = -1;

  private static final int SEGMENT_BITS = 6;
  private static final int FIRST_SLOTS = 256;
  private static final int BYTES_FOR_PARTS = 2048;
  private static final long[] NO_KEY = {};

  private final PieceType[] types;
  private final int planes;
  private final boolean hasChanges;
  private final boolean isLarge;

  /**
   * The number of sets of squares in a key: the planes, White's, and any obstacles that may move.
   */
  private final int sets;

  /** A number for each set of parts seen. Past a limit, positions with new parts are not stored. */
  private final Map<Object, Integer> partNumbers = new ConcurrentHashMap<>();

  private final AtomicInteger lastPartNumber = new AtomicInteger();
  private final long mostPartNumbers;

  /** A key is its sets and the other state. A slot adds a value and a depth. */
  private final int keyLength;

  private final int slotLength;
  private final int mostSlots;
  private final Segment[] segments = new Segment[1 << SEGMENT_BITS];

  PositionTable(RuleSet rules, long bytes) {
    hasChanges = !rules.changes().isEmpty() || !rules.parts().isEmpty();
    mostPartNumbers = bytes / BYTES_FOR_PARTS;
    types = rules.pieceTypes().toArray(new PieceType[0]);
    planes = Integer.SIZE - Integer.numberOfLeadingZeros(types.length);
    isLarge = rules.initialPosition().size().isLarge();
    sets = planes + (hasChanges ? 2 : 1);
    keyLength = sets * (isLarge ? 2 : 1) + (hasChanges ? 3 : 1);
    slotLength = keyLength + 2;
    mostSlots =
        Integer.highestOneBit(
            (int)
                Math.max(2, Math.min(1 << 24, bytes / Long.BYTES / slotLength / segments.length)));
    Arrays.setAll(segments, i -> new Segment());
  }

  /** Returns the key of a position. Different tags, from 0 to 255, give different keys. */
  long[] key(Position position, int tag) {
    Board board = position.board();
    long[] key = new long[keyLength];
    for (int code = 1; code <= types.length; code++) {
      SquareSet squares = board.squares(types[code - 1]);
      for (int rest = code; rest != 0; rest &= rest - 1) {
        add(key, Integer.numberOfTrailingZeros(rest), squares);
      }
    }
    add(key, planes, board.squares(WHITE));

    key[keyLength - 1] =
        castlingFiles(position)
            | (long) tag << 24
            | enPassant(position) << 32
            | (position.turn() == WHITE ? 1L << 48 : 0);
    if (hasChanges) {
      Integer number =
          partNumbers.computeIfAbsent(
              position.parts(),
              parts ->
                  partNumbers.size() < mostPartNumbers ? lastPartNumber.incrementAndGet() : null);
      if (number == null) {
        return NO_KEY;
      }
      add(key, planes + 1, board.obstacles());
      key[keyLength - 2] = number;
      key[keyLength - 3] = (long) position.halfmoveClock() << 32 | position.fullmoveNumber();
    }
    return key;
  }

  /** Adds squares to one of the sets of a key. A large board has a second word for each set. */
  private void add(long[] key, int set, SquareSet squares) {
    key[set] |= squares.lowBits();
    if (isLarge) {
      key[sets + set] |= squares.highBits();
    }
  }

  /** White's castling rooks are on the first rank, and Black's on the board's last rank. */
  private static long castlingFiles(Position position) {
    long files = 0;
    for (Square rook : position.castlingRooks()) {
      files |= 1L << (rook.file() + (rook.rank() == 0 ? 0 : 12));
    }
    return files;
  }

  private static long enPassant(Position position) {
    return position.enPassant().isEmpty()
        ? 0
        : 1 << 14
            | position.enPassant().get().index() << 7
            | position.enPassantVictim().map(Square::index).orElse(0);
  }

  long get(long[] key) {
    if (key.length == 0) {
      return ABSENT;
    }
    long hash = hash(key, 0);
    return segmentOf(hash).get(key, hash);
  }

  /** Stores a value that is not negative. One found by a deeper search is kept longer. */
  void put(long[] key, long value, int depth) {
    if (key.length > 0) {
      long hash = hash(key, 0);
      segmentOf(hash).put(key, hash, value, depth);
    }
  }

  private Segment segmentOf(long hash) {
    return segments[(int) (hash >>> (Long.SIZE - SEGMENT_BITS))];
  }

  private long hash(long[] words, int start) {
    long hash = 0;
    for (int i = 0; i < keyLength; i++) {
      hash = (hash ^ words[start + i]) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    return hash;
  }

  /** A section of the table with its own lock. It starts small, so easy problems stay fast. */
  private final class Segment {
    private int slots = Math.min(FIRST_SLOTS, mostSlots);
    private long[] words = new long[slots * slotLength];
    private int stored;

    synchronized long get(long[] key, long hash) {
      int first = bucket(hash);
      int slot = holds(first, key, 0) ? first : first + slotLength;
      return slot == first || holds(slot, key, 0) ? words[slot + keyLength] : ABSENT;
    }

    synchronized void put(long[] key, long hash, long value, int depth) {
      if (slots < mostSlots && ++stored > slots / 2) {
        grow();
      }
      store(key, 0, hash, value, depth);
    }

    /** A bucket is two slots. A new position replaces the entry with the lower depth. */
    private void store(long[] key, int start, long hash, long value, long depth) {
      int first = bucket(hash);
      int second = first + slotLength;
      boolean takesFirst =
          holds(first, key, start)
              || (!holds(second, key, start)
                  && words[first + keyLength + 1] <= words[second + keyLength + 1]);
      int slot = takesFirst ? first : second;
      System.arraycopy(key, start, words, slot, keyLength);
      words[slot + keyLength] = value;
      words[slot + keyLength + 1] = depth;
    }

    private void grow() {
      long[] old = words;
      slots = Math.min(mostSlots, slots * 4);
      words = new long[slots * slotLength];
      for (int slot = 0; slot < old.length; slot += slotLength) {
        if (old[slot + keyLength + 1] > 0) {
          store(old, slot, hash(old, slot), old[slot + keyLength], old[slot + keyLength + 1]);
        }
      }
    }

    private int bucket(long hash) {
      return ((int) hash & (slots - 2)) * slotLength;
    }

    private boolean holds(int slot, long[] key, int start) {
      for (int i = 0; i < keyLength; i++) {
        if (words[slot + i] != key[start + i]) {
          return false;
        }
      }
      return true;
    }
  }
}
