package dev.rookery.notation.pgn;

import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.text.Quoting;
import dev.rookery.notation.pgn.GameText.BadGame;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes an entry of one game's text: its tags, its set-up, its moves and its result. Thread-safe.
 */
final class GameParser {
  private final PgnOptions options;
  private final SymbolCache symbols = new SymbolCache();
  private final TagNames tagNames = new TagNames();
  private final VariantCache variants;

  GameParser(PgnOptions options) {
    this.options = options;
    this.variants = new VariantCache(options.rules());
  }

  PgnEntry parse(GameText text) {
    try {
      return text.failure != null ? text.failure : parseSound(text);
    } catch (BadGame e) {
      return e.failure;
    }
  }

  private PgnEntry parseSound(GameText text) {
    TagSection section = new TagSection(text, options, tagNames);
    ImmutableMap<String, String> tags = section.tags();
    boolean readsMoves = options.detail() != PgnOptions.Detail.TAGS;
    Rules rules = options.rules();
    Position start = rules.initialPosition();
    try {
      rules = section.rules(variants);
      start = section.start(rules);
    } catch (BadGame e) {
      if (readsMoves) {
        throw e;
      }
      text.warnings.add(
          new Place(e.failure.line(), e.failure.column())
              + ": "
              + e.failure.message()
              + "; taking the usual start");
    }
    PgnLine moves =
        readsMoves
            ? new MovetextParser(text, rules, start, options, symbols).parse()
            : PgnLine.of(List.of());
    PgnGame game = PgnGame.of(tags, rules, start, moves, result(text, tags.get("Result")));
    return ImmutableParsed.builder()
        .number(text.number)
        .line(text.place.line())
        .game(game)
        .warnings(text.warnings)
        .build();
  }

  private static PgnResult result(GameText text, @Nullable String tag) {
    PgnResult tagged =
        Objects.requireNonNullElse(
            tag == null ? null : PgnResult.parse(tag.strip()), PgnResult.UNKNOWN);
    PgnResult marker = text.marker;
    PgnResult result = marker == null || marker == PgnResult.UNKNOWN ? tagged : marker;
    if (marker == null) {
      warnAtEnd(text, "the game has no result marker, and may be cut short; taking " + result);
    } else if (tag != null && marker != tagged && tagged != PgnResult.UNKNOWN) {
      warnAtEnd(
          text, "the result is " + marker + " but the tag says " + tagged + "; taking " + result);
    } else if (tag != null && PgnResult.parse(tag.strip()) == null) {
      warnAtEnd(
          text, "the Result tag " + Quoting.quote(tag) + " is not a result; taking " + result);
    }
    return result;
  }

  private static void warnAtEnd(GameText text, String warning) {
    int end = text.bytes.length;
    while (end > 0 && (text.bytes[end - 1] & 0xff) <= ' ') {
      end--;
    }
    text.warnings.add(text.placeOf(end) + ": " + warning);
  }
}
