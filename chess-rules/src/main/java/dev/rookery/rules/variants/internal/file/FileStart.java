package dev.rookery.rules.variants.internal.file;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.WHITE;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Rules;
import dev.rookery.rules.RuleSet;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A variant file's start, whose FEN may lack any field, or have one that the variant has no use
 * for.
 */
final class FileStart {
  private static final Pattern FIELDS =
      Pattern.compile(
          "(?<board>[^\\s\\[]++)(?:\\[-?(?<hand>[^\\]]*+)\\])?(?:\\s++(?<turn>[wb]))?"
              + "(?:\\s++(?<rights>[A-Za-z]++|-)(?=\\s|$))?(?:\\s++(?<passed>(?:[a-h][1-8]){1,2}|-))?"
              + "(?:\\s++(?<checks>\\d++\\+\\d++))?(?<clocks>(?:\\s++\\d++){0,2})(?:\\s++(?<given>\\+\\d++\\+\\d++))?");

  private final Setting setting;
  private final Matcher fields;

  FileStart(Setting setting) {
    this.setting = setting;
    this.fields = FIELDS.matcher(setting.value());
    if (!fields.matches()) {
      throw setting.expected("a FEN");
    }
  }

  private String field(String name, String otherwise) {
    return Objects.requireNonNullElse(fields.group(name), otherwise);
  }

  int count(Piece piece) {
    char letter = piece.type().letter();
    return CharMatcher.is(piece.color() == WHITE ? letter : Ascii.toLowerCase(letter))
        .countIn(field("board", "") + field("hand", ""));
  }

  boolean hasRights() {
    return !field("rights", "-").equals("-");
  }

  boolean isInHand(PieceType type) {
    return Ascii.toUpperCase(field("hand", "")).indexOf(type.letter()) >= 0;
  }

  /** Returns some rules starting from here. */
  RuleSet setUp(RuleSet rules, BiFunction<Rules, String, Position> fenReader) {
    return setting.blaming(() -> startingFrom(read(rules, fenReader), rules));
  }

  private Position read(RuleSet rules, BiFunction<Rules, String, Position> fenReader) {
    String hand = field("hand", "");
    // With no count, the first check wins.
    String checks = field("checks", field("given", "1+1"));
    String fen =
        String.join(
            " ",
            field("board", "") + (hand.isEmpty() ? "" : "[" + hand + "]"),
            field("turn", "w"),
            rules.castlingPartners().isEmpty() && !rules.parts().contains(Part.GATES)
                ? "-"
                : field("rights", "-"),
            field("passed", "-")
                + (rules.parts().contains(Part.CHECKS_LEFT) ? " " + checks : "")
                + field("clocks", ""));
    try {
      return fenReader.apply(rules, fen);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          String.valueOf(e.getMessage()).replaceFirst("^line 1, ", ""), e);
    }
  }

  private static RuleSet startingFrom(Position start, RuleSet rules) {
    // The format castles from any files, which is Chess960 to us.
    boolean needsChess960 =
        rules.validate(start).stream()
            .anyMatch(fault -> fault.reason().equals(Reason.BAD_CASTLING_RIGHT));
    RuleSet started = (needsChess960 ? rules.withChess960() : rules).withInitialPosition(start);
    checkArgument(started.legalMoveCount(start) > 0, "the game is over before it starts");
    return started;
  }
}
