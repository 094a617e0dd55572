package dev.rookery.puzzles;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rookery.core.BoardSize;
import dev.rookery.core.Square;
import dev.rookery.core.Symmetry;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CheckDetectionTest {
  @Test
  void allPairsAgreeWithArithmetic() {

    for (int king = 0; king < 64; king++) {
      for (int queen = 0; queen < 64; queen++) {
        if (king != queen) {
          int files = Math.abs(king % 8 - queen % 8);
          int ranks = Math.abs(king / 8 - queen / 8);
          assertEquals(
              files == 0 || ranks == 0 || files == ranks,
              CheckDetection.check(name(king), name(queen)));
        }
      }
    }
  }

  /** A rook sees 14 squares from each of the 64, and a bishop 560 in all. */
  @Test
  void aQueenGivesCheckIn1456Placements() {
    long checks =
        BoardSize.STANDARD.squares().stream()
            .flatMap(
                king ->
                    BoardSize.STANDARD.squares().stream()
                        .filter(queen -> queen != king && CheckDetection.check(king, queen)))
            .count();
    assertEquals(64 * 14 + 560, checks);
  }

  private static String name(int square) {
    return "" + (char) ('A' + square % 8) + (1 + square / 8);
  }

  @Property(seed = "1")
  void turningTheBoardKeepsCheck(
      @ForAll Square king, @ForAll Square queen, @ForAll Symmetry symmetry) {
    Assume.that(king != queen);
    assertEquals(
        CheckDetection.check(king, queen),
        CheckDetection.check(symmetry.apply(king), symmetry.apply(queen)));
  }
}
