package dev.rookery.notation.pgn;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.rookery.core.Game;
import dev.rookery.core.InvalidPositionException;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.Fen;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.internal.Quoting;
import dev.rookery.notation.pgn.GameText.BadGame;
import dev.rookery.notation.pgn.GameText.Tag;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Makes an entry of one game's text: its tags, its set-up, its moves and its result. Thread-safe.
 */
final class GameParser {
  /** Finding a warning's place takes a pass over the game, so one game gets only so many. */
  static final int MOST_WARNINGS = 10;

  private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"])");

  private final PgnOptions options;
  private final SymbolCache symbols = new SymbolCache();

  GameParser(PgnOptions options) {
    this.options = options;
  }

  PgnEntry parse(GameText text) {
    try {
      return text.failure != null ? text.failure : parseSound(text);
    } catch (BadGame e) {
      return e.failure;
    }
  }

  private PgnEntry parseSound(GameText text) {
    ImmutableMap<String, String> tags = tags(text);
    boolean readsMoves = options.detail() != PgnOptions.Detail.TAGS;
    Rules rules = options.rules();
    Position start = rules.initialPosition();
    try {
      rules = rules(text, inAnyCase(tags, "Variant"));
      start = start(text, inAnyCase(tags, "FEN"), rules);
    } catch (BadGame e) {
      if (readsMoves) {
        throw e;
      }
      text.warnings.add(
          new Place(e.failure.line(), e.failure.column())
              + ": "
              + e.failure.reason()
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

  private ImmutableMap<String, String> tags(GameText text) {
    ImmutableMap.Builder<String, String> builder =
        ImmutableMap.builderWithExpectedSize(text.tags.size());
    int mostCharacters = options.limit(Limit.TAG_LENGTH);
    for (Tag tag : text.tags) {
      String value = value(text, tag);
      if (value.length() > mostCharacters
          && value.codePointCount(0, value.length()) > mostCharacters) {
        throw text.bad(tag.nameStart(), name(text, tag), options.excess(Limit.TAG_LENGTH));
      }
      builder.put(name(text, tag), value);
    }
    ImmutableMap<String, String> tags = builder.buildKeepingLast();
    for (int i = 0;
        tags.size() < text.tags.size()
            && i < text.tags.size()
            && text.warnings.size() < MOST_WARNINGS;
        i++) {
      Tag tag = text.tags.get(i);
      if (!value(text, tag).equals(tags.get(name(text, tag)))) {
        text.warnings.add(
            text.placeOf(tag.start())
                + ": a later "
                + name(text, tag)
                + " tag replaces "
                + Quoting.quote(value(text, tag)));
      }
    }
    return tags;
  }

  /** A set-up that was passed over for its spelling would make a different game of the moves. */
  private static @Nullable String inAnyCase(ImmutableMap<String, String> tags, String name) {
    String value = tags.get(name);
    for (int i = 0; value == null && i < tags.size(); i++) {
      Map.Entry<String, String> tag = tags.entrySet().asList().get(i);
      value = Ascii.equalsIgnoreCase(tag.getKey(), name) ? tag.getValue() : null;
    }
    return value;
  }

  private static String name(GameText text, Tag tag) {
    return text.text(tag.nameStart(), tag.nameEnd());
  }

  private static String value(GameText text, Tag tag) {
    String escaped = text.text(tag.valueStart(), tag.valueEnd());
    return escaped.indexOf('\\') < 0 ? escaped : ESCAPE.matcher(escaped).replaceAll("$1");
  }

  private Rules rules(GameText text, @Nullable String variant) {
    return variant == null
        ? options.rules()
        : options
            .rules()
            .variant(variant)
            .orElseThrow(
                () -> badTag(text, "Variant", variant, "these rules do not know the variant"));
  }

  private static Position start(GameText text, @Nullable String fen, Rules rules) {
    try {
      return fen == null ? rules.initialPosition() : Game.of(rules, Fen.parse(rules, fen)).start();
    } catch (NotationException e) {
      throw badTag(
          text,
          "FEN",
          requireNonNull(fen),
          "bad FEN: " + String.valueOf(e.getMessage()).replaceFirst("^line \\d+, ", "at its "));
    } catch (InvalidPositionException e) {
      throw badTag(text, "FEN", requireNonNull(fen), String.valueOf(e.getMessage()));
    }
  }

  private static BadGame badTag(GameText text, String name, String value, String reason) {
    Tag last =
        Lists.reverse(text.tags).stream()
            .filter(tag -> Ascii.equalsIgnoreCase(name(text, tag), name))
            .findFirst()
            .orElseThrow();
    return text.bad(last.valueStart(), value, reason);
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
