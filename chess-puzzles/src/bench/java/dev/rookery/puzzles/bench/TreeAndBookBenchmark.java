package dev.rookery.puzzles.bench;

import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Square;
import dev.rookery.notation.book.PolyglotKey;
import dev.rookery.notation.pgn.PgnCursor;
import dev.rookery.notation.pgn.PgnGame;
import dev.rookery.rules.RuleSet;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Measures an edit in a small tree and in a large one, and a look-up in a large book. */
final class TreeAndBookBenchmark {
  private static final int DEPTH = 8;
  private static final int EDITS = 200_000;
  private static final int ENTRIES = 10_000_000;

  private TreeAndBookBenchmark() {}

  static void run() throws Exception {
    PgnCursor small = deepest(1000);
    PgnCursor large = deepest(100_000);
    double[] nanos =
        Stopwatch.medians(5, List.of(() -> nanosPerEdit(small), () -> nanosPerEdit(large)));
    System.out.printf(
        "an edit at depth %d: %.0f ns among 1,000 nodes, %.0f ns among 100,000: %.2f times%n",
        DEPTH, nanos[0], nanos[1], nanos[1] / nanos[0]);
    lookUp();
  }

  /**
   * Grows a tree with up to five moves in a position, and returns its main line's node at the
   * depth.
   */
  private static PgnCursor deepest(int nodes) {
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
    return PgnCursor.of(game)
        .nodes()
        .filter(node -> node.game().plies() == DEPTH)
        .findFirst()
        .orElseThrow();
  }

  private static double nanosPerEdit(PgnCursor start) {
    PgnCursor node = start;
    long started = System.nanoTime();
    for (int i = 0; i < EDITS; i++) {
      node = node.withNags(List.of(i % 256));
    }
    return (System.nanoTime() - started) / (double) EDITS;
  }

  private static void lookUp() throws Exception {
    long wanted = PolyglotKey.of(RuleSet.standard().initialPosition());
    long step = Long.divideUnsigned(-1, ENTRIES);
    Path file = Files.createTempFile("rookery", ".bin");
    try {
      try (DataOutputStream out =
          new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
        for (long i = 0; i < ENTRIES; i++) {
          out.writeLong(wanted % step + i * step);
          out.writeShort(Square.E2.index() << 6 | Square.E4.index());
          out.writeShort(1);
          out.writeInt(0);
        }
      }
      System.out.printf(
          "a look-up among 10 million entries, in a 64 MB heap: %.2f s%n",
          Stopwatch.seconds(
              "e4",
              "",
              Map.of("JAVA_TOOL_OPTIONS", "-Xmx64m"),
              List.of("./chess", "book", file.toString(), "start")));
    } finally {
      Files.delete(file);
    }
  }
}
