package dev.rookery.notation;

import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.Square.D6;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.core.Square;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoordinatesTest {
  @Property(seed = "1")
  void whatIsWrittenReadsBack(@ForAll Square square) {
    assertEquals(square, Coordinates.parse(Coordinates.format(square)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"D6", " d6\u00a0", "K=D6,", "[\"D6\",", "queen: d6", "♔ = D6"})
  void passesOverCaptions(String text) {
    assertEquals(D6, Coordinates.parse(text));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "D", "D0", "D10", "I1", "6D", "D6 H6", "X=D6", "K=", "D\u0666"})
  void refusesAnythingElse(String text) {
    assertEquals(
        "a square from a1 to h8",
        assertThrows(NotationException.class, () -> Coordinates.parse(text)).expected());
  }

  @Test
  void readsTheLabel() {
    assertEquals(Optional.of(KING), Coordinates.label("k=D6"));
    assertEquals(Optional.of(QUEEN), Coordinates.label("Queen=D6"));
    assertEquals(Optional.empty(), Coordinates.label("D6"));
    assertEquals(D6, Coordinates.parse("K=D6", KING));
    assertEquals(
        "K=D6",
        assertThrows(NotationException.class, () -> Coordinates.parse("K=D6", QUEEN)).found());
  }

  @Test
  void quotesInputSafely() {
    var error =
        assertThrows(
            NotationException.class, () -> Coordinates.parse("\u001b\u202e" + "x".repeat(99)));
    assertTrue(
        error.getMessage().endsWith("found '\\u001b\\u202e" + "x".repeat(58) + "...'"),
        error.getMessage());
  }
}
