package dev.rookery.rules.variants.internal.file;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleSet;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code startFen} of a variant. It may omit fields, or have fields that the rules ignore. */
final class FileStart {
  private static final Pattern FIELDS =
      Pattern.compile(
          "(?<board>[^\\s\\[]++)(?:\\[-?(?<hand>[^\\]]*+)\\])?(?:\\s++(?<turn>[wb]))?"
              + "(?:\\s++(?<rights>[A-Za-z]++|-)(?=\\s|$))?(?:\\s++(?<enPassant>(?:[a-l]\\d{1,2}){1,2}|-))?"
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
    return CharMatcher.is(piece.letter()).countIn(field("board", "") + field("hand", ""));
  }

  boolean hasCastlingRights() {
    return !field("rights", "-").equals("-");
  }

  boolean isInPocket(PieceType type) {
    return Ascii.toUpperCase(field("hand", "")).indexOf(type.letter()) >= 0;
  }

  /** Returns the given rules with this initial position. */
  RuleSet setUp(RuleSet rules, BiFunction<Rules, String, Position> fenReader) {
    return setting.withLineInErrors(() -> startingFrom(read(rules, fenReader), rules));
  }

  private Position read(RuleSet rules, BiFunction<Rules, String, Position> fenReader) {
    String hand = field("hand", "");
    String board = field("board", "") + (hand.isEmpty() ? "" : "[" + hand + "]");
    boolean usesRights = !rules.castlingPartners().isEmpty() || rules.parts().contains(Part.GATES);
    String rights = usesRights ? field("rights", "-") : "-";
    String fen = String.join(" ", board, field("turn", "w"), rights, field("enPassant", "-"));
    if (rules.parts().contains(Part.CHECKS_LEFT)) {
      fen += " " + field("checks", field("given", "1+1")); // With no count, the first check wins.
    }
    try {
      return fenReader.apply(rules, fen + field("clocks", ""));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          String.valueOf(e.getMessage()).replaceFirst("^line 1, ", ""), e);
    }
  }

  private static RuleSet startingFrom(Position start, RuleSet rules) {
    // Fairy-Stockfish allows castling from any files. A rule set may need Chess960 for that.
    SquareSet kings = start.board().squares(rules.castlingKing());
    boolean movesTheKing = start.size().isLarge() && !kings.isEmpty() && hasBadRights(rules, start);
    RuleSet fitting =
        movesTheKing ? rules.withCastlingFrom(Square.of(kings.first().file(), 0)) : rules;
    RuleSet started =
        (hasBadRights(fitting, start) ? rules.withChess960() : fitting).withInitialPosition(start);
    checkArgument(started.legalMoveCount(start) > 0, "the game is over before it starts");
    return started;
  }

  private static boolean hasBadRights(RuleSet rules, Position start) {
    return rules.validate(start).stream()
        .anyMatch(error -> error.reason().equals(Reason.BAD_CASTLING_RIGHT));
  }
}
