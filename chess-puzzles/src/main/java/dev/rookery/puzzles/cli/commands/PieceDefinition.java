package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.rookery.core.PieceType;
import dev.rookery.rules.Betza;
import dev.rookery.rules.BetzaException;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.RuleSet;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A piece as the command line defines it: a letter, '=', and Betza text or a catalogue name. */
record PieceDefinition(PieceType type, MovePattern pattern) {
  private static final Pattern FORM = Pattern.compile("\\s*([A-Za-z])\\s*=(.*)", Pattern.DOTALL);

  static PieceDefinition parse(String text) {
    Matcher parts = FORM.matcher(text);
    checkArgument(
        parts.matches(), "expected a piece such as A=BN or G=grasshopper, found '%s'", text);
    char letter = Ascii.toUpperCase(parts.group(1).charAt(0));
    String movement = parts.group(2).strip();
    // Every name has a letter that Betza notation lacks, so most runs can skip the catalogue.
    boolean isName =
        movement.length() > 2 && CharMatcher.anyOf("aeiouEIOUM").matchesAnyOf(movement);
    Optional<MovePattern> named = isName ? Catalog.named(movement) : Optional.empty();
    MovePattern pattern = named.orElseGet(() -> betza(letter, movement, isName));
    String name =
        named.isPresent() ? Ascii.toLowerCase(movement).replaceAll("[-_]", " ") : "piece " + letter;
    return new PieceDefinition(
        RuleSet.standard().pieceType(letter).orElse(PieceType.of(letter, name)), pattern);
  }

  private static MovePattern betza(char letter, String text, boolean looksLikeAName) {
    try {
      return Betza.parse(text);
    } catch (BetzaException e) {
      String names =
          looksLikeAName
              ? "; the named pieces are " + String.join(", ", Catalog.all().keySet())
              : "";
      throw new IllegalArgumentException(
          "the movement '" + text + "' of " + letter + ": " + e.getMessage() + names, e);
    }
  }
}
