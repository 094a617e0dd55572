package dev.rookery.puzzles.internal.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Lists;
import dev.rookery.core.Color;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.notation.Fen;
import dev.rookery.puzzles.internal.targets.TargetSearch;
import dev.rookery.puzzles.internal.targets.Targets;
import dev.rookery.puzzles.solver.Stipulation;
import dev.rookery.rules.RuleSet;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {
  private final Search search = new Search(RuleSet.standard(), false, 1 << 14);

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
        OptionalInt.of(2), new ForcedPlay(search, 3, false, false).lengthFrom(position, 3));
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

  @ParameterizedTest
  @CsvSource({
    "h#3, 6, '[1, 3, 5]', 3, black",
    "h#2.5, 5, '[2, 4]', 3, white",
    "hs#2, 3, '[0, 2]', 2, white",
    "ser-#4, 4, [], 4, white",
    "ser-h#4, 5, [1], 1, black"
  })
  void aScheduleSaysWhoMovesHowOften(
      String text, int plies, String setPlies, int movesOfLastMover, String last) {
    Stipulation stipulation = Stipulation.parse(text);
    Schedule schedule = schedule(stipulation);
    assertEquals(
        List.of(plies, setPlies, movesOfLastMover, last),
        List.of(
            schedule.plies(stipulation.moves()),
            schedule.pliesOfSetPlay().toString(),
            schedule.movesOfLastMover(plies),
            schedule.lastMover(Color.WHITE, plies).toString()));
  }

  @ParameterizedTest
  @CsvSource({"h#2.5, true", "h#2, false", "h=3, true", "hs#3, false"})
  void targetsAreWorkedOutOnlyForLongHelpPlay(String text, boolean areKnown) {
    Stipulation stipulation = Stipulation.parse(text);
    Schedule schedule = schedule(stipulation);
    Search own = new Search(RuleSet.standard(), text.contains("="), 1 << 14);
    Position start = Fen.parse("8/7k/5K2/1P6/1p6/P7/8/8 w");
    int plies = schedule.plies(stipulation.moves());
    Optional<TargetSearch> targetSearch =
        LinePlay.targetSearchFor(own, schedule, start, plies, 1 << 24);
    LinePlay play = new LinePlay(own, schedule, targetSearch);
    assertEquals(
        List.of(areKnown, areKnown, false),
        List.of(
            targetSearch.isPresent(),
            play.targets(start, plies).isKnown(),
            play.targets(start, 4).isKnown()));
  }

  @Test
  void linesThatWereCountedAreRemembered() {
    Position start = Fen.parse("8/8/8/5p2/8/5NR1/5K2/7k b");
    assertEquals(
        9,
        new LinePlay(search, schedule(Stipulation.parse("h#2")), Optional.empty())
            .count(start, 4, Targets.UNKNOWN));
    assertEquals(9, search.table.get(search.table.key(start, 4)));
  }

  private static Schedule schedule(Stipulation stipulation) {
    String text = stipulation.toString();
    return new Schedule(
        stipulation.moves(),
        stipulation.hasHalfMove(),
        stipulation.kind().isSeries(),
        text.matches(".*h[#=].*") ? 1 : 0,
        text.matches(".*s[#=].*"));
  }
}
