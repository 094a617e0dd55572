package example;

import dev.rookery.notation.PieceLists;
import dev.rookery.puzzles.CapturedMaterial;
import dev.rookery.puzzles.CheckDetection;
import dev.rookery.puzzles.solver.Stipulation;

final class Main {
  public static void main(String[] args) {
    String answer =
        CapturedMaterial.of(PieceLists.parse("P P P P P R B K"))
            + " "
            + CheckDetection.check("D6", "H6")
            + " "
            + Stipulation.parse("#2");
    if (!answer.equals("26 true #2")) {
      throw new AssertionError(answer);
    }
  }
}
