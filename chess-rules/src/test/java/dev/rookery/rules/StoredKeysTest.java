package dev.rookery.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.rules.variants.Variants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Users store these keys. The values were computed from the Javadoc by a separate program. */
class StoredKeysTest {
  @ParameterizedTest
  @CsvSource({
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1, 4bb39120761244a6",
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 8 5, 4bb39120761244a6",
    "4k3/8/8/8/3pP3/8/8/4K3 b - e3, 9cd00d52f5b3f612",
    "4k3/8/8/3*4/8/8/8/Z2aK3 w, fdb89137d2fbed14"
  })
  void keysNeverChange(String fen, String key) {
    RuleSet rules =
        RuleSet.standard()
            .with(PieceType.of('Z', "zebra"), Betza.parse("Z"))
            .with(PieceType.of('A', "amazon"), Catalog.AMAZON);
    assertEquals(key, Long.toHexString(Fens.parse(rules, fen).key()));
  }

  @Test
  void partsCount() {
    Position position =
        Fens.parse(
            RuleSet.standard().with(Variants.THREE_CHECK), "4k3/8/8/8/8/8/8/4K3 w - - 2+3 0 1");
    assertEquals("7789c39659b1fca0", String.format("%016x", position.key()));
  }
}
