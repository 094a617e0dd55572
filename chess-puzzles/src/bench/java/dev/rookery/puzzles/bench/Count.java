package dev.rookery.puzzles.bench;

import com.google.common.collect.ObjectArrays;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Map;

/** A perft count, which either program can be timed on. */
record Count(String name, String fen, int depth, long nodes) {
  static final Count START =
      new Count("start", RuleSet.standard().initialPosition().toString(), 7, 3195901860L);
  static final Count KIWIPETE =
      new Count(
          "Kiwipete",
          "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
          6,
          8031647685L);
  static final Count FIFTH =
      new Count(
          "position 5",
          "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
          6,
          3048196529L);
  static final Count SIXTH =
      new Count(
          "position 6",
          "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
          5,
          164075551L);

  /** The median seconds of each program. */
  record Race(double ours, double theirs) {}

  /** Measures Stockfish's nodes a second from the start, anew, since a machine's speed drifts. */
  static double baselineRate() throws Exception {
    return START.nodes / START.stockfish();
  }

  /** Times Rookery on one thread, taking turns with Stockfish. */
  Race race() throws Exception {
    double[] times =
        Stopwatch.medians(3, List.of(this::stockfish, () -> rookery("--threads", "1")));
    return new Race(times[1], times[0]);
  }

  double rookery(String... options) throws Exception {
    return Stopwatch.rookery(
        nodes + "\n",
        ObjectArrays.concat(new String[] {"perft", fen, "" + depth}, options, String.class));
  }

  double stockfish() throws Exception {
    String script = "position fen " + fen + "\ngo perft " + depth + "\nquit\n";
    return Stopwatch.seconds(
        "Nodes searched: " + nodes, script, Map.of(), List.of(Stopwatch.peer("stockfish")));
  }
}
