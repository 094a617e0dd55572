package dev.rookery.rules;

import static dev.rookery.core.Square.E2;
import static dev.rookery.core.Square.E4;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PerftTest {
  private static final long MOST_NODES = 5_000_000;

  static Stream<Arguments> rows() throws IOException {
    return Stream.concat(
        rows("perft.tsv", RuleSet.standard()), rows("perft960.tsv", RuleSet.chess960()));
  }

  private static Stream<Arguments> rows(String file, RuleSet rules) throws IOException {
    return Resources.readLines(Resources.getResource(file), UTF_8).stream()
        .skip(1)
        .map(line -> Splitter.on('\t').splitToList(line))
        .filter(row -> Long.parseLong(row.get(2)) <= MOST_NODES)
        .map(row -> Arguments.of(rules, row.get(0), row.get(1), row.get(2)));
  }

  @ParameterizedTest
  @MethodSource("rows")
  @Tag("slow")
  void countsKnownPositions(RuleSet rules, String fen, int depth, long nodes) {
    assertEquals(
        nodes,
        Perft.of(rules).withThreads(2).count(Game.of(rules, Fens.parse(fen)).position(), depth));
  }

  @Test
  void dividesByFirstMoveAndReportsProgress() {
    RuleSet rules = RuleSet.standard();
    List<Double> progress = new ArrayList<>();
    Perft perft = Perft.of(rules).withProgress(progress::add);
    assertEquals(600, perft.divide(rules.initialPosition(), 3).get(Move.of(E2, E4)));
    assertEquals(
        List.of(400, 1.0 / 400, 1.0), List.of(progress.size(), progress.get(0), progress.get(399)));
    assertEquals(1, perft.count(rules.initialPosition(), 0));
  }

  @Test
  void refusesSenselessSettings() {
    Perft perft = Perft.of(RuleSet.standard());
    Position stalemate = Fens.parse("7k/8/5KQ1/8/8/8/8/8 b");
    assertEquals(0, perft.withThreads(1).count(stalemate, 64));
    var error = assertThrows(IllegalArgumentException.class, () -> perft.count(stalemate, -1));
    assertTrue(error.getMessage().contains("-1"), error.getMessage());
    assertThrows(IllegalArgumentException.class, () -> perft.count(stalemate, 65));
    assertThrows(IllegalArgumentException.class, () -> perft.divide(stalemate, 0));
    assertThrows(IllegalArgumentException.class, () -> perft.withThreads(0));
  }

  @Test
  void canBeInterrupted() {
    RuleSet rules = RuleSet.standard();
    Thread.currentThread().interrupt();
    assertThrows(
        CancellationException.class, () -> Perft.of(rules).count(rules.initialPosition(), 20));
    assertTrue(Thread.interrupted());
  }
}
