package dev.rookery.puzzles.internal.retrograde;

import dev.rookery.rules.RuleSet;

/**
 * The values of one material. It is written only by {@link RetrogradeAnalysis}, before anyone else
 * sees it.
 */
final class Table {
  final Material material;
  final Indexing indexing;

  /**
   * Exactly one of these holds the values. A finished table needs only bytes, unless a mate is very
   * long.
   */
  private char[] wide = {};

  private byte[] narrow = {};

  Table(RuleSet rules, Material material) {
    this.material = material;
    this.indexing = new Indexing(rules, material);
  }

  int value(int index) {
    return narrow.length > 0 ? Byte.toUnsignedInt(narrow[index]) : wide[index];
  }

  /**
   * Returns a new array of draws, which this table shows until it is {@linkplain #compact
   * compacted}.
   */
  char[] allocate() {
    wide = new char[indexing.size()];
    return wide;
  }

  void compact() {
    byte[] bytes = new byte[wide.length];
    for (int index = 0; index < bytes.length; index++) {
      if (wide[index] > 0xFF) {
        return;
      }
      bytes[index] = (byte) wide[index];
    }
    narrow = bytes;
    wide = new char[0];
  }
}
