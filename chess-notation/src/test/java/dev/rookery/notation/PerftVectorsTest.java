package dev.rookery.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.rules.FixedSeed;
import dev.rookery.rules.Perft;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.VariantFile;
import dev.rookery.rules.variants.Variants;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Node counts from Fairy-Stockfish, for the variants of a file and for built-in ones. */
class PerftVectorsTest {
  private static final long MOST_NODES = FixedSeed.IS_FULL ? Long.MAX_VALUE : 80_000;

  static Stream<Arguments> counts() throws IOException {
    List<Arguments> counts = new ArrayList<>();
    for (String folder : List.of("captures", "large-boards")) {
      String file = Resources.toString(Resources.getResource(folder + "/samples.ini"), UTF_8);
      RuleSet knowing =
          VariantFile.parse(file, Fen::parse).knownTo(Variants.knownTo(RuleSet.standard()));
      for (String line :
          Iterables.skip(
              Resources.readLines(Resources.getResource(folder + "/perft.tsv"), UTF_8), 1)) {
        List<String> cells = Splitter.on('\t').splitToList(line);
        if (Long.parseLong(cells.get(3)) <= MOST_NODES) {
          counts.add(
              Arguments.of(
                  knowing.variant(cells.get(0)).orElseThrow(),
                  cells.get(1),
                  cells.get(2),
                  cells.get(3)));
        }
      }
    }
    return counts.stream();
  }

  @ParameterizedTest
  @MethodSource("counts")
  void countsMatch(Rules rules, String fen, int depth, long nodes) {
    Position position = fen.equals("start") ? rules.initialPosition() : Fen.parse(rules, fen);
    assertEquals(nodes, Perft.of(rules).count(position, depth));
  }
}
