package dev.rookery.notation.internal.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rookery.core.BoardSize;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.internal.move.WrittenMove;
import dev.rookery.notation.internal.scanner.ByteSearch;
import dev.rookery.notation.internal.text.Alphabet;
import org.jspecify.annotations.Nullable;

/**
 * A word of movetext and its meaning. Short words are cached, since a few thousand make up nearly
 * all of a file.
 *
 * @param key the word's bytes, if it has at most eight
 * @param type the standard piece that moves, or null unless the word is a bare move without a
 *     promotion. This and the squares duplicate the symbol, so a simple move loads one object.
 */
record CachedWord(
    long key, MovetextSymbol symbol, @Nullable PieceType type, SquareSet origins, Square target) {
  private static final int SLOT_BITS = 14;
  private static final int MOST_PROBES = 8;

  /** Shared by threads without a lock: a word is immutable, and a lost one is parsed again. */
  private static final @Nullable CachedWord[] CACHE =
      new CachedWord[(1 << SLOT_BITS) + MOST_PROBES];

  /** Returns the word with the given packed bytes, or null if it is not cached. */
  static @Nullable CachedWord cached(long key) {
    CachedWord word = CACHE[slot(key)];
    return word != null && word.key == key ? word : null;
  }

  /** Returns the slot that holds a word, or else the one where it should go. */
  private static int slot(long key) {
    int first = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
    int slot = first;
    for (CachedWord word = CACHE[slot]; word != null && word.key != key; word = CACHE[slot]) {
      if (++slot == first + MOST_PROBES) {
        return first;
      }
    }
    return slot;
  }

  static CachedWord of(byte[] bytes, int from, int to) {
    long key = to - from > Long.BYTES ? 0 : ByteSearch.pack(bytes, from, to);
    CachedWord word = cached(key);
    if (word == null) {
      word =
          of(
              key,
              MovetextSymbol.parse(new String(bytes, from, to - from, UTF_8), BoardSize.STANDARD));
      if (key != 0) {
        CACHE[slot(key)] = word;
      }
    }
    return word;
  }

  private static CachedWord of(long key, MovetextSymbol symbol) {
    WrittenMove move = symbol.move();
    if (move == null
        || move.form() != WrittenMove.Form.ORDINARY
        || move.promotion() != WrittenMove.ANY
        || move.placement() != null
        || move.isPromotedPiece()
        || !symbol.nags().isEmpty()
        || symbol.hadInvisibles()
        || symbol.next() != null) {
      return new CachedWord(key, symbol, null, SquareSet.of(), Square.A1);
    }
    PieceType type = Alphabet.STANDARD.piece(move.piece()).map(Piece::type).orElse(null);
    return new CachedWord(key, symbol, type, move.origins(), requireNonNull(move.to()));
  }
}
