package dev.rookery.rules.laws.internal.checks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.reflect.Reflection;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Square;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Movement;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrapAroundCheckTest {
  /** The kit trusts a pattern, so each is hidden behind a movement of a user's own. */
  private static Movement own(MovePattern pattern) {
    return Reflection.newProxy(
        Movement.class, (proxy, method, args) -> method.invoke(pattern, args));
  }

  private static PieceTrial trial(MovePattern pattern, Square from) {
    return TestedPiece.of(own(pattern)).on(Board.empty(), from, Color.WHITE);
  }

  private static MovePattern step(int files, int ranks) {
    return MovePattern.leap(Math.abs(files), Math.abs(ranks)).toward(Direction.of(files, ranks));
  }

  @ParameterizedTest
  @CsvSource({
    "1, 1, -7, 2, H3, A5",
    "1, 1, -7, 1, H3, A4",
    "1, 2, 1, -6, C8, D2",
    "-1, -1, 7, 6, A1, H7",
    "2, 1, -6, -7, G8, A1",
    "1, 1, -7, 3, H3,",
    "1, 1, -6, 1, H3,",
    "1, 2, 1, -5, C8,",
    "4, 0, -4, 0, H3,"
  })
  void aLongLeapIsAWrapOnlyIfItIsAShortStepReadAcrossTheEdge(
      int nearFiles, int nearRanks, int farFiles, int farRanks, Square from, Square wrapped) {
    assertEquals(
        Optional.ofNullable(wrapped),
        WrapAroundCheck.find(trial(step(nearFiles, nearRanks).or(step(farFiles, farRanks)), from)));
  }

  @Test
  void theFarEndOfARideIsNoWrap() {
    assertEquals(
        Optional.empty(),
        WrapAroundCheck.find(trial(Catalog.LANCE.or(MovePattern.KING), Square.A1)));
  }

  @Test
  void theFailureNamesTheSquare() {
    String message =
        MovementLaw.DOES_NOT_WRAP_ROUND_THE_EDGE
            .counterexample(trial(step(1, 0).or(step(-7, 0)), Square.H3))
            .orElseThrow();
    assertTrue(message.contains("The white piece on h3 reaches a3 by leaving the board"), message);
  }
}
