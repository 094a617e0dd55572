package example;

import dev.rookery.core.Board;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;

final class Main {
  public static void main(String[] args) {
    String answer =
        Violation.of(Reason.PINNED, "pinned", SquareSet.of(Square.C3)).squares()
            + " "
            + Board.empty().pieces();
    if (!answer.equals("[c3] {}")) {
      throw new AssertionError(answer);
    }
  }
}
