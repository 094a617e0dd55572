package dev.rookery.notation.internal.pgn;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import dev.rookery.core.InvalidPositionException;
import dev.rookery.core.Rules;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.internal.scanner.Cursor;
import dev.rookery.notation.internal.scanner.Fault;
import dev.rookery.notation.internal.scanner.Tag;
import dev.rookery.notation.internal.text.Quoting;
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

  private final Cursor cursor;
  private final List<Tag> tags;
  private final String[] names;

  TagSection(Cursor cursor, List<Tag> tags, TagNames known) {
    this.cursor = cursor;
    this.tags = tags;
    this.names = new String[tags.size()];
    int offset = cursor.in.offset();
    for (int i = 0; i < names.length; i++) {
      names[i] =
          known.get(
              cursor.in.array(), offset + tags.get(i).nameStart(), offset + tags.get(i).nameEnd());
    }
  }

  /** Checks each tag, and tells a visitor of those that it wants. */
  void tell(PgnVisitor<?> visitor) {
    int mostCharacters = cursor.limits.of(Limit.TAG_LENGTH);
    for (int i = 0; i < names.length; i++) {
      Tag tag = tags.get(i);
      if (tag.valueEnd() - tag.valueStart() > mostCharacters
          && value(tag).codePoints().count() > mostCharacters) {
        throw cursor.bad(tag.nameStart(), names[i], cursor.limits.excess(Limit.TAG_LENGTH));
      } else if (tag.isRepaired()) {
        cursor.warn(
            tag.start(),
            "the value of "
                + names[i]
                + " is not in straight quotes; taking "
                + Quoting.quote(value(tag)));
      }
      Tag last = lastNamedAs(i);
      if (last.start() != tag.start() && !value(last).equals(value(tag))) {
        cursor.warn(
            tag.start(), "a later " + names[i] + " tag replaces " + Quoting.quote(value(tag)));
      }
      if (visitor.wantsTag(names[i])) {
        visitor.tag(names[i], value(tag));
      }
    }
  }

  private Tag lastNamedAs(int index) {
    int hash = names[index].hashCode();
    int last = names.length - 1;
    while (names[last].hashCode() != hash || !names[last].equals(names[index])) {
      last--;
    }
    return tags.get(last);
  }

  @Nullable String result() {
    int index = Arrays.asList(names).lastIndexOf("Result");
    return index < 0 ? null : value(tags.get(index));
  }

  Rules rules(VariantCache variants) {
    Tag variant = last("Variant");
    try {
      return variant == null
          ? variants.rules
          : variants
              .get(value(variant))
              .orElseThrow(() -> bad(variant, "these rules do not know the variant"));
    } catch (IllegalArgumentException e) {
      throw bad(requireNonNull(variant), "the variant cannot be played: " + e.getMessage());
    }
  }

  SetUp setUp(Rules rules, VariantCache variants) {
    Tag fen = last("FEN");
    // Some programs write every tag that they know, filled in or not.
    if (fen == null || value(fen).isBlank()) {
      return new SetUp(rules, rules.initialPosition());
    }
    Tag variant = last("Variant");
    boolean saysStandard = variant != null && Ascii.equalsIgnoreCase(value(variant), "Standard");
    try {
      return SetUp.of(
          rules,
          value(fen),
          () -> saysStandard ? Optional.empty() : variants.chess960(rules),
          repair -> cursor.warn(fen.valueStart(), repair));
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
    for (int i = names.length - 1; i >= 0; i--) {
      if (Ascii.equalsIgnoreCase(names[i], name)) {
        return tags.get(i);
      }
    }
    return null;
  }

  private String value(Tag tag) {
    String escaped = cursor.text(tag.valueStart(), tag.valueEnd());
    return escaped.indexOf('\\') == -1 ? escaped : ESCAPE.matcher(escaped).replaceAll("$1");
  }

  private Fault.Thrown bad(Tag tag, String message) {
    return cursor.bad(tag.valueStart(), value(tag), message);
  }
}
