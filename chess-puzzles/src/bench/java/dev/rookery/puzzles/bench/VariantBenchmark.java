package dev.rookery.puzzles.bench;

import com.google.common.collect.ObjectArrays;
import com.google.common.math.Quantiles;
import dev.rookery.notation.Fen;
import dev.rookery.rules.Perft;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.VariantFile;
import dev.rookery.rules.variants.Variants;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;

/** Measures perft from each variant's start, against Stockfish's rate in standard chess. */
final class VariantBenchmark {
  private static final String SAMPLES = "chess-rules/src/fixtures/resources/variants/samples.ini";

  /** A count shorter than this would measure little but start-up and compilation. */
  private static final long FEWEST_NODES = 200_000_000;

  private VariantBenchmark() {}

  static void builtIn() throws Exception {
    for (RuleChange variant : Variants.all()) {
      RuleSet rules = RuleSet.standard().with(variant);
      if (!rules.initialPosition().size().isLarge()) {
        double unused = measure(rules, "--variant", variant.name());
      }
    }
  }

  /** Runs the four large games and Stockfish in turn. */
  static void largeBoards() throws Exception {
    List<Count> counts =
        List.of(
            new Count("capablanca", "start", 6, 1015802437L),
            new Count("grand", "start", 5, 959883584L),
            new Count("xiangqi", "start", 5, 133312995L),
            new Count("shogi", "start", 6, 547581517L));
    List<Callable<Double>> rivals = new ArrayList<>();
    counts.forEach(
        count -> rivals.add(() -> count.rookery("--variant", count.name(), "--threads=1")));
    rivals.add(Count.START::stockfish);
    double[] seconds = Stopwatch.medians(3, rivals);
    double baselineRate = Count.START.nodes() / seconds[counts.size()];
    for (int i = 0; i < counts.size(); i++) {
      report(counts.get(i), seconds[i], baselineRate);
    }
  }

  static void samples() throws Exception {
    VariantFile file = VariantFile.parse(Files.readString(Path.of(SAMPLES)), Fen::parse);
    List<Double> ratios = new ArrayList<>();
    for (String name : file.names()) {
      ratios.add(measure(file.rules(name), "--variants", SAMPLES, "--variant", name));
    }
    System.out.printf(
        "median %.2f, least %.2f%n", Quantiles.median().compute(ratios), Collections.min(ratios));
  }

  /** One run of the whole process, at the first depth that is long enough. */
  private static double measure(RuleSet rules, String... options) throws Exception {
    int depth = 0;
    long nodes = 0;
    while (nodes < FEWEST_NODES) {
      nodes = Perft.of(rules).withThreads(2).count(rules.initialPosition(), ++depth);
    }
    Count count = new Count(rules.variantName().orElseThrow(), "start", depth, nodes);
    double seconds = count.rookery(ObjectArrays.concat(options, "--threads=1"));
    return report(count, seconds, Count.baselineRate());
  }

  private static double report(Count count, double seconds, double baselineRate) {
    double ratio = count.nodes() / seconds / baselineRate;
    System.out.printf(
        "%s, depth %d: %.1f s, %.3f times Stockfish%n",
        count.name(), count.depth(), seconds, ratio);
    return ratio;
  }
}
