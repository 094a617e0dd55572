package dev.rookery.puzzles.bench;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import dev.rookery.core.PieceType;
import dev.rookery.notation.Fen;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Perft;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Map;

/** Measures perft in standard chess and with added pieces, against Stockfish. */
final class PerftBenchmark {
  private PerftBenchmark() {}

  static void standard() throws Exception {
    double ourTotal = 0;
    double theirTotal = 0;
    for (Count count : List.of(Count.SIXTH, Count.FIFTH, Count.START)) {
      Count.Race race = count.race();
      ourTotal += race.ours();
      theirTotal += race.theirs();
      System.out.printf(
          "%s: %.1f s, Stockfish %.1f s: %.2f times%n",
          count.name(), race.ours(), race.theirs(), race.theirs() / race.ours());
    }
    System.out.printf("together: %.2f times Stockfish%n", theirTotal / ourTotal);
  }

  static void deepCounts() throws Exception {
    Count.Race race = Count.KIWIPETE.race();
    System.out.printf(
        "Kiwipete: %.2f times Stockfish; two threads: %.2f times one%n",
        race.theirs() / race.ours(),
        race.ours() / Stopwatch.median(() -> Count.KIWIPETE.rookery("--threads", "2")));
    for (List<String> row : Rows.of("chess-rules/src/test/resources/perft.tsv")) {
      if (Long.parseLong(row.get(2)) > 5_000_000) {
        new Count(row.get(3), row.get(0), Integer.parseInt(row.get(1)), Long.parseLong(row.get(2)))
            .rookery();
      }
    }
    System.out.println("the vectors too large for the tests all match");
  }

  static void addedPieces() throws Exception {
    Map<String, String> starts =
        ImmutableMap.of(
            "A=BN,C=RN", "rncakbnr", "G=gQ", "rnbgkbgr", "C=mRcpR", "rncqkbcr", "H=NN", "rnbqkhhr");
    for (var start : starts.entrySet()) {
      String fen =
          start.getValue()
              + "/pppppppp/8/8/8/8/PPPPPPPP/"
              + Ascii.toUpperCase(start.getValue())
              + " w KQkq - 0 1";
      RuleSet rules = RuleSet.standard();
      for (String piece : Splitter.on(',').split(start.getKey())) {
        PieceType type = PieceType.of(piece.charAt(0), piece);
        rules = rules.with(type, Betza.parse(piece.substring(2))).promotingTo(type);
      }
      Count count =
          new Count(
              start.getKey(),
              fen,
              6,
              Perft.of(rules).withThreads(2).count(Fen.parse(rules, fen), 6));
      double rate =
          count.nodes()
              / Stopwatch.median(() -> count.rookery("--threads", "1", "--piece", count.name()));
      System.out.printf(
          "%s: %d nodes, %.2f times Stockfish%n",
          count.name(), count.nodes(), rate / Count.baselineRate());
    }
  }
}
