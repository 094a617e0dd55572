package dev.rookery.puzzles.bench;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Measures Rookery beside its peers, in one run. The arguments are a pattern that picks subjects,
 * and a PGN file to repeat.
 */
public final class Benchmarks {
  private interface Subject {
    void measure() throws Exception;
  }

  private Benchmarks() {}

  public static void main(String[] args) throws Exception {
    Predicate<String> wanted = Pattern.compile(args[0]).asPredicate();
    Stopwatch.rookery("Rookery", "--version");
    ImmutableMap<String, Subject> subjects =
        ImmutableMap.<String, Subject>builder()
            .put("startup", Benchmarks::startUp)
            .put("perft", PerftBenchmark::standard)
            .put("deep", PerftBenchmark::deepCounts)
            .put("fairy", PerftBenchmark::addedPieces)
            .put("variants", VariantBenchmark::builtIn)
            .put("large", VariantBenchmark::largeBoards)
            .put("samples", VariantBenchmark::samples)
            .put("api", ApiBenchmark::report)
            .put("solver", SolverBenchmark::report)
            .put("endgame", SolverBenchmark::endgame)
            .put("trees", TreeBenchmark::report)
            .put("books", BookBenchmark::report)
            .put("pgn", () -> PgnBenchmark.report(Path.of(args[1])))
            .buildOrThrow();
    for (var subject : Maps.filterKeys(subjects, wanted::test).entrySet()) {
      System.out.println("== " + subject.getKey());
      subject.getValue().measure();
    }
  }

  private static void startUp() throws Exception {
    double[] times =
        Stopwatch.medians(
            15,
            List.of(
                () -> Stopwatch.rookery("true", "check", "D6", "H6"),
                () -> Stopwatch.seconds("", "", Map.of(), List.of("java", "-version"))));
    System.out.printf(
        "check %.3f s, java -version %.3f s: %.1f times%n",
        times[0], times[1], times[0] / times[1]);
  }
}
