package dev.rookery.notation.engine;

import static org.junit.jupiter.api.Assertions.assertNotNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Square;
import dev.rookery.rules.RuleSet;
import java.util.List;

/**
 * Hands a line to the parsers of engine output, with no process between. They are private to this
 * package.
 */
public final class EngineOutput {
  private static final Game START = Game.of(RuleSet.standard());

  private EngineOutput() {}

  public static void read(String line) {
    EngineOption.parse(line.strip())
        .ifPresent(option -> option.initial().ifPresent(option::accepts));
    List<String> words = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(line);
    for (Game game : List.of(START, START.play(Move.of(Square.E2, Square.E4)))) {
      EngineLine.parse(game, words)
          .ifPresent(
              found -> {
                assertNotNull(found.evaluation());
                Game played = game;
                for (Move move : found.moves()) {
                  played = played.play(move);
                }
              });
    }
  }
}
