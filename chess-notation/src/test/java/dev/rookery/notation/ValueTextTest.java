package dev.rookery.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.rookery.rules.RuleSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValueTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Move      | Nf3        | line 1, column 1: expected a move such as e2e4, e7e8q or N@f3, found 'Nf3'
      Move      | N@f3q      | line 1, column 1: expected a move such as e2e4, e7e8q or N@f3, found 'N@f3q'
      Move      | e7e8z      | line 1, column 5: expected one of P N B R Q K, found 'z'
      Move      | b1c3,E@b1  | line 1, column 6: expected one of P N B R Q K, found 'E'
      Piece     | white duck | line 1, column 1: expected one of [pawn, knight, bishop, rook, queen, king], found 'white duck'
      BoardSize | large      | line 1, column 1: expected a size such as 10x8, found 'large'
      BoardSize | 13x8       | line 1, column 1: expected a size such as 10x8, found '13x8'
      Game      | e2e4       | a dev.rookery.core.Game is not stored as text
      """)
  void saysWhatIsWrong(String type, String text, String message) throws ClassNotFoundException {
    Class<?> wanted = Class.forName("dev.rookery.core." + type);
    assertEquals(
        message,
        assertThrows(
                IllegalArgumentException.class,
                () -> ValueText.parse(RuleSet.standard(), wanted, text))
            .getMessage());
  }
}
