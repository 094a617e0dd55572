package dev.rookery.puzzles.internal.retrograde;

import dev.rookery.rules.RuleSet;

/** The values of one material. Only {@link RetrogradeAnalysis} writes them, before any lookup. */
final class Table {
  final Material material;
  final Indexing indexing;

  /** Only one array is in use. A finished table is stored as bytes, unless a mate is very long. */
  private char[] wide = {};

  private byte[] narrow = {};

  Table(RuleSet rules, Material material) {
    this.material = material;
    this.indexing = new Indexing(rules, material);
  }

  int value(int index) {
    return narrow.length > 0 ? Byte.toUnsignedInt(narrow[index]) : wide[index];
  }

  /** Returns a new array of draws, which backs this table until {@link #compact} is called. */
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
