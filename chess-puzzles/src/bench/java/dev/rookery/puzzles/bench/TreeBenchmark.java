package dev.rookery.puzzles.bench;

import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.notation.pgn.PgnCursor;
import dev.rookery.notation.pgn.PgnGame;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Measures an edit deep in a small tree, and in a large one. */
@State(Scope.Thread)
public class TreeBenchmark {
  private static final int DEPTH = 8;

  @Param({"1000", "100000"})
  public int nodes;

  private PgnCursor deep;
  private int edits;

  static void report() throws Exception {
    List<Jmh.Cost> costs = Jmh.run(TreeBenchmark.class, "edit");
    double small = costs.get(0).nanos();
    double large = costs.get(1).nanos();
    System.out.printf(
        "an edit at depth %d: %.0f ns among 1,000 nodes, %.0f ns among 100,000: %.2f times%n",
        DEPTH, small, large, large / small);
  }

  /**
   * Grows a tree with up to five moves in a position, and finds its main line's node at the depth.
   */
  @Setup
  public void grow() {
    Random random = new Random(1);
    PgnGame game = PgnGame.of(Game.of(RuleSet.standard()));
    for (int added = 0; added < nodes; ) {
      PgnCursor node = PgnCursor.of(game);
      while (node.game().plies() < DEPTH + 2 && !node.game().legalMoves().isEmpty()) {
        List<Move> moves = node.game().legalMoves();
        Move move = moves.get(random.nextInt(Math.min(5, moves.size())));
        added += node.child(move).isEmpty() ? 1 : 0;
        node = node.play(move);
      }
      game = node.pgn();
    }
    deep =
        PgnCursor.of(game)
            .nodes()
            .filter(node -> node.game().plies() == DEPTH)
            .findFirst()
            .orElseThrow();
  }

  @Benchmark
  public PgnGame edit() {
    return deep.withNags(List.of(edits++ & 0xFF)).pgn();
  }
}
