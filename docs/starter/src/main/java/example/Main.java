package example;

import dev.rookery.core.Game;
import dev.rookery.notation.AsciiBoard;
import dev.rookery.notation.Fen;
import dev.rookery.notation.San;
import dev.rookery.rules.RuleSet;
import java.util.List;

/** Plays a few moves of chess with the new piece and the new rule. */
public final class Main {
  public static final RuleSet RULES =
      RuleSet.standard()
          .with(Wanderer.TYPE, new Wanderer())
          .promotingTo(Wanderer.TYPE)
          .with(new BareKingLoses());

  public static void main(String[] args) {
    Game game = Game.of(RULES, Fen.parse(RULES, "4k3/1p6/8/8/8/8/8/W3K3 w - - 0 1"));
    for (String move : List.of("Wb1", "b5", "Wxb5")) {
      game = game.play(San.parse(game, move));
      System.out.println(move + "\n" + AsciiBoard.format(game.position().board()));
    }
    System.out.println("The game has ended: " + game.outcome().orElseThrow());
  }
}
