package dev.rookery.rules.internal.legality;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.notation.Fen;
import dev.rookery.notation.Uci;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.Internals;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import dev.rookery.rules.variants.Conditions;
import dev.rookery.rules.variants.Variants;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A fast path that is never taken gives right answers, so only these tests would miss it. */
class FastPathsAreTakenTest {
  private static final RuleSet KNOWING =
      Conditions.knownTo(
          Variants.knownTo(
              RuleSet.standard().with(PieceType.of('A', "archbishop"), Catalog.ARCHBISHOP)));

  private static RuleSet rules(String variant) {
    return (RuleSet) KNOWING.variant(variant).orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   standard   | r3k3/8/8/8/8/8/P7/RN2K3 w Qq   | b1c3 | true  | true
   standard   | r3k3/8/8/8/8/8/P7/RN2K3 w Qq   | a2a4 | true  | true
   standard   | r3k3/8/8/8/8/8/P7/RN2K3 w Qq   | e1e2 | true  | false
   standard   | 4k3/8/8/8/8/8/8/R3K3 w         | e1e2 | true  | true
   standard   | 4k3/8/8/8/8/8/8/R3K3 w         | a1a8 | true  | true
   standard   | 4k3/8/8/8/1p6/8/P7/4K3 w       | a2a4 | true  | false
   standard   | 4k3/8/8/8/8/1p6/P7/4K3 w       | a2a3 | true  | true
   standard   | 4k3/p7/8/1P6/8/8/8/4K3 b       | a7a5 | true  | false
   standard   | 4k3/8/8/pP6/8/8/8/4K3 w - a6   | b5b6 | false | false
   standard   | 4k3/8/8/pP6/8/8/8/4K3 w - a6   | e1e2 | true  | true
   standard   | 4k3/8/8/8/8/8/8/A3K3 w         | a1b3 | false | true
   crazyhouse | 4k3/8/8/8/8/8/8/R3K3[N] w      | a1a2 | true  | true
   crazyhouse | 4k3/8/8/8/8/8/8/R~3K3[N] w     | a1a2 | true  | false
   atomic     | 4k3/8/8/n7/8/8/8/R3K3 w        | a1a2 | false | true
   atomic     | 4k3/8/8/n7/8/8/8/R3K3 w        | a1a5 | false | false
   patrol     | 4k3/8/8/8/8/8/8/R3K3 w         | a1a2 | false | false
   koth       | 4k3/8/8/8/8/8/8/R3K3 w         | a1a2 | false | true
   """)
  void anOrdinaryMoveIsJudgedAndMadeTheShortWay(
      String variant, String fen, String uci, boolean isJudged, boolean isMade) {
    RuleSet rules = rules(variant);
    Position position = Fen.parse(rules, fen);
    Move move = Uci.parse(rules, position, uci);
    OrdinaryMoves ordinary = Internals.referee(rules).ordinary;
    assertEquals(
        List.of(isJudged, isMade),
        List.of(
            ordinary.canJudge(position, move),
            ordinary.canMake(position, move.from().index(), move.to().index())));
  }

  @ParameterizedTest
  @CsvSource({"4k3/8/8/8/8/8/8/r3K3 w, true", "4k3/8/8/8/8/8/1r6/r3K3 w, false"})
  void theMasksShowAKingsStepOutOfCheck(String fen, boolean isShown) {
    assertEquals(
        isShown, Internals.referee(KNOWING).candidates.generator().showsAKingsStep(Fen.parse(fen)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "8/8/8/4k3/8/8/PPPPPPPP/RNBQK3 w",
        "rnbqk3/pppppppp/8/8/4K3/8/8/8 b",
        "8/8/4k3/8/8/4N3/8/K3R3 w",
        "8/8/8/4k3/8/1n3n2/2P1P3/K7 w",
        "8/8/4k3/8/8/8/1A6/K7 w"
      })
  void onlyChecksAreTriedAsChecksWhereNothingSpecialCanHappen(String fen) {
    Position position = Fen.parse(KNOWING, fen);
    assertEquals(
        Set.copyOf(KNOWING.checkingMoves(position)),
        Set.copyOf(
            Lists.transform(Internals.referee(KNOWING).pliesThatMayCheck(position), Ply::move)));
  }

  @Test
  void aCaptureEffectIsAskedOnlyAboutCaptures() {
    record Watching(List<Move> asked) implements RuleChange.CaptureEffect {
      @Override
      public Board affect(Ply ply) {
        asked.add(ply.move());
        return ply.after().board();
      }
    }
    List<Move> asked = new ArrayList<>();
    assertEquals(
        12, KNOWING.with(new Watching(asked)).legalMoveCount(Fen.parse("4k3/8/8/n7/8/8/8/R3K3 w")));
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
        3, KNOWING.with(new Watching(asked)).legalMoveCount(Fen.parse("k7/8/8/8/8/8/8/K7 w")));
    assertEquals(3, asked.size());
  }
}
