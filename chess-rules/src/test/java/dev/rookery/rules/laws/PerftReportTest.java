package dev.rookery.rules.laws;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Maps;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.rules.Fens;
import dev.rookery.rules.Perft;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.internal.checks.PerftComparison;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerftReportTest {
  private static final RuleSet RIGHT = RuleSet.standard();

  /** Returns a program that replays a game and counts under its own rules. */
  private static BiFunction<Game, Integer, Map<String, Long>> program(Rules rules) {
    return (game, depth) -> {
      Position position = game.start();
      for (Move move : game.moves()) {
        position = rules.play(position, move);
      }
      Map<String, Long> counts = new HashMap<>();
      Perft.of(rules)
          .divide(position, depth)
          .forEach((move, count) -> counts.put(move.toString(), count));
      return counts;
    };
  }

  private static PerftComparison comparedWith(
      BiFunction<Game, Integer, Map<String, Long>> program) {
    return new PerftComparison(RIGHT, (game, move) -> move.toString(), program);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   NO_KNIGHT_PROMOTION | 4k3/8/1P5p/8/8/8/7P/4K3 w | 3 | [] [b7b8n] [] 3
   PAWN_CAPTURES_AHEAD | 4k3/8/8/1p6/1P6/8/7P/4K3 w | 1 | [] [] [b4b5] 4
   RIGHT_SURVIVES_THE_KINGS_MOVE | k7/8/8/8/8/p7/P7/4K2R w K | 5 | [e1d1, a8a7, d1e1, a7a6] [] [e1h1] 3
   """)
  void aDifferenceIsFollowedToItsMoveAndShrunk(
      Mistake mistake, String fen, int depth, String expected) {
    PerftComparison comparison =
        comparedWith(program(new Mailbox(Mailbox.Kind.STANDARD, Set.of(mistake))));
    PerftComparison.Difference found =
        comparison.shrink(comparison.find(Game.of(RIGHT, Fens.parse(fen)), depth).orElseThrow());
    assertEquals(
        expected,
        found.game().moves()
            + " "
            + found.missing()
            + " "
            + found.extra()
            + " "
            + found.game().start().board().occupied().size());
  }

  @Test
  void aWrongCountAloneIsADifferenceToo() {
    Game game = Game.of(RIGHT, Fens.parse("k7/8/8/8/8/8/8/K7 w"));
    assertEquals(Optional.empty(), comparedWith(program(RIGHT)).find(game, 2));
    assertEquals(
        Optional.of(new PerftComparison.Difference(game, List.of(), List.of("a1a2"))),
        comparedWith((any, depth) -> Map.of("a1a2", 2L, "a1b1", 1L, "a1b2", 1L)).find(game, 1));
    assertEquals(
        Optional.of(new PerftComparison.Difference(game, List.of(), List.of())),
        comparedWith(
                (each, depth) ->
                    Maps.transformValues(program(RIGHT).apply(each, depth), count -> count * depth))
            .find(game, 2));
  }

  @ParameterizedTest
  @CsvSource({
    "4k3/8/8/3pP3/8/8/8/4K3 w - d6, true",
    "4k3/8/2K5/3pP3/8/8/8/8 w - d6, false",
    "4k3/8/8/8/8/8/8/4K3 w, true",
    "8/8/8/8/8/8/8/4K3 w, false"
  })
  void aProgramIsAskedOnlyAboutWhatPlayCouldLeadTo(String fen, boolean couldArise) {
    assertEquals(couldArise, comparedWith(program(RIGHT)).couldArise(Fens.parse(fen)));
  }

  @Test
  void aReportStopsAtTheFirstDifferenceAndCountsAsDeepAsIsCheap() {
    Rules wrong = RIGHT.withPromotions(List.of(PieceType.QUEEN, PieceType.ROOK, PieceType.BISHOP));
    List<Map.Entry<Position, Integer>> asked = new ArrayList<>();
    PerftReport report =
        PerftReport.of(
            RIGHT,
            (game, move) -> move.toString(),
            (game, depth) -> {
              asked.add(Map.entry(game.position(), depth));
              return program(wrong).apply(game, depth);
            });
    assertEquals(3, report.difference().orElseThrow().position().board().occupied().size());
    assertTrue(report.missing().get(0).endsWith("n") && report.extra().isEmpty(), report::toString);
    assertTrue(report.positions() > 1 && report.positions() < 2000, report::toString);
    for (Map.Entry<Position, Integer> question : asked.subList(0, report.positions())) {
      int most = question.getKey().castlingRooks().isEmpty() ? 3000 : 200_000;
      assertTrue(
          Perft.of(RIGHT).count(question.getKey(), question.getValue()) <= most,
          question::toString);
      assertTrue(question.getValue() >= 3 && question.getValue() <= 5, question::toString);
    }
  }

  @Test
  void theFirstPositionsWithRightsAreCountedDeeperAndImpossibleOnesLeftOut() {
    List<Boolean> areDeep = new ArrayList<>();
    PerftComparison right = comparedWith(program(RIGHT));
    assertThrows(
        CancellationException.class,
        () ->
            PerftReport.of(
                RIGHT,
                (game, move) -> move.toString(),
                (game, depth) -> {
                  assertTrue(right.couldArise(game.position()));
                  if (!game.position().castlingRooks().isEmpty()) {
                    areDeep.add(Perft.of(RIGHT).count(game.position(), depth) > 3000);
                  }
                  if (areDeep.size() > 10) {
                    throw new CancellationException();
                  }
                  return program(RIGHT).apply(game, depth);
                }));
    assertEquals(10, areDeep.indexOf(false));
  }
}
