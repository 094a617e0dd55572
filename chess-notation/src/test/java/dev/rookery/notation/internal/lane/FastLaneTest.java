package dev.rookery.notation.internal.lane;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rookery.core.Color;
import dev.rookery.notation.internal.pgn.ByteWindow;
import dev.rookery.notation.internal.pgn.VariantCache;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Which games the lane takes. {@code DamagedInputTest} holds its results to the tolerant reader's.
 */
class FastLaneTest {
  private static final PgnOptions OPTIONS = PgnOptions.of(RuleSet.standard());

  private static int lengthRead(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    ByteWindow window = new ByteWindow(new ByteArrayInputStream(bytes));
    window.fill(0, bytes.length + 1, /* waits= */ true);
    return new FastLane(OPTIONS, new VariantCache(OPTIONS.rules())).read(window, 0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[Event \"a\"]\n*\n",
        "[White \"Réti\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4?? Qh4# 0-1\n\n",
        "[SourceVersionDate \"\"]\n[Variant \"Standard\"]\n{é} 1.e4 $1 { [%clk\n0:01:00] } 1... e5 1/2-1/2\n",
        "[A \"b\"]\ne4 Nf6 e5 d5 exd6 e6 dxc7 Be7 cxd8=Q+! Bxd8 Nf3 O-O 1-0\n"
      })
  void takesAWellFormedGameWithEitherLineEnding(String game) {
    for (String text : List.of(game, game.replace("\n", "\r\n"))) {
      assertEquals(text.getBytes(UTF_8).length, lengthRead(text));
      assertEquals(text.getBytes(UTF_8).length, lengthRead(text + text));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1. e4 *\n",
        "[A \"b\"]\n1. e4 (1. d4) *\n",
        "[A \"b\"]\n1. e5 *\n",
        "[A \"b\"]\n2. e4 *\n",
        "[A \"b\"]\n1. e4\n",
        "[A \"b\"]\n1. e4 * {late}\n",
        "[A \"b\"]\n[A \"b\"]\n*\n",
        "[Result \"1-0\"]\n0-1\n",
        "[A \"b\"]\n1. f3 e5 2. g4 Qh4# 1-0\n",
        "[Variant \"Chess960\"]\n*\n",
        "[fen \"\"]\n*\n",
        "[A \"b\"]\n$1 *\n",
        "[A \"b\"]\ne4 {a\0b} *\n",
        "[A \"b\"]\ne4 {a {b} *\n"
      })
  void givesUpAtAnythingUnusual(String game) {
    assertEquals(-1, lengthRead(game));
  }

  @Test
  void playsOnlyStandardChessFromItsUsualStart() {
    RuleSet chess = RuleSet.standard();
    assertEquals(
        List.of(true, true, false, false, false, false),
        Stream.of(
                chess,
                Variants.knownTo(chess),
                RuleSet.chess960(),
                chess.with(Variants.ATOMIC),
                chess.withoutCastling(),
                chess.withInitialPosition(chess.initialPosition().withTurn(Color.BLACK)))
            .map(FastLane::plays)
            .toList());
  }
}
