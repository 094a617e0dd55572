package dev.rookery.notation.internal.pgn;

import dev.rookery.notation.internal.scanner.Limits;
import dev.rookery.notation.pgn.PgnOptions;

/** The options and caches that all walkers of one input share. Thread-safe. */
record ReaderContext(PgnOptions options, Limits limits, TagNames tagNames, VariantCache variants) {
  ReaderContext(PgnOptions options) {
    this(options, new Limits(options), new TagNames(), new VariantCache(options.rules()));
  }
}
