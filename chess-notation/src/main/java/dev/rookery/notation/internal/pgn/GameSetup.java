package dev.rookery.notation.internal.pgn;

import com.google.common.base.CharMatcher;
import dev.rookery.core.Game;
import dev.rookery.core.InvalidPositionException;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.Fen;
import dev.rookery.notation.NotationException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rules and the start of a game, as its {@code Variant} and {@code FEN} tags give them. */
record GameSetup(Rules rules, Position start) {
  private static final Pattern FEN_FIELDS =
      Pattern.compile("(\\s*+\\S++\\s++[wbWB]\\s++)(\\S{1,16})\\s++([^\\s;]++)(.*)");

  /**
   * Reads a FEN, repairing stale castling rights or en passant squares, and detecting Chess960.
   *
   * @param chess960 the rules to try if the castling rights do not fit {@code rules}
   * @param repairs is called with a description of each repair
   * @throws IllegalArgumentException for the FEN's first error, if no repair helps
   */
  static GameSetup of(
      Rules rules, String fen, Supplier<Optional<Rules>> chess960, Consumer<String> repairs) {
    try {
      return new GameSetup(rules, Game.of(rules, Fen.parse(rules, fen)).start());
    } catch (NotationException | InvalidPositionException e) {
      Matcher fields = FEN_FIELDS.matcher(fen);
      if (!fields.matches()) {
        throw e;
      }
      return repaired(rules, fields, chess960, repairs).orElseThrow(() -> e);
    }
  }

  private static Optional<GameSetup> repaired(
      Rules rules, Matcher fields, Supplier<Optional<Rules>> chess960, Consumer<String> repairs) {
    String rights = fields.group(2);
    String enPassant = fields.group(3);
    if (!rights.matches("-|[QqA-La-l]+") || !enPassant.matches("-|[a-l][1-9]")) {
      return Optional.empty();
    }
    Predicate<Rules> allowsRights = each -> read(each, fields, rights, "-").isPresent();
    Rules taken =
        allowsRights.test(rules) ? rules : chess960.get().filter(allowsRights).orElse(rules);
    String fitting =
        CharMatcher.forPredicate(right -> read(taken, fields, right.toString(), "-").isPresent())
            .retainFrom(rights);
    String kept = fitting.isEmpty() ? "-" : fitting;
    Optional<GameSetup> whole = read(taken, fields, kept, enPassant);
    Optional<GameSetup> repaired = whole.or(() -> read(taken, fields, kept, "-"));
    if (repaired.isPresent() && !taken.equals(rules)) {
      repairs.accept("the castling rights fit only Chess960, which is taken");
    }
    if (repaired.isPresent() && !kept.equals(rights)) {
      repairs.accept("the castling rights " + rights + " do not fit the board; taking " + kept);
    }
    if (repaired.isPresent() && whole.isEmpty()) {
      repairs.accept(
          "dropped the en passant square " + enPassant + ", which no pawn can just have passed");
    }
    return repaired;
  }

  private static Optional<GameSetup> read(
      Rules rules, Matcher fields, String rights, String enPassant) {
    try {
      Position start =
          Fen.parse(rules, fields.group(1) + rights + " " + enPassant + fields.group(4));
      boolean isValid = rules.validate(start).isEmpty();
      return isValid ? Optional.of(new GameSetup(rules, start)) : Optional.empty();
    } catch (NotationException e) {
      return Optional.empty();
    }
  }
}
