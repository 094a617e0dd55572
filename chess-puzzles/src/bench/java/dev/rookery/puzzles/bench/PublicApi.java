package dev.rookery.puzzles.bench;

import static dev.rookery.core.Square.F3;
import static dev.rookery.core.Square.F6;
import static dev.rookery.core.Square.G1;
import static dev.rookery.core.Square.G8;

import com.sun.management.ThreadMXBean;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.rules.RuleSet;
import java.lang.management.ManagementFactory;
import java.util.List;

/** Measures what a library user gets, with nothing but the exported API. */
final class PublicApi {
  /** Each result is kept here, so that the JIT cannot leave out making it. */
  static Position kept;

  private PublicApi() {}

  /** Lists the legal moves and plays each with validation, on the last ply too. */
  static long playEveryLeaf(Rules rules, Position position, int depth) {
    long nodes = 0;
    for (Move move : rules.legalMoves(position)) {
      Position next = rules.play(position, move);
      kept = next;
      nodes += depth == 1 ? 1 : playEveryLeaf(rules, next, depth - 1);
    }
    return nodes;
  }

  static double bytesPerPlay(Rules rules, Position position) {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Move[] moves = rules.legalMoves(position).toArray(new Move[0]);
    int plays = 5_000_000;
    long before = 0;
    for (int round = 0; round < 3; round++) {
      before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < plays; i++) {
        kept = rules.play(position, moves[i % moves.length]);
      }
    }
    return (threads.getCurrentThreadAllocatedBytes() - before) / (double) plays;
  }

  /** Returns the nanoseconds to play a move and ask for the outcome, after so many plies. */
  static double nanosPerMove(int plies) {
    List<Move> shuffle =
        List.of(Move.of(G1, F3), Move.of(G8, F6), Move.of(F3, G1), Move.of(F6, G8));
    Game game = Game.of(RuleSet.standard());
    while (game.plies() < plies) {
      game = game.play(shuffle.get(game.plies() % 4));
    }
    int moves = 1_000_000;
    long started = System.nanoTime();
    for (int i = 0; i < moves; i++) {
      Game next = game.play(shuffle.get(0));
      kept = next.outcome().isPresent() ? next.position() : game.position();
    }
    return (System.nanoTime() - started) / (double) moves;
  }
}
