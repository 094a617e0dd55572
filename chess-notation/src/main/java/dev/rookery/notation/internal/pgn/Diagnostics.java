package dev.rookery.notation.internal.pgn;

import com.google.common.collect.Iterables;
import dev.rookery.notation.internal.text.Decoding;
import dev.rookery.notation.pgn.PgnEntry.Failed.Kind;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import dev.rookery.notation.pgn.PgnWarning;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Collects the errors and warnings of one game. Every part of the reader reports here. After an
 * error the parser stops, but the tokenizer goes on to find the end of the game.
 */
record Diagnostics(
    PgnOptions options, Map<Layer, GameError> firstErrors, List<PgnWarning> warnings) {
  private static final int MOST_WARNINGS = 10;

  /** Where an error lies. One in an earlier layer is reported, since it may cause the others. */
  enum Layer {
    STREAM,
    TOKENS,
    ZEROS,
    ENCODING,
    MEANING
  }

  Diagnostics(PgnOptions options) {
    this(options, new EnumMap<>(Layer.class), new ArrayList<>());
  }

  void fail(Layer layer, Kind kind, Place place, String found, String message) {
    firstErrors.computeIfAbsent(
        layer, none -> new GameError(kind, place, Decoding.withReplacements(found), message));
  }

  void overLimit(Layer layer, Limit limit, Place place, String found) {
    String unit =
        switch (limit) {
          case TAG_LENGTH -> " characters in a tag";
          case TAGS -> " tags";
          case COMMENT_BYTES -> " bytes in a comment";
          case NESTING -> " nested variations";
          case PLIES -> " plies";
          case ANNOTATIONS -> " comments, NAGs and variations";
          case GAME_BYTES -> " bytes in a game";
        };
    fail(layer, Kind.OVER_LIMIT, place, found, "over the limit of " + options.limit(limit) + unit);
  }

  /** Reports what is wrong with the characters that a cursor has passed. */
  void checkText(TextCursor text) {
    if (text.isOverGameLimit()) {
      overLimit(Layer.TOKENS, Limit.GAME_BYTES, text.gameStart, "");
    }
    checkZeros(text, Layer.ZEROS);
    if (text.firstInvalid != null) {
      String message = "these bytes are not valid in " + options.charset();
      fail(Layer.ENCODING, Kind.INVALID_BYTES, text.firstInvalid, "", message);
      text.firstInvalid = null;
    }
  }

  void checkZeros(TextCursor text, Layer layer) {
    if (text.firstZero != null) {
      fail(layer, Kind.NOT_TEXT, text.firstZero, "\0", "zero bytes stand where the text should");
      text.firstZero = null;
    }
  }

  boolean hasError() {
    return !firstErrors.isEmpty();
  }

  /** Returns the error to report. A tag may be malformed only because of invalid bytes. */
  @Nullable GameError error() {
    GameError first = Iterables.getFirst(firstErrors.values(), null);
    boolean isBadTag = first != null && first.kind() == Kind.BAD_TAG;
    return isBadTag ? firstErrors.getOrDefault(Layer.ENCODING, first) : first;
  }

  /** Adds a warning. A game that has many gets more only about its result or dropped moves. */
  void warn(PgnWarning.Kind kind, Place place, String message) {
    if (warnings.size() < MOST_WARNINGS
        || kind == PgnWarning.Kind.RESULT
        || kind == PgnWarning.Kind.SALVAGED) {
      warnings.add(new PgnWarning(kind, place.line(), place.column(), message));
    }
  }
}
