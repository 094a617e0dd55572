package dev.rookery.puzzles.internal.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Lists;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.notation.Fen;
import dev.rookery.puzzles.solver.Stipulation;
import dev.rookery.rules.RuleSet;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SearchTest {
  private final Search search = new Search(RuleSet.standard(), Stipulation.Goal.MATE, 1 << 14);

  @Test
  void movesThatLeaveTheFewestRepliesGoFirst() {
    Position position = Fen.parse("7k/8/8/8/8/8/8/K5R1 w");
    List<Ply> plies =
        search.rules.legalPlies(position).stream()
            .filter(ply -> Set.of("g1b1", "g1h1", "g1g7", "g1g2").contains(ply.move().toString()))
            .toList();
    assertEquals(
        "[g1g2, g1g7, g1h1, g1b1]",
        Lists.transform(search.mostConfiningFirst(plies), Ply::move).toString());
  }

  @Test
  void boundsNarrowAndSurviveTheTable() {
    Bounds unknown = Bounds.unpack(PositionTable.ABSENT);
    assertFalse(unknown.isEnough(60) || unknown.isTooFew(1));
    Bounds known = Bounds.unpack(unknown.with(3, false).with(5, true).pack());
    assertEquals(
        List.of(true, false, false, true),
        List.of(known.isTooFew(3), known.isTooFew(4), known.isEnough(4), known.isEnough(5)));
  }

  @Test
  void whatASearchProvesIsRemembered() {
    Position position = Fen.parse("8/k1P5/8/K1R5/8/8/8/8 w");
    assertEquals(
        OptionalInt.of(2), new ForcedPlay(search, Stipulation.parse("#3")).lengthFrom(position, 3));
    assertEquals(2, Bounds.unpack(search.table.get(search.table.key(position, 0))).succeeds());
  }

  @Test
  void aTaskThatFailsThrowsOnTheCallerAndClosingStopsTheRest() {
    try (Workers workers = new Workers(search, 1, Duration.ofMinutes(1), fraction -> {})) {
      assertThrows(
          ArithmeticException.class, () -> workers.run(() -> Math.negateExact(Integer.MIN_VALUE)));
    }
    assertThrows(Search.Stopped.class, search::checkNotStopped);
  }
}
