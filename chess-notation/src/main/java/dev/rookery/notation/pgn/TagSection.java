package dev.rookery.notation.pgn;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Game;
import dev.rookery.core.InvalidPositionException;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.Fen;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.internal.text.Quoting;
import dev.rookery.notation.pgn.GameText.BadGame;
import dev.rookery.notation.pgn.GameText.Tag;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One game's tags, and the rules and the start that they set up. */
record TagSection(GameText text, PgnOptions options, TagNames names) {
  private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"])");

  ImmutableMap<String, String> tags() {
    ImmutableMap.Builder<String, String> builder =
        ImmutableMap.builderWithExpectedSize(text.tags.size());
    int mostCharacters = options.limit(Limit.TAG_LENGTH);
    for (Tag tag : text.tags) {
      String value = value(tag);
      if (value.length() > mostCharacters
          && value.codePointCount(0, value.length()) > mostCharacters) {
        throw text.bad(tag.nameStart(), name(tag), options.excess(Limit.TAG_LENGTH));
      }
      builder.put(name(tag), value);
    }
    ImmutableMap<String, String> tags = builder.buildKeepingLast();
    if (tags.size() != text.tags.size()) {
      warnOfReplacedValues(tags);
    }
    return tags;
  }

  private void warnOfReplacedValues(ImmutableMap<String, String> kept) {
    for (Tag tag : text.tags) {
      if (!value(tag).equals(kept.get(name(tag)))) {
        text.warn(
            tag.start(), "a later " + name(tag) + " tag replaces " + Quoting.quote(value(tag)));
      }
    }
  }

  Rules rules(VariantCache variants) {
    Tag variant = last("Variant");
    if (variant == null) {
      return options.rules();
    }
    Optional<Rules> rules;
    try {
      rules = variants.get(value(variant));
    } catch (IllegalArgumentException e) {
      throw bad(variant, "the variant cannot be played: " + e.getMessage());
    }
    return rules.orElseThrow(() -> bad(variant, "these rules do not know the variant"));
  }

  Position start(Rules rules) {
    Tag fen = last("FEN");
    // Some programs write every tag that they know, filled in or not.
    if (fen == null || value(fen).isBlank()) {
      return rules.initialPosition();
    }
    try {
      return Game.of(rules, Fen.parse(rules, value(fen))).start();
    } catch (NotationException e) {
      throw bad(
          fen,
          "bad FEN: " + String.valueOf(e.getMessage()).replaceFirst("^line \\d+, ", "at its "));
    } catch (InvalidPositionException e) {
      throw bad(fen, String.valueOf(e.getMessage()));
    }
  }

  /**
   * Case is ignored: a set-up passed over for its spelling would make another game of the moves.
   */
  private @Nullable Tag last(String name) {
    Tag last = null;
    for (Tag tag : text.tags) {
      if (tag.nameEnd() - tag.nameStart() == name.length()
          && Ascii.toUpperCase((char) text.bytes[tag.nameStart()]) == name.charAt(0)
          && Ascii.equalsIgnoreCase(name(tag), name)) {
        last = tag;
      }
    }
    return last;
  }

  private String name(Tag tag) {
    return names.get(text.bytes, tag.nameStart(), tag.nameEnd());
  }

  private String value(Tag tag) {
    String escaped = text.text(tag.valueStart(), tag.valueEnd());
    return escaped.indexOf('\\') == -1 ? escaped : ESCAPE.matcher(escaped).replaceAll("$1");
  }

  private BadGame bad(Tag tag, String message) {
    return text.bad(tag.valueStart(), value(tag), message);
  }
}
