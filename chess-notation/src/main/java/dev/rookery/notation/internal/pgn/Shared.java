package dev.rookery.notation.internal.pgn;

import dev.rookery.notation.internal.scanner.Limits;
import dev.rookery.notation.pgn.PgnOptions;

/** What every walker of one input works with. Thread-safe. */
record Shared(PgnOptions options, Limits limits, TagNames tagNames, VariantCache variants) {
  Shared(PgnOptions options) {
    this(options, new Limits(options), new TagNames(), new VariantCache(options.rules()));
  }
}
