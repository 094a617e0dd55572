package dev.rookery.notation.internal.pgn;

import static dev.rookery.notation.internal.pgn.Diagnostics.Layer.MEANING;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.BAD_FEN;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.UNKNOWN_VARIANT;
import static dev.rookery.notation.pgn.PgnWarning.Kind.SET_UP;
import static dev.rookery.notation.pgn.PgnWarning.Kind.TAG;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import dev.rookery.core.InvalidPositionException;
import dev.rookery.core.Rules;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.internal.text.Quoting;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions.Detail;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import dev.rookery.notation.pgn.PgnVisitor;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks one game's tags, and finds the rules and the start that they set up. */
record TagParser(List<Tag> tags, Diagnostics diagnostics, VariantCache variants) {
  /** Passes the tags to a visitor. Returns null if the game is bad. */
  @Nullable GameSetup parse(PgnVisitor<?> visitor) {
    check();
    if (diagnostics.hasError()) {
      return null;
    }
    for (Tag tag : tags) {
      if (visitor.wantsTag(tag.name())) {
        visitor.tag(tag.name(), tag.value());
      }
    }
    GameSetup setup = setUp();
    return diagnostics.hasError() ? null : setup;
  }

  private void check() {
    int longest = diagnostics.options().limit(Limit.TAG_LENGTH);
    Map<String, String> lastValues = Maps.newHashMapWithExpectedSize(tags.size());
    tags.forEach(tag -> lastValues.put(tag.name(), tag.value()));
    for (Tag tag : tags) {
      if (tag.value().codePointCount(0, tag.value().length()) > longest) {
        Place name = new Place(tag.place().line(), tag.place().column() + 1);
        diagnostics.overLimit(MEANING, Limit.TAG_LENGTH, name, tag.name());
      } else if (tag.isRepaired()) {
        warn(tag, "the value of " + tag.name() + " is not in straight quotes; taking ");
      }
      if (!tag.value().equals(lastValues.get(tag.name()))) {
        warn(tag, "a later " + tag.name() + " tag replaces ");
      }
    }
  }

  private void warn(Tag tag, String beforeValue) {
    diagnostics.warn(TAG, tag.place(), beforeValue + Quoting.quote(tag.value()));
  }

  /**
   * Returns the usual start if a tag is bad. Case is ignored, since a missed tag would change the
   * moves' meaning.
   */
  private GameSetup setUp() {
    Rules usual = diagnostics.options().rules();
    Tag variant = Tag.last(tags, "Variant"::equalsIgnoreCase);
    Tag fen = Tag.last(tags, "FEN"::equalsIgnoreCase);
    Rules rules = variant == null ? usual : rulesNamedBy(variant);
    if (rules == null) {
      return new GameSetup(usual, usual.initialPosition());
    } else if (fen == null || fen.value().isBlank()) {
      // Some programs write every tag that they know, even if it is empty.
      return new GameSetup(rules, rules.initialPosition());
    }
    boolean saysStandard = variant != null && Ascii.equalsIgnoreCase(variant.value(), "Standard");
    try {
      return GameSetup.of(
          rules,
          fen.value(),
          () -> saysStandard ? Optional.empty() : variants.chess960(rules),
          repair -> diagnostics.warn(SET_UP, fen.valuePlace(), repair));
    } catch (NotationException e) {
      reject(
          BAD_FEN,
          fen,
          "bad FEN: " + String.valueOf(e.getMessage()).replaceFirst("^line \\d+, ", "at its "));
    } catch (InvalidPositionException e) {
      reject(BAD_FEN, fen, String.valueOf(e.getMessage()));
    }
    return new GameSetup(rules, usual.initialPosition());
  }

  private @Nullable Rules rulesNamedBy(Tag variant) {
    try {
      Optional<Rules> rules = variants.get(variant.value());
      if (rules.isEmpty()) {
        reject(UNKNOWN_VARIANT, variant, "no variant of this name is registered with the rules");
      }
      return rules.orElse(null);
    } catch (IllegalArgumentException e) {
      reject(UNKNOWN_VARIANT, variant, "the variant cannot be played: " + e.getMessage());
      return null;
    }
  }

  /** Fails the game, unless its moves are not read. */
  private void reject(PgnEntry.Failed.Kind kind, Tag tag, String message) {
    if (diagnostics.options().detail() == Detail.TAGS) {
      diagnostics.warn(SET_UP, tag.valuePlace(), message + "; taking the usual start");
    } else {
      diagnostics.fail(MEANING, kind, tag.valuePlace(), tag.value(), message);
    }
  }
}
