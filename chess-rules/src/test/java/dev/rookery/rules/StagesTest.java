package dev.rookery.rules;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.Square.A7;
import static dev.rookery.core.Square.D1;
import static dev.rookery.core.Square.D8;
import static dev.rookery.core.Square.E1;
import static dev.rookery.core.Square.E2;
import static dev.rookery.core.Square.E4;
import static dev.rookery.core.Square.F1;
import static dev.rookery.core.Square.F2;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.core.Counts;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Part;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.variants.Variants;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the stages of a rule change are shown, and how a stage that misbehaves is refused. */
class StagesTest {
  private static final RuleSet STANDARD = RuleSet.standard();
  private static final Position START = STANDARD.initialPosition();
  private static final Move E2_E4 = Move.of(E2, E4);

  static List<RuleSet> fastAndPlain() {
    return List.of(STANDARD, STANDARD.withoutFastPaths());
  }

  @ParameterizedTest
  @MethodSource("fastAndPlain")
  void safetyIsJudgedAfterTheTallies(RuleSet plain) {
    RuleSet rules = plain.with(new RandomRules.RestAfterCapture());
    Position resting = rules.play(Fens.parse("3r2k1/8/8/8/8/8/8/3BK3 b"), Move.of(D8, D1));
    assertFalse(rules.isCheck(resting));
    assertEquals(
        Set.of(Move.of(E1, D1), Move.of(E1, E2), Move.of(E1, F2)),
        Set.copyOf(rules.legalMoves(resting)));
    assertEquals(
        Reason.INTO_CHECK, rules.whyIllegal(resting, Move.of(E1, F1)).orElseThrow().reason());
  }

  @ParameterizedTest
  @MethodSource("fastAndPlain")
  void aTallyMayChangeNeitherTheTurnNorTheBoard(RuleSet plain) {
    record Again() implements RuleChange.Tally {
      @Override
      public Position tally(Ply ply) {
        return ply.after().withTurn(ply.mover());
      }
    }
    record Thief() implements RuleChange.Tally {
      @Override
      public Position tally(Ply ply) {
        return ply.after().withBoard(ply.after().board().without(A7));
      }
    }
    assertRefused(
        "Again changes the side to move", () -> plain.with(new Again()).play(START, E2_E4));
    assertRefused("Thief changes the board", () -> plain.with(new Thief()).play(START, E2_E4));
  }

  record AsksInItsTest() implements RuleChange.Filter {
    @Override
    public Predicate<Ply> allowed(Turn turn) {
      return ply -> turn.rules().isLegal(turn.position(), ply.move());
    }
  }

  record AsksForTheMoves() implements RuleChange.Filter {
    @Override
    public Predicate<Ply> allowed(Turn turn) {
      return turn.rules().legalMoves(turn.position()).size() > 1 ? ANY : CAPTURES;
    }
  }

  record AsksForTheOutcome() implements RuleChange.Ending {
    @Override
    public Optional<Outcome> outcome(Turn turn) {
      return turn.rules().outcome(turn.position());
    }
  }

  record AsksWhatCanMove() implements RuleChange.Paralysis {
    @Override
    public SquareSet paralysed(RuleSet rules, Position position) {
      return SquareSet.of(rules.legalMoves(position).get(0).from());
    }
  }

  @ParameterizedTest
  @MethodSource("fastAndPlain")
  void aChangeThatAsksTheRulesAboutItselfIsNamed(RuleSet plain) {
    // This case comes first, so that coverage tools instrument the exception on a shallow stack.
    RuleChange.Filter overflowing =
        turn -> {
          throw new StackOverflowError();
        };
    assertRefused("has overflowed the stack", () -> plain.with(overflowing).legalMoves(START));
    for (RuleChange change :
        List.of(
            new AsksInItsTest(),
            new AsksForTheMoves(),
            new AsksForTheOutcome(),
            new AsksWhatCanMove())) {
      // The stages of antichess are on the stack too, but are not to blame.
      for (RuleSet rules :
          List.of(plain.with(change), plain.with(Variants.ANTICHESS).with(change))) {
        assertRefused(change.name() + " asks", () -> rules.legalMoves(START));
        assertRefused("Turn.moves", () -> rules.isLegal(START, E2_E4));
      }
    }
    assertEquals(20, plain.with(Variants.ANTICHESS).legalMoveCount(START));
  }

  @ParameterizedTest
  @MethodSource("fastAndPlain")
  void aTallyMayCountTheReplies(RuleSet plain) {
    Part<Counts> replies = Part.counter("replies", 0);
    RuleChange.Tally mobility =
        ply -> ply.after().with(replies, Counts.of(ply.rules().legalMoveCount(ply.after()), 0));
    assertEquals(20, plain.with(mobility).play(START, E2_E4).get(replies).get(WHITE));
  }

  private static void assertRefused(String words, Executable call) {
    String message = assertThrows(IllegalStateException.class, call).getMessage();
    assertTrue(message.contains(words), message);
  }

  @Test
  void aCaptureEffectIsAskedOnlyAboutCaptures() {
    List<Move> asked = new ArrayList<>();
    RuleChange.CaptureEffect watching =
        ply -> {
          asked.add(ply.move());
          return ply.after().board();
        };
    assertEquals(12, STANDARD.with(watching).legalMoveCount(Fens.parse("4k3/8/8/n7/8/8/8/R3K3 w")));
    assertEquals("[a1a5]", asked.toString());
  }

  @Test
  void countingTheMovesLooksAtNoFilteredMoveTwice() {
    record Watching(List<Move> asked) implements RuleChange.Filter, RuleChange.Ending {
      @Override
      public Predicate<Ply> allowed(Turn turn) {
        return ply -> asked.add(ply.move());
      }

      @Override
      public Optional<Outcome> outcome(Turn turn) {
        return turn.moves().isEmpty() ? Optional.of(Outcome.draw("stuck")) : Optional.empty();
      }
    }
    List<Move> asked = new ArrayList<>();
    assertEquals(
        3, STANDARD.with(new Watching(asked)).legalMoveCount(Fens.parse("k7/8/8/8/8/8/8/K7 w")));
    assertEquals(3, asked.size());
  }
}
