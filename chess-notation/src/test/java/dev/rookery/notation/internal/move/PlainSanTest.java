package dev.rookery.notation.internal.move;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import com.google.common.collect.Lists;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

class PlainSanTest {
  private static WrittenMove read(String word) {
    // The neighbours look like parts of a move, so that reading past either end shows.
    return PlainSan.read(("e" + word + "4").getBytes(UTF_8), 1, 1 + word.length());
  }

  @Test
  void readsEveryUsualForm() {
    for (List<String> parts :
        Lists.cartesianProduct(
            List.of("", "A", "N", "P", "Z"),
            List.of("", "a", "h"),
            List.of("", "1", "8"),
            List.of("", "x"),
            List.of("a1", "h8"),
            List.of("", "+", "#"))) {
      String word = String.join("", parts);
      assertNotNull(read(word), word);
      assertEquals(WrittenMove.parse(word), read(word), word);
    }
  }

  @Provide
  Arbitrary<String> words() {
    Arbitrary<String> noise =
        Arbitraries.strings().withChars("@ABXZ[`abhix0189+#=-").ofMaxLength(3);
    return Combinators.combine(
            noise,
            Arbitraries.of("b4", "b4", "4", "i4", "b9"),
            Arbitraries.of("", "", "+", "Q", "+#"))
        .as((before, square, after) -> before + square + after);
  }

  @Property(seed = "1", tries = 3000)
  void whateverItReadsTheFullParserReadsAlike(@ForAll("words") String word) {
    WrittenMove plain = read(word);
    Statistics.label("read")
        .collect(plain != null)
        .coverage(coverage -> coverage.check(true).count(count -> count > 100));
    assertEquals(plain == null ? null : WrittenMove.parse(word), plain);
  }
}
