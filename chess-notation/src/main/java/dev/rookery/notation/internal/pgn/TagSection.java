package dev.rookery.notation.internal.pgn;

import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.BAD_FEN;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.UNKNOWN_VARIANT;
import static dev.rookery.notation.pgn.PgnWarning.Kind.SET_UP;
import static dev.rookery.notation.pgn.PgnWarning.Kind.TAG;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import dev.rookery.core.InvalidPositionException;
import dev.rookery.core.Rules;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.internal.scanner.Fault;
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
  private static final String UNKNOWN =
      "these rules do not know the variant; add it with --variants, or in Java with Variants.knownTo or RuleSet.knowing";

  private final ScanState cursor;
  private final List<TagBounds> tags;
  private final String[] names;

  /** One bit for each hash code that two names share, which spares most tags a search. */
  private long sharedHashes;

  TagSection(ScanState cursor, List<TagBounds> tags, TagNames known) {
    this.cursor = cursor;
    this.tags = tags;
    this.names = new String[tags.size()];
    int offset = cursor.in.offset();
    long hashes = 0;
    for (int i = 0; i < names.length; i++) {
      names[i] =
          known.get(
              cursor.in.array(), offset + tags.get(i).nameStart(), offset + tags.get(i).nameEnd());
      sharedHashes |= hashes & (1L << names[i].hashCode());
      hashes |= 1L << names[i].hashCode();
    }
  }

  void check() {
    int mostCharacters = cursor.limits.of(Limit.TAG_LENGTH);
    for (int i = 0; i < names.length; i++) {
      TagBounds tag = tags.get(i);
      if (tag.valueEnd() - tag.valueStart() > mostCharacters
          && value(tag).codePoints().count() > mostCharacters) {
        throw cursor.excess(tag.nameStart(), names[i], Limit.TAG_LENGTH).thrown();
      } else if (tag.isRepaired()) {
        cursor.warn(
            TAG,
            tag.start(),
            "the value of "
                + names[i]
                + " is not in straight quotes; taking "
                + Quoting.quote(value(tag)));
      }
      TagBounds last = lastNamedAs(i);
      if (last.start() != tag.start() && !value(last).equals(value(tag))) {
        cursor.warn(
            TAG, tag.start(), "a later " + names[i] + " tag replaces " + Quoting.quote(value(tag)));
      }
    }
  }

  void tell(PgnVisitor<?> visitor) {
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
    try {
      return variant == null
          ? variants.rules
          : variants.get(value(variant)).orElseThrow(() -> bad(UNKNOWN_VARIANT, variant, UNKNOWN));
    } catch (IllegalArgumentException e) {
      throw bad(
          UNKNOWN_VARIANT,
          requireNonNull(variant),
          "the variant cannot be played: " + e.getMessage());
    }
  }

  GameSetup setUp(Rules rules, VariantCache variants) {
    TagBounds fen = last("FEN");
    // Some programs write every tag that they know, filled in or not.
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
          repair -> cursor.warn(SET_UP, fen.valueStart(), repair));
    } catch (NotationException e) {
      throw bad(
          BAD_FEN,
          fen,
          "bad FEN: " + String.valueOf(e.getMessage()).replaceFirst("^line \\d+, ", "at its "));
    } catch (InvalidPositionException e) {
      throw bad(BAD_FEN, fen, String.valueOf(e.getMessage()));
    }
  }

  /**
   * Case is ignored: a set-up passed over for its spelling would make another game of the moves.
   */
  private @Nullable TagBounds last(String name) {
    for (int i = names.length - 1; i >= 0; i--) {
      if (names[i].length() == name.length() && Ascii.equalsIgnoreCase(names[i], name)) {
        return tags.get(i);
      }
    }
    return null;
  }

  private String value(TagBounds tag) {
    String written = cursor.text(tag.valueStart(), tag.valueEnd());
    String escaped = tag.isRepaired() ? Spellings.unquoted(written.strip()) : written;
    return escaped.indexOf('\\') == -1 ? escaped : ESCAPE.matcher(escaped).replaceAll("$1");
  }

  private Fault.Thrown bad(PgnEntry.Failed.Kind kind, TagBounds tag, String message) {
    return cursor.faultAt(kind, tag.valueStart(), value(tag), message).thrown();
  }
}
