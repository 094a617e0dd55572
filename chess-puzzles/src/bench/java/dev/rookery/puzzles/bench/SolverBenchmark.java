package dev.rookery.puzzles.bench;

import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Measures the solver and the endgame tables on one thread, against Stockfish's time for position
 * 5.
 */
final class SolverBenchmark {
  private SolverBenchmark() {}

  static void report() throws Exception {
    eightProblems();
    inOneProcess("long-helpmates");
    inOneProcess("help-stalemates");
  }

  static void endgame() throws Exception {
    List<String> command = List.of("./chess", "endgame", "KQvKR", "--threads", "1", "--json");
    print(
        "KQvKR in a 256 MB heap",
        Stopwatch.median(
            () ->
                Stopwatch.seconds(
                    "\"wins\":8863768", "", Map.of("JAVA_TOOL_OPTIONS", "-Xmx256m"), command)));
  }

  private static void eightProblems() throws Exception {
    double total = 0;
    for (List<String> row : Rows.of("chess-puzzles/src/bench/resources/problems-bench.tsv")) {
      List<String> args =
          new ArrayList<>(List.of("solve", row.get(0), row.get(2), "--threads", "1"));
      args.addAll(row.get(1).equals("-") ? List.of() : List.of("--piece", row.get(1)));
      double seconds =
          Stopwatch.median(() -> Stopwatch.rookery(row.get(0) + ": ", args.toArray(String[]::new)));
      System.out.printf("%s, %s: %.2f s%n", row.get(0), row.get(4), seconds);
      total += seconds;
      args.add("--json");
      Stopwatch.rookery(asJson(row.get(3)), args.toArray(String[]::new));
    }
    print("all eight, a process each", total);
  }

  private static void inOneProcess(String name) throws Exception {
    StringBuilder file = new StringBuilder();
    List<List<String>> rows = Rows.of("chess-puzzles/src/test/resources/" + name + ".tsv");
    for (List<String> row : rows) {
      String forsyth =
          row.get(1).substring(0, row.get(1).indexOf(' ')).replace('N', 'S').replace('n', 's');
      file.append("NextProblem Stipulation %s Forsyth %s\n".formatted(row.get(0), forsyth));
    }
    List<String> command = List.of("./chess", "solve", "--file", "-", "--threads", "1", "--json");
    double[] times = new double[rows.size()];
    // Each run checks the lines of another row.
    for (int i = 0; i < times.length; i++) {
      times[i] =
          Stopwatch.seconds(asJson(rows.get(i).get(3)), file + "EndProblem", Map.of(), command);
    }
    print(name + ", in one process", Quantiles.median().compute(times));
  }

  private static String asJson(String lines) {
    return "[[\"" + lines.replace(",", "\",\"").replace(" ", "\"],[\"") + "\"]]";
  }

  private static void print(String what, double seconds) throws Exception {
    double baseline = Count.FIFTH.stockfish();
    System.out.printf(
        "%s: %.1f s, %.3f of the baseline's %.1f s%n", what, seconds, seconds / baseline, baseline);
  }
}
