package example;

import dev.rookery.core.Game;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.MovementReport;

final class Main {
  public static void main(String[] args) {
    String answer =
        Game.of(RuleSet.standard()).legalMoves().size()
            + " "
            + MovementReport.of(Catalog.CAMEL).failures();
    if (!answer.equals("20 {}")) {
      throw new AssertionError(answer);
    }
  }
}
