package dev.rookery.rules.laws;

import static com.google.common.base.Preconditions.checkState;
import static dev.rookery.core.Square.A8;
import static dev.rookery.core.Square.H8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.reflect.Reflection;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Outcome;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.Fens;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import dev.rookery.rules.variants.Variants;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RulesReportTest {
  private static final PieceType YETI = PieceType.of('Y', "yeti");

  /** Steps onto occupied squares. */
  record Careless() implements Movement {
    @Override
    public SquareSet moves(Board board, Square from, Color side) {
      return attacks(board, from, side);
    }

    @Override
    public SquareSet attacks(Board board, Square from, Color side) {
      return MovePattern.KING.attacks(board, from, side);
    }
  }

  /** Puts the victim back on the capturer's old square, even if no pawn may stand there. */
  record Swap() implements RuleChange.CaptureEffect, RuleChange.Symmetric {
    @Override
    public Board affect(Ply ply) {
      return ply.after().board().with(ply.move().from(), ply.captured().get(0));
    }
  }

  @Test
  @Tag("slow")
  void aReportLeadsWithTheMostBasicFailureAndNamesTheOthers() {
    RulesReport report =
        RulesReport.of(
            RightRulesTest.SMALL
                .with(YETI, new Careless())
                .with(Variants.CRAZYHOUSE)
                .with(new Swap()));
    List<String> broken = report.failures().keySet().asList();
    assertEquals(
        List.of(
            "Y (yeti): moves only to empty squares",
            "legal moves lead to valid positions",
            "no piece is duplicated"),
        broken);
    String text = report.toString();
    assertTrue(text.startsWith("Broken law: moves only to empty squares\nThe "), text);
    assertEquals(1, text.lines().filter(line -> line.startsWith("FEN: ")).count(), text);
    assertTrue(text.endsWith(broken.get(1) + "\n  " + broken.get(2)), text);
  }

  @Test
  void aVictimThatIsBothOnTheBoardAndInHandIsADuplicate() {
    RuleSet house = RuleSet.standard().with(Variants.CRAZYHOUSE);
    Position position = Fens.parse(house, "4k3/8/8/3p4/4P3/8/8/4K3[] w");
    RulesLaws right = () -> house;
    RulesLaws wrong = () -> house.with(new Swap());
    right.noPieceIsDuplicated(position);
    String failure =
        assertThrows(AssertionError.class, () -> wrong.noPieceIsDuplicated(position)).getMessage();
    assertTrue(failure.contains("e4d5 raises the number of pieces"), failure);
  }

  @Test
  void aPropertyPointsToAMoreBasicLawThatIsBrokenToo() {
    RuleSet rules = RuleSet.standard().with(Variants.CRAZYHOUSE).with(new Swap());
    RulesLaws laws = () -> rules;
    Position position = Fens.parse(rules, "4k3/8/8/8/p7/8/8/R3K3[] w");
    String failure =
        assertThrows(AssertionError.class, () -> laws.noPieceIsDuplicated(position)).getMessage();
    assertTrue(failure.endsWith("fix that first: legal moves lead to valid positions."), failure);
  }

  @Test
  void aMovementThatThrowsIsReportedWithItsBoard() {
    Movement fragile =
        Reflection.newProxy(
            Movement.class,
            (proxy, method, args) -> {
              checkState(!Arrays.asList(args).contains(H8), "off the edge");
              return method.invoke(MovePattern.KING, args);
            });
    String text = MovementReport.of(fragile).toString();
    assertTrue(
        text.contains("IllegalStateException: off the edge") && text.contains("FEN: "), text);
    assertFalse(text.contains("If that is intended"), text);
  }

  @Test
  void aReportWithoutFailuresSaysSo() {
    assertEquals("All 7 laws hold.", MovementReport.of(MovePattern.KING).toString());
  }

  @SuppressWarnings(
      "ReferenceEquality") // The two are equal, and only the definition returns itself.
  private static boolean isFast(Rules rules) {
    return ((RuleSet) rules).withoutFastPaths() != rules;
  }

  /** Each change answers one way for the fast implementation, and another for the definition. */
  static Stream<Arguments> twoFacedChanges() {
    RuleChange.Filter filter = turn -> ply -> !isFast(turn.rules());
    RuleChange.Tally tally =
        ply -> ply.after().toBuilder().halfmoveClock(isFast(ply.rules()) ? 0 : 9).build();
    RuleChange.Check check =
        (rules, position, royal, attackers) ->
            isFast(rules) && royal == A8 ? SquareSet.of() : attackers;
    RuleChange.Ending ending =
        turn -> Optional.of(isFast(turn.rules()) ? Outcome.win("fast") : Outcome.win("slow"));
    return Stream.of(
        Arguments.of(filter, "should be legal"),
        Arguments.of(tally, "should lead to"),
        Arguments.of(check, "The checkers should be"),
        Arguments.of(ending, "The outcome should be"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("twoFacedChanges")
  void aDifferenceFromTheDefinitionIsFound(RuleChange change, String difference) {
    RulesLaws laws = () -> RuleSet.standard().with(change);
    Position position = Fens.parse("k7/8/8/8/8/8/8/R3K3 b");
    String failure =
        assertThrows(AssertionError.class, () -> laws.agreesWithTheDefinition(position))
            .getMessage();
    assertTrue(failure.contains(difference), failure);
  }

  @Test
  @Tag("slow")
  void aReportShowsThatTheColoursDifferEvenIfNoSymmetryIsClaimed() {
    record NoRetreat() implements RuleChange.Filter {
      @Override
      public Predicate<Ply> allowed(Turn turn) {
        return ply -> ply.landing().rank() >= ply.move().from().rank();
      }
    }
    RulesReport report = RulesReport.of(RuleSet.standard().with(new NoRetreat()));
    List<String> lines = report.colorDifference().orElseThrow().lines().toList();
    assertEquals(
        "The colours differ, which breaks no law, since NoRetreat does not claim that they are alike.",
        lines.get(0));
    assertEquals(
        "To make that a law, let NoRetreat implement RuleChange.Symmetric",
        lines.get(lines.size() - 1).replaceAll(", or .*", ""));
  }

  @Test
  @Tag("slow")
  void aMutableFieldIsNamedAsTheLikelyCause() {
    class Moody implements RuleChange.Filter {
      int calls;

      @Override
      public Predicate<Ply> allowed(Turn turn) {
        return calls++ % 2 == 0 ? ANY : CAPTURES;
      }
    }
    String failure =
        RulesReport.of(RuleSet.standard().with(new Moody())).failures().values().asList().get(0);
    assertEquals(
        "Moody has the mutable field 'calls'. Rules must keep no state, so that may be the cause. Keep what a game must remember in a Part.",
        failure.substring(failure.lastIndexOf('\n') + 1));
  }
}
