package dev.rookery.notation;

import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.core.PieceType;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PieceListsTest {
  @Property(seed = "1", tries = 100)
  void whatIsWrittenReadsBack(@ForAll("lists") List<PieceType> pieces) {
    assertEquals(pieces, PieceLists.parse(PieceLists.format(pieces)));
  }

  @Provide
  Arbitrary<List<PieceType>> lists() {
    return Arbitraries.of(PieceType.STANDARD).list().ofMaxSize(20);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "KNP",
        "k n p",
        "King, KNIGHT; pawn",
        "('K', 'N', 'P')",
        "♚♞♟\uFE0E",
        "king\nN\nP"
      })
  void readsLettersSymbolsAndNames(String text) {
    assertEquals(List.of(KING, KNIGHT, PAWN), PieceLists.parse(text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      P P X K     | line 1, column 5: expected one of P N B R Q K, found 'X'
      PPXK        | line 1, column 3: expected one of P N B R Q K, found 'X'
      king wizard | line 1, column 6: expected the name of a piece or one of P N B R Q K, found 'wizard'
      K Q p       | line 1, column 5: expected pieces of one side only, white like the first, found 'p'
      kQ          | line 1, column 2: expected pieces of one side only, black like the first, found 'Q'
      " "         | line 1, column 1: expected a list of pieces, or [] for none, found nothing
      """)
  void saysWhereAndWhy(String text, String message) {
    assertEquals(
        message, assertThrows(NotationException.class, () -> PieceLists.parse(text)).getMessage());
  }

  @Test
  void knowsTheTypesItIsGiven() {
    PieceType amazon = PieceType.of('A', "amazon");
    assertEquals(List.of(amazon, amazon), PieceLists.parse("A amazon", List.of(amazon)));
    var error =
        assertThrows(
            IllegalArgumentException.class,
            () -> PieceLists.parse("A", List.of(amazon, PieceType.of('A', "archbishop"))));
    assertTrue(error.getMessage().matches(".*amazon.*archbishop.*"), error.getMessage());
  }

  @Test
  void readsPairsOfAColourAndALetter() {
    assertEquals(List.of(PAWN, KING), PieceLists.parse("bp bK"));
    assertEquals(List.of(KING), PieceLists.parse("wk"));
    assertEquals(List.of(PieceType.BISHOP, KING), PieceLists.parse("bk"));
    assertEquals(
        "wk", assertThrows(NotationException.class, () -> PieceLists.parse("bp wk")).found());
    assertEquals(
        "bx", assertThrows(NotationException.class, () -> PieceLists.parse("bp bx")).found());
  }
}
