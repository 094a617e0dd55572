package example;

import dev.rookery.notation.AsciiBoard;
import dev.rookery.notation.Diagram;
import dev.rookery.notation.Svg;
import dev.rookery.notation.pgn.PgnResult;

final class Main {
  public static void main(String[] args) {
    String answer =
        Svg.format(Diagram.of(AsciiBoard.parse("8/8/8/8/8/8/8/R7"))).contains("white rook on a1")
            + " "
            + PgnResult.DRAW;
    if (!answer.equals("true 1/2-1/2")) {
      throw new AssertionError(answer);
    }
  }
}
