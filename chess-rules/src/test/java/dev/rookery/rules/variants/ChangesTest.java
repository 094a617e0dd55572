package dev.rookery.rules.variants;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Fens;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** The small changes, used alone as a variant's author would. */
class ChangesTest {
  private static final RuleSet STANDARD = RuleSet.standard();
  private static final SquareSet FIRST = BoardSize.STANDARD.rank(1, WHITE);
  private static final SquareSet LAST = BoardSize.STANDARD.rank(8, WHITE);

  private static String ending(RuleSet rules, String fen) {
    Position position = Fens.parse(rules, fen);
    return rules
        .outcome(position)
        .map(end -> end + " " + end.winner(position).map(Color::toString).orElse("drawn"))
        .orElse("none");
  }

  private static String symmetries(RuleChange change) {
    RuleSet rules = STANDARD.with(change);
    return (rules.keeps(Symmetry.FILE_MIRROR, false) ? "files " : "")
        + (rules.keeps(Symmetry.RANK_MIRROR, true) ? "ranks " : "")
        + (rules.keeps(Symmetry.HALF_TURN, true) ? "turn" : "");
  }

  @Test
  void aGoalIsWonByWhoeverGetsThere() {
    RuleSet rules = STANDARD.with(Changes.goal(PieceType.ROOK, LAST, FIRST));
    assertEquals("none", ending(rules, "N7/4k3/8/8/8/8/4K3/R7 b"));
    assertEquals("goal white", ending(rules, "R7/4k3/8/8/8/8/4K3/8 b"));
    assertEquals("goal black", ending(rules, "8/4k3/8/8/8/8/4K3/r7 b"));
    assertEquals("goal white", ending(rules, "R7/4k3/8/8/8/8/4K3/r7 b"));
  }

  @Test
  void aGoalMayBeForOneSideAndNeedSeveralPieces() {
    assertEquals(
        "goal black",
        ending(STANDARD.with(Changes.goal(BLACK, Set.of(), FIRST, 2)), "8/8/8/8/8/8/4K3/n6k w"));
    assertEquals(
        "none",
        ending(STANDARD.with(Changes.goal(BLACK, Set.of(), FIRST, 2)), "8/8/8/8/8/8/8/N3K2k w"));
    assertEquals(
        "goal white",
        ending(STANDARD.with(Changes.goal(WHITE, Set.of(), FIRST, 1)), "k7/8/8/8/8/8/8/K7 b"));
  }

  @Test
  void extinctionCountsWhatIsInHand() {
    RuleSet house = STANDARD.with(Variants.CRAZYHOUSE);
    RuleSet bare = house.with(Changes.extinction(Changes.Result.LOSS, Set.of(), 2));
    assertEquals("extinction white", ending(bare, "k7/8/8/8/8/8/8/KR6[Pn] b"));
    assertEquals("none", ending(bare, "k7/8/8/8/8/8/8/KR6[Pnn] b"));
    RuleSet noRooks =
        house.with(Changes.extinction(Changes.Result.DRAW, Set.of(PieceType.ROOK), 0));
    assertEquals("extinction drawn", ending(noRooks, "k7/8/8/8/8/8/8/KR6[] b"));
    assertEquals("none", ending(noRooks, "k7/8/8/8/8/8/8/KR6[r] b"));
  }

  @Test
  void mateAndStalemateEachTakeOneResult() {
    RuleSet rules =
        STANDARD
            .with(Changes.checkmate(Changes.Result.DRAW))
            .with(Changes.stalemate(Changes.Result.WIN));
    assertEquals(Optional.of("Checkmate draw + Stalemate win"), rules.variantName());
    assertEquals("checkmate drawn", ending(rules, "R3k3/8/4K3/8/8/8/8/8 b"));
    assertEquals("stalemate black", ending(rules, "k7/2Q5/8/8/8/8/8/4K3 b"));
    RuleChange win = Changes.checkmate(Changes.Result.WIN);
    String error = assertThrows(IllegalArgumentException.class, () -> rules.with(win)).getMessage();
    assertTrue(error.contains("two different results"), error);
    assertThrows(
        IllegalArgumentException.class, () -> Changes.extinction(Changes.Result.WIN, Set.of(), -1));
  }

  @Test
  void aChangeWithSquaresKeepsTheSymmetriesOfThoseSquares() {
    assertEquals("files ranks turn", symmetries(Changes.goal(PieceType.ROOK, LAST, FIRST)));
    assertEquals(
        "ranks ",
        symmetries(Changes.goal(PieceType.ROOK, SquareSet.of(Square.A8), SquareSet.of(Square.A1))));
    assertEquals("files ", symmetries(Changes.goal(WHITE, Set.of(), LAST, 2)));
    assertEquals(
        "turn", symmetries(Changes.drops(SquareSet.of(Square.A8), SquareSet.of(Square.H1))));
    assertEquals("", symmetries(Changes.drops(LAST, SquareSet.of(Square.H1))));
    assertEquals("ranks ", symmetries(Conditions.ANDERNACH));
    assertEquals("ranks ", symmetries(Conditions.ANTICIRCE));
  }

  @Test
  void whatIsBlownUpGoesToTheOtherSidesPocket() {
    RuleSet rules = STANDARD.with(Changes.BLAST).with(Changes.CAPTURES_TO_HAND);
    assertEquals(
        "4k3/8/8/8/8/8/8/4K3[QNr] b - - 0 1",
        Fens.format(
            rules,
            rules.play(
                Fens.parse(rules, "nq2k3/8/8/8/8/8/8/R3K3 w"), Move.of(Square.A1, Square.A8))));
  }

  @Test
  void aPowerIsNamedAndSaysWhyItForbids() {
    RuleSet rules =
        STANDARD.with(Powers.iron(PieceType.KNIGHT)).with(Powers.locust(PieceType.ROOK));
    Position position = Fens.parse("b3k3/8/8/8/8/8/8/R1n1K3 w");
    assertEquals(Optional.of("Iron knight + Locust rook"), rules.variantName());
    String iron = rules.whyIllegal(position, Move.of(Square.A1, Square.C1)).orElseThrow().message();
    assertTrue(iron.contains("c1") && iron.contains("iron"), iron);
    String locust =
        rules.whyIllegal(position, Move.of(Square.A1, Square.A8)).orElseThrow().message();
    assertTrue(locust.contains("a8") && locust.contains("empty square"), locust);
  }

  @Test
  void aChangeThatSaysLittleStillHasANameAndARefusal() {
    record Never() implements RuleChange.Filter, RuleChange.Capture {
      @Override
      public Predicate<Ply> allowed(Turn turn) {
        return ply -> false;
      }

      @Override
      public Optional<Square> landing(
          RuleSet rules, Board board, Square from, Square victim, Square landing) {
        return Optional.empty();
      }
    }
    RuleSet rules = STANDARD.with(new Never());
    Position position = Fens.parse("b3k3/8/8/8/8/8/8/R3K3 w");
    assertEquals(
        "Never does not allow this move",
        rules.whyIllegal(position, Move.of(Square.A1, Square.A2)).orElseThrow().message());
    assertTrue(
        rules
            .whyIllegal(position, Move.of(Square.A1, Square.A8))
            .orElseThrow()
            .message()
            .endsWith(": Never does not allow it"));
    assertFalse(
        rules.keeps(Symmetry.IDENTITY, false) || rules.hasInsufficientMaterial(position, BLACK));
    assertEquals("Unnamed", new RuleChange() {}.name());
  }
}
