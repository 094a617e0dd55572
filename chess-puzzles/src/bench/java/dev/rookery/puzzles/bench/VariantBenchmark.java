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

/** Measures perft from each variant's start, against Stockfish's rate in standard chess. */
final class VariantBenchmark {
  private static final String SAMPLES = "chess-rules/src/fixtures/resources/variants/samples.ini";

  /** A count shorter than this would measure little but start-up and compilation. */
  private static final long FEWEST_NODES = 200_000_000;

  private VariantBenchmark() {}

  static void builtIn() throws Exception {
    for (RuleChange variant : Variants.all()) {
      double unused = measure(RuleSet.standard().with(variant), "--variant", variant.name());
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
    double ratio = nodes / seconds / Count.baselineRate();
    System.out.printf(
        "%s, depth %d: %.1f s, %.2f times Stockfish%n", count.name(), depth, seconds, ratio);
    return ratio;
  }
}
