package dev.rookery.notation.internal.pgn;

import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.BAD_FEN;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.UNKNOWN_VARIANT;
import static dev.rookery.notation.pgn.PgnWarning.Kind.SET_UP;
import static dev.rookery.notation.pgn.PgnWarning.Kind.TAG;

import com.google.common.base.Ascii;
import dev.rookery.core.InvalidPositionException;
import dev.rookery.core.Rules;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.internal.scanner.GameError;
import dev.rookery.notation.internal.scanner.ScanState;
import dev.rookery.notation.internal.scanner.Spellings;
import dev.rookery.notation.internal.scanner.TagBounds;
import dev.rookery.notation.internal.text.Quoting;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import dev.rookery.notation.pgn.PgnVisitor;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One game's tags, and the rules and the start that they set up. */
final class TagSection {
  private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"])");
  private static final String UNKNOWN = "no variant of this name is registered with the rules";

  private final ScanState state;
  private final List<TagBounds> tags;
  private final String[] names;

  /** A bit for each name hash that occurs twice. Other tags need no search for a duplicate. */
  private long sharedHashes;

  TagSection(ScanState state, List<TagBounds> tags, TagNames known) {
    this.state = state;
    this.tags = tags;
    this.names = new String[tags.size()];
    int offset = state.in.offset();
    long hashes = 0;
    for (int i = 0; i < names.length; i++) {
      TagBounds tag = tags.get(i);
      names[i] = known.get(state.in.array(), offset + tag.nameStart(), offset + tag.nameEnd());
      sharedHashes |= hashes & (1L << names[i].hashCode());
      hashes |= 1L << names[i].hashCode();
    }
  }

  void check() {
    int mostCharacters = state.limits.of(Limit.TAG_LENGTH);
    for (int i = 0; i < names.length; i++) {
      TagBounds tag = tags.get(i);
      if (tag.valueEnd() - tag.valueStart() > mostCharacters
          && value(tag).codePoints().count() > mostCharacters) {
        throw state.overLimit(tag.nameStart(), names[i], Limit.TAG_LENGTH).thrown();
      } else if (tag.isRepaired()) {
        warn(tag, "the value of " + names[i] + " is not in straight quotes; taking ");
      }
      TagBounds last = lastNamedAs(i);
      if (last.start() != tag.start() && !value(last).equals(value(tag))) {
        warn(tag, "a later " + names[i] + " tag replaces ");
      }
    }
  }

  private void warn(TagBounds tag, String beforeValue) {
    state.warn(TAG, tag.start(), beforeValue + Quoting.quote(value(tag)));
  }

  void sendTo(PgnVisitor<?> visitor) {
    for (int i = 0; i < names.length; i++) {
      if (visitor.wantsTag(names[i])) {
        visitor.tag(names[i], value(tags.get(i)));
      }
    }
  }

  private TagBounds lastNamedAs(int index) {
    boolean mayRepeat = (sharedHashes & (1L << names[index].hashCode())) != 0;
    return tags.get(mayRepeat ? Arrays.asList(names).lastIndexOf(names[index]) : index);
  }

  @Nullable String result() {
    int index = Arrays.asList(names).lastIndexOf("Result");
    return index < 0 ? null : value(tags.get(index));
  }

  Rules rules(VariantCache variants) {
    TagBounds variant = last("Variant");
    if (variant == null) {
      return variants.rules;
    }
    try {
      return variants.get(value(variant)).orElseThrow(() -> bad(UNKNOWN_VARIANT, variant, UNKNOWN));
    } catch (IllegalArgumentException e) {
      throw bad(UNKNOWN_VARIANT, variant, "the variant cannot be played: " + e.getMessage());
    }
  }

  GameSetup setUp(Rules rules, VariantCache variants) {
    TagBounds fen = last("FEN");
    // Some programs write every tag that they know, even if it is empty.
    if (fen == null || value(fen).isBlank()) {
      return new GameSetup(rules, rules.initialPosition());
    }
    TagBounds variant = last("Variant");
    boolean saysStandard = variant != null && Ascii.equalsIgnoreCase(value(variant), "Standard");
    try {
      return GameSetup.of(
          rules,
          value(fen),
          () -> saysStandard ? Optional.empty() : variants.chess960(rules),
          repair -> state.warn(SET_UP, fen.valueStart(), repair));
    } catch (NotationException e) {
      String reason = String.valueOf(e.getMessage()).replaceFirst("^line \\d+, ", "at its ");
      throw bad(BAD_FEN, fen, "bad FEN: " + reason);
    } catch (InvalidPositionException e) {
      throw bad(BAD_FEN, fen, String.valueOf(e.getMessage()));
    }
  }

  /** Ignores case, since missing a FEN or Variant tag would change the meaning of the moves. */
  private @Nullable TagBounds last(String name) {
    for (int i = names.length - 1; i >= 0; i--) {
      if (names[i].length() == name.length() && Ascii.equalsIgnoreCase(names[i], name)) {
        return tags.get(i);
      }
    }
    return null;
  }

  private String value(TagBounds tag) {
    String written = state.text(tag.valueStart(), tag.valueEnd());
    String escaped = tag.isRepaired() ? Spellings.unquoted(written.strip()) : written;
    return escaped.indexOf('\\') == -1 ? escaped : ESCAPE.matcher(escaped).replaceAll("$1");
  }

  private GameError.Thrown bad(PgnEntry.Failed.Kind kind, TagBounds tag, String message) {
    return state.errorAt(kind, tag.valueStart(), value(tag), message).thrown();
  }
}
