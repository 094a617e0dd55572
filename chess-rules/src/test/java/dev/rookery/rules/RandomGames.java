package dev.rookery.rules;

import dev.rookery.core.Game;
import dev.rookery.core.Ply;
import dev.rookery.core.Rules;
import java.util.List;
import java.util.Random;

/** Seeded games of random moves, which need nothing of the rules but their start. */
public final class RandomGames {
  private RandomGames() {}

  /** Captures come more often than chance would have it, so that endings are reached. */
  public static Game play(Rules rules, long seed, int mostPlies) {
    Random random = new Random(seed);
    Game game = Game.of(rules);
    for (List<Ply> plies = rules.legalPlies(game.position());
        !plies.isEmpty() && game.plies() < mostPlies;
        plies = rules.legalPlies(game.position())) {
      Ply ply = plies.get(random.nextInt(plies.size()));
      game = game.play((ply.isCapture() ? ply : plies.get(random.nextInt(plies.size()))).move());
    }
    return game;
  }
}
