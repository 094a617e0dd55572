package dev.rookery.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterables;
import dev.rookery.core.Game;
import dev.rookery.core.PieceType;
import dev.rookery.notation.pgn.PgnGame;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.notation.pgn.PgnWriter;
import dev.rookery.rules.Betza;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Conditions;
import dev.rookery.rules.variants.Variants;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariantTagsTest {
  private static final RuleSet KNOWING = Variants.knownTo(RuleSet.standard());

  @ParameterizedTest
  @CsvSource({
    "wild/2, ''",
    "Giveaway, giveaway",
    "Crazyhouse 960, Crazyhouse + Chess960",
    "atomic chess960, Atomic + Chess960"
  })
  void otherProgramsNamesAreKnown(String tag, String name) {
    assertEquals(name, KNOWING.variant(tag).orElseThrow().variantName().orElse(""));
  }

  @Test
  void suicideIsRefusedWithItsReason() {
    String message =
        assertThrows(IllegalArgumentException.class, () -> KNOWING.variant("suicide")).getMessage();
    assertTrue(message.contains("stalemate"), message);
  }

  @Test
  void changedStandardPiecesAreMarkedAndReadOnlyUnderSuchRules() {
    RuleSet wazir = KNOWING.with(PieceType.KNIGHT, Betza.parse("NW"));
    Map.of(wazir, "Custom", wazir.with(Variants.ATOMIC), "Atomic + Custom")
        .forEach(
            (rules, tag) -> {
              PgnGame game = PgnGame.of(Game.of(rules, rules.initialPosition()));
              String text = PgnWriter.format(game);
              assertTrue(text.contains("[Variant \"" + tag + "\"]"), text);
              assertEquals(game, PgnReader.parse(rules, text));
              assertEquals(rules, PgnReader.parse(wazir, text).rules());
              assertThrows(IllegalArgumentException.class, () -> PgnReader.parse(KNOWING, text));
            });
    assertTrue(KNOWING.with(Variants.ATOMIC).with(PieceType.KNIGHT, Betza.parse("NW")).isCustom());
  }

  @Test
  void variantsAndAddedPiecesAreNotCustom() {
    PieceType added = PieceType.of('A', "archbishop");
    RuleSet base = RuleSet.chess960().with(added, Betza.parse("BN")).promotingTo(added);
    assertFalse(base.isCustom());
    for (RuleChange change : Iterables.concat(Variants.all(), Conditions.all())) {
      assertFalse(RuleSet.standard().with(change).isCustom(), change.name());
    }
    assertFalse(base.with(Variants.CRAZYHOUSE).isCustom());
  }

  @Test
  void anAntichessFenMayHaveMarksThatMeanNothing() {
    RuleSet antichess = RuleSet.standard().with(Variants.ANTICHESS);
    assertEquals(
        antichess.initialPosition(),
        Fen.parse(antichess, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQK~BNR w KQkq - 0 1"));
  }
}
