package dev.rookery.puzzles.internal.targets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.notation.Fen;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Conditions;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Targets that prune too little still give right answers, so only these tests would miss them. */
class TargetSearchTest {
  private static final RuleSet RULES = RuleSet.standard();
  private static final long PLENTY = 1 << 28;

  private static TargetSearch.Attempt find(
      String fen, int plies, long bytes, long mostSteps, Runnable poll) {
    Position start = Fen.parse(fen);
    Color attacker = plies % 2 == 1 ? start.turn() : start.turn().opposite();
    return TargetSearch.of(RULES, start, attacker, false, bytes)
        .orElseThrow()
        .find(start, (plies + 1) / 2, plies / 2, mostSteps, poll);
  }

  /**
   * Returns the mates at the end of the lines that the targets allow, and counts the positions on
   * the way.
   */
  private static long mates(Position position, int plies, Targets targets, AtomicLong visited) {
    visited.incrementAndGet();
    if (plies == 0) {
      return RULES.winner(position).isPresent() ? 1 : 0;
    }
    long mates = 0;
    for (Ply ply : RULES.legalPlies(position)) {
      Targets left = targets.after(ply);
      mates += left.isEmpty() ? 0 : mates(ply.after(), plies - 1, left, visited);
    }
    return mates;
  }

  /** The budgets are what the search takes now. One that does better should lower them. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   8/7k/5K2/1P6/1p6/P7/8/8 w | 5 | 2 | 116 | 7
   7R/8/8/8/p7/2K5/kP6/8 w | 5 | 220 | 696 | 2389
   r3k3/8/8/1PpP4/7B/8/8/4K2R w Kq c6 | 3 | 0 | 267 | 1
   8/2p5/3N4/8/k7/8/8/R3K3 b Q | 6 | 3 | 2694 | 693
   r3k3/5p2/5PP1/6pQ/5p2/8/7P/4K2R b Kq | 3 | 0 | 149 | 1
   k7/8/1K6/8/8/2N5/8/2b4R w | 3 | 55 | 93 | 371
   8/n4B2/3pp3/5P2/8/3p4/2k5/4K1NR w K | 5 | 3 | 3404 | 556
   1kN5/8/8/4Kp2/8/7R/5r2/8 b | 4 | 1 | 331 | 8
   k7/1p6/3K4/8/4P3/8/8/8 b | 8 | 10 | 473 | 250
   rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq | 4 | 8 | 2209 | 9387
   """)
  void everyMateIsKeptAndLittleElse(
      String fen, int plies, long mates, long mostSteps, long mostPositions) {
    TargetSearch.Attempt attempt = find(fen, plies, PLENTY, PLENTY, () -> {});
    AtomicLong visited = new AtomicLong();
    assertEquals(mates, mates(Fen.parse(fen), plies, attempt.targets(), visited));
    assertTrue(
        attempt.steps() <= mostSteps && visited.get() <= mostPositions,
        attempt.steps() + " steps, " + visited + " positions");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    a pawn is blocked          | k7/p1K5/7p/P7/7P/8/8/8 w     | 3
    a pawn loses its capture   | k7/p1K5/PP6/8/8/8/8/8 w      | 3
    a piece is pinned          | k1n5/8/1K6/8/8/8/8/7R w      | 3
    a guard is uncovered       | k7/8/8/1N6/8/8/8/1R2K2R w    | 3
    a piece is captured        | k7/2K5/8/8/8/8/1P1p4/3Q4 b   | 4
    """)
  void everyStalemateIsKept(String theme, String fen, int plies) {
    Position start = Fen.parse(fen);
    Targets targets =
        TargetSearch.of(RULES, start, Color.WHITE, true, PLENTY)
            .orElseThrow()
            .find(start, (plies + 1) / 2, plies / 2, PLENTY, () -> {})
            .targets();
    long all = stalemates(start, plies, Targets.UNKNOWN);
    assertTrue(all > 0 && targets.isKnown(), theme);
    assertEquals(all, stalemates(start, plies, targets), theme);
  }

  private static long stalemates(Position position, int plies, Targets targets) {
    if (plies == 0) {
      return RULES.legalMoveCount(position) == 0 && !RULES.isCheck(position) ? 1 : 0;
    }
    long count = 0;
    for (Ply ply : RULES.legalPlies(position)) {
      Targets left = targets.after(ply);
      count += left.isEmpty() ? 0 : stalemates(ply.after(), plies - 1, left);
    }
    return count;
  }

  @Test
  void fewerMovesReachFewerMates() {
    Targets targets = find("8/7k/5K2/1P6/1p6/P7/8/8 w", 5, PLENTY, PLENTY, () -> {}).targets();
    assertEquals(
        List.of(false, true),
        List.of(targets.within(3, 2).isEmpty(), targets.within(2, 2).isEmpty()));
  }

  @Test
  void workStopsAtEitherLimitAndCanBeStoppedOnTheWay() {
    String fen = "8/2p5/3N4/8/k7/8/8/R3K3 b Q";
    AtomicLong polls = new AtomicLong();
    long steps = find(fen, 8, PLENTY, PLENTY, polls::incrementAndGet).steps();
    assertTrue(polls.get() > 0 && polls.get() == steps / 1024, polls + " in " + steps);
    assertTrue(find(fen, 8, PLENTY, steps, () -> {}).targets().isKnown());
    assertFalse(find(fen, 8, PLENTY, steps - 1, () -> {}).targets().isKnown());
    assertFalse(find(fen, 8, 1000, PLENTY, () -> {}).targets().isKnown());
  }

  @Test
  void thereIsNoTargetSearchWhereItsBoundsWouldNotHold() {
    Position start = RULES.initialPosition();
    for (RuleSet rules :
        List.of(
            RULES.with(Conditions.CIRCE),
            RULES.with(PieceType.QUEEN, Catalog.GRASSHOPPER),
            RULES.with(PieceType.ROOK, Betza.parse("DDHH")),
            RULES.withRoyals(PieceType.KING, PieceType.KNIGHT),
            RULES.withRoyals(Color.WHITE, PieceType.QUEEN),
            RULES.withPromotions(Color.BLACK, List.of()))) {
      assertEquals(
          Optional.empty(),
          TargetSearch.of(rules, start, Color.WHITE, false, PLENTY),
          rules::toString);
    }
  }
}
