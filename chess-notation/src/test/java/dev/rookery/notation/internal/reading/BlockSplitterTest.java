package dev.rookery.notation.internal.reading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.notation.internal.lane.FastLane;
import dev.rookery.notation.internal.pgn.ByteWindow;
import dev.rookery.notation.internal.pgn.VariantCache;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.rules.RuleSet;
import java.io.ByteArrayInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BlockSplitterTest {
  private static final PgnOptions OPTIONS = PgnOptions.of(RuleSet.standard());
  private static final String GAME = "[Event \"a\"]\n1. e4 {b} *\n\n";

  private static int cut(String text, boolean usesLane) {
    ByteWindow bytes = new ByteWindow(new ByteArrayInputStream(text.getBytes(UTF_8)));
    bytes.fill(0, text.length(), /* waits= */ true);
    VariantCache variants = new VariantCache(OPTIONS.rules());
    return new BlockSplitter(OPTIONS, variants, usesLane ? new FastLane(OPTIONS, variants) : null)
        .findCut(bytes, 0, text.length());
  }

  @Property
  void cutsBetweenGamesNearTheEnd(
      @ForAll @IntRange(min = 200, max = 300) int length, @ForAll boolean usesLane) {
    int cut = cut(GAME.repeat(50).substring(0, length), usesLane);
    assertEquals(0, cut % GAME.length());
    assertTrue(cut > length / 2, "cut at " + cut);
  }

  @Property
  void doesNotCutAtGamesThatACommentQuotes(@ForAll boolean usesLane) {
    String quoting = "[Event \"q\"]\n1. e4 {\n" + GAME.replace("{b}", "").repeat(40);
    assertEquals(-1, cut(quoting, usesLane));
    int cut = cut(GAME.repeat(100) + quoting, usesLane);
    assertTrue(cut > 0 && cut <= 100 * GAME.length(), "cut at " + cut);
  }
}
