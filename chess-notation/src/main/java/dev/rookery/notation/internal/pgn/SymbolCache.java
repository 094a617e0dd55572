package dev.rookery.notation.internal.pgn;

import dev.rookery.notation.internal.text.Encodings;
import org.jspecify.annotations.Nullable;

/** Remembers the meaning of short words that are not plain SAN, such as O-O, $1 and Nf3?!. */
final class SymbolCache {
  private static final int SLOT_BITS = 12;

  private record Entry(long word, Symbol symbol) {}

  /** Shared by threads without a lock: an entry is immutable, and a lost one is parsed again. */
  private final @Nullable Entry[] entries = new Entry[1 << SLOT_BITS];

  Symbol get(byte[] bytes, int from, int to) {
    if (to - from > Long.BYTES) {
      return Symbol.parse(Encodings.decode(bytes, from, to));
    }
    long word = 0;
    for (int at = from; at < to; at++) {
      word = word << 8 | (bytes[at] & 0xff);
    }
    // Each word has two slots, so that two common ones do not keep evicting each other.
    int slot = (int) ((word * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
    Entry entry = entries[slot];
    if (entry != null && entry.word != word) {
      slot ^= 1;
      entry = entries[slot];
    }
    if (entry == null || entry.word != word) {
      entry = new Entry(word, Symbol.parse(Encodings.decode(bytes, from, to)));
      entries[slot] = entry;
    }
    return entry.symbol;
  }
}
