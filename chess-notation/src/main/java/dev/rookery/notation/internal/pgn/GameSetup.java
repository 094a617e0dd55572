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
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rules and the start of a game, as its {@code Variant} and {@code FEN} tags give them. */
record GameSetup(Rules rules, Position start) {
  private static final Pattern RIGHTS_AND_PASSED =
      Pattern.compile("(\\s*+\\S++\\s++[wbWB]\\s++)(\\S{1,16})\\s++([^\\s;]++)(.*)");

  /**
   * Reads a FEN, with any repair that a stale or Chess960 one needs.
   *
   * @param chess960 the rules to try if the castling rights fit only there
   * @param repairs is told of each repair
   * @throws IllegalArgumentException as the FEN's first fault has it, if none helps
   */
  static GameSetup of(
      Rules rules, String fen, Supplier<Optional<Rules>> chess960, Consumer<String> repairs) {
    try {
      return new GameSetup(rules, Game.of(rules, Fen.parse(rules, fen)).start());
    } catch (NotationException | InvalidPositionException e) {
      Matcher fields = RIGHTS_AND_PASSED.matcher(fen);
      return (fields.matches()
              ? repaired(rules, fields, chess960, repairs)
              : Optional.<GameSetup>empty())
          .orElseThrow(() -> e);
    }
  }

  private static Optional<GameSetup> repaired(
      Rules rules, Matcher fields, Supplier<Optional<Rules>> chess960, Consumer<String> repairs) {
    String rights = fields.group(2);
    String passed = fields.group(3);
    if (!rights.matches("-|[KQkqA-Ha-h]+") || !passed.matches("-|[a-h][1-8]")) {
      return Optional.empty();
    }
    Rules taken =
        read(rules, fields, rights, "-").isPresent()
            ? rules
            : chess960
                .get()
                .filter(other -> read(other, fields, rights, "-").isPresent())
                .orElse(rules);
    String fitting =
        CharMatcher.forPredicate(right -> read(taken, fields, right.toString(), "-").isPresent())
            .retainFrom(rights);
    String kept = fitting.isEmpty() ? "-" : fitting;
    Optional<GameSetup> whole = read(taken, fields, kept, passed);
    Optional<GameSetup> repaired = whole.or(() -> read(taken, fields, kept, "-"));
    if (repaired.isPresent() && !taken.equals(rules)) {
      repairs.accept("the castling rights fit only Chess960, which is taken");
    }
    if (repaired.isPresent() && !kept.equals(rights)) {
      repairs.accept("the castling rights " + rights + " do not fit the board; taking " + kept);
    }
    if (repaired.isPresent() && whole.isEmpty()) {
      repairs.accept(
          "dropped the en passant square " + passed + ", which no pawn can just have passed");
    }
    return repaired;
  }

  private static Optional<GameSetup> read(
      Rules rules, Matcher fields, String rights, String passed) {
    try {
      Position start = Fen.parse(rules, fields.group(1) + rights + " " + passed + fields.group(4));
      return rules.validate(start).isEmpty()
          ? Optional.of(new GameSetup(rules, start))
          : Optional.empty();
    } catch (NotationException e) {
      return Optional.empty();
    }
  }
}
