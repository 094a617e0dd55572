package dev.rookery.rules.laws;

import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A2;
import static dev.rookery.core.Square.A8;
import static dev.rookery.core.Square.B1;
import static dev.rookery.core.Square.B2;
import static dev.rookery.core.Square.B7;
import static dev.rookery.core.Square.C3;
import static dev.rookery.core.Square.C4;
import static dev.rookery.core.Square.C8;
import static dev.rookery.core.Square.D5;
import static dev.rookery.core.Square.E7;
import static dev.rookery.core.Square.E8;
import static dev.rookery.core.Square.F1;
import static dev.rookery.core.Square.F2;
import static dev.rookery.core.Square.G1;
import static dev.rookery.core.Square.H1;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.core.Violation;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Fens;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.internal.checks.RulesLaw;
import dev.rookery.rules.laws.internal.checks.TestedRules;
import dev.rookery.rules.variants.Changes;
import dev.rookery.rules.variants.Conditions;
import dev.rookery.rules.variants.Variants;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every law passes right rules, and says in its own words what each kind of wrong rules did. */
class EachLawTest {
  private static final RuleSet RIGHT = RuleSet.standard();
  private static final RuleSet HOUSE = RIGHT.with(Variants.CRAZYHOUSE);
  private static final Position BUSY = Fens.parse("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 4 9");
  private static final Position MATE = Fens.parse("R3k3/8/4K3/8/8/8/8/8 b - - 150 99");
  private static final Position STALEMATE = Fens.parse("k7/2Q5/8/8/8/8/8/4K3 b");
  private static final Position IN_HAND = Fens.parse(HOUSE, "4k3/8/8/8/8/8/P7/4K3[N] w");
  private static final Piece KNIGHT = Piece.of(Color.WHITE, PieceType.KNIGHT);

  private record Laws(Rules rules, Rules reference) implements OrthodoxLaws, ReferenceLaws {}

  private static void assertBlames(
      BiConsumer<Laws, Position> law, Position position, Rules wrong, String words) {
    RuleSet right = wrong.parts().contains(Part.POCKETS) ? HOUSE : RIGHT;
    law.accept(new Laws(right, right), position);
    String message =
        assertThrows(AssertionError.class, () -> law.accept(new Laws(wrong, right), position))
            .getMessage();
    assertTrue(message.contains(words), message);
  }

  private static Rules playing(UnaryOperator<Position> mistake) {
    return Tampering.<Position>answer(RIGHT, "play", (position, next) -> mistake.apply(next));
  }

  private static Rules saying(String method, Object answer) {
    return Tampering.answer(RIGHT, method, (position, right) -> answer);
  }

  private static Rules alsoAllowing(Move extra) {
    return Tampering.method(
        RIGHT, "isLegal", (position, move) -> move.equals(extra) || RIGHT.isLegal(position, move));
  }

  @Test
  void listing() {
    Rules twice =
        Tampering.<List<Move>>answer(
            RIGHT,
            "legalMoves",
            (position, moves) -> ImmutableList.copyOf(Iterables.concat(moves, moves)));
    assertBlames(Laws::listsEachMoveOnce, BUSY, twice, "The count is");
    assertBlames(
        Laws::listsEachMoveOnce,
        BUSY,
        Tampering.<Integer>answer(twice, "legalMoveCount", (position, count) -> 2 * count),
        "The count is");
  }

  @Test
  void judging() {
    assertBlames(
        Laws::judgesOneMoveAsItLists,
        BUSY,
        saying("isLegal", false),
        "is listed, but judged illegal.");
    for (Move extra :
        List.of(
            Move.of(B7, A8, PieceType.KING),
            Move.of(B7, C8, PieceType.QUEEN),
            Move.of(E8, E7),
            Move.of(B1, B2))) {
      assertBlames(
          Laws::judgesOneMoveAsItLists,
          BUSY,
          alsoAllowing(extra),
          extra + " is judged legal, but not listed.");
    }
  }

  @Test
  void dropping() {
    assertBlames(
        Laws::judgesDropsAsItLists,
        IN_HAND,
        Tampering.answer(HOUSE, "isLegal", (position, right) -> true),
        "is judged legal, but not listed.");
    assertBlames(
        Laws::judgesDropsAsItLists,
        IN_HAND.with(Part.POCKETS, Pockets.empty()),
        Tampering.misreading(
            HOUSE, position -> position.with(Part.POCKETS, Pockets.of(List.of(KNIGHT)))),
        "drops a piece that is not in hand.");
    assertBlames(
        Laws::judgesDropsAsItLists,
        IN_HAND,
        Tampering.misreading(HOUSE, position -> position.withBoard(position.board().without(A2))),
        "N@a2 drops onto a piece.");
    assertBlames(
        Laws::judgesDropsAsItLists,
        IN_HAND,
        Tampering.<Position>answer(
            HOUSE, "play", (position, next) -> next.with(Part.POCKETS, position.get(Part.POCKETS))),
        "should take the white knight out of the pocket.");
  }

  @Test
  void refusing() {
    Violation no = Violation.of(Reason.of("no"), "no", List.of());
    assertBlames(
        Laws::aRefusalHasAReason,
        BUSY,
        saying("whyIllegal", Optional.empty()),
        "is not listed, but no reason is given.");
    assertBlames(
        Laws::aRefusalHasAReason,
        BUSY,
        saying("whyIllegal", Optional.of(no)),
        "is listed, but has a reason against it: no");
    assertBlames(
        Laws::aRefusalHasAReason,
        BUSY,
        Tampering.<Optional<Violation>>answer(
            RIGHT,
            "whyIllegal",
            (position, why) -> why.map(each -> Violation.of(each.reason(), " ", List.of()))),
        "no reason is given.");
    assertBlames(
        Laws::aRefusalHasAReason,
        BUSY,
        Tampering.method(RIGHT, "play", (position, move) -> position),
        "where it should throw.");
    assertBlames(
        Laws::aRefusalHasAReason,
        BUSY,
        Tampering.method(
            RIGHT,
            "play",
            (position, move) -> {
              throw new IllegalMoveException(no);
            }),
        "but play throws no.");
    assertBlames(
        Laws::aRefusalHasAReason,
        BUSY,
        saying("tryPlay", Optional.of(BUSY)),
        "is refused, but tryPlay plays it.");
  }

  @Test
  void playing() {
    assertBlames(
        Laws::everyWayOfPlayingAgrees,
        BUSY,
        Tampering.<List<Ply>>answer(RIGHT, "legalPlies", (position, plies) -> Lists.reverse(plies)),
        "should be the legal moves in their order.");
    assertBlames(
        Laws::everyWayOfPlayingAgrees,
        BUSY,
        playing(next -> next.next().build()),
        "but its ply to");
    assertBlames(
        Laws::everyWayOfPlayingAgrees,
        BUSY,
        saying("tryPlay", Optional.empty()),
        "but not by tryPlay.");
    assertBlames(
        Laws::legalMovesLeadToValidPositions,
        BUSY,
        playing(next -> next.withTurn(Color.WHITE)),
        "should pass the turn");
    assertBlames(
        Laws::legalMovesLeadToValidPositions,
        BUSY,
        playing(next -> next.withBoard(next.board().without(E8))),
        "should lead to a valid position");
  }

  @Test
  void rightsAndCaptures() {
    assertBlames(
        Laws::rightsNeverComeBackAndFitTheBoard,
        STALEMATE.withTurn(Color.WHITE),
        playing(next -> next.withCastlingRooks(SquareSet.of(H1))),
        "gives a right to castle with [h1]");
    assertBlames(
        Laws::rightsNeverComeBackAndFitTheBoard,
        BUSY,
        Tampering.<Position>answer(
            RIGHT, "play", (position, next) -> next.withCastlingRooks(position.castlingRooks())),
        "should end the right to castle");
    assertBlames(
        Laws::whatIsCapturedIsWhatLeftTheBoard,
        BUSY,
        saying("capturedBy", ImmutableList.of()),
        "is said to capture []");
    assertBlames(
        Laws::whatIsCapturedIsWhatLeftTheBoard,
        BUSY,
        saying("capturedBy", ImmutableList.of(KNIGHT)),
        "is said to capture [white knight]");
    assertBlames(
        Laws::whatIsCapturedIsWhatLeftTheBoard,
        IN_HAND,
        Tampering.method(
            HOUSE,
            "play",
            (position, move) -> move.dropped().isPresent() ? position : HOUSE.play(position, move)),
        "is said to capture []");
    assertBlames(
        Laws::enPassantTakesItsVictim,
        BUSY,
        playing(
            next -> next.withBoard(next.board().with(D5, Piece.of(Color.BLACK, PieceType.PAWN)))),
        "e5d6 is a capture en passant, and should remove the pawn on d5.");
  }

  @Test
  void outcomes() {
    BiConsumer<Laws, Position> law = Laws::theOutcomeAgreesWithTheMoves;
    assertBlames(law, BUSY, saying("isCheck", true), "isCheck is true, but the checkers");
    assertBlames(
        law, MATE, saying("checkers", SquareSet.of(E8)), "should be enemy pieces, are [e8].");
    assertBlames(
        law,
        STALEMATE,
        saying("outcome", Optional.empty()),
        "The outcome is none, but the side to move is not in check, with 0 legal moves.");
    assertBlames(
        law,
        STALEMATE,
        saying("outcome", Optional.of(Outcome.CHECKMATE)),
        "The outcome is checkmate, but the side to move is not in check");
    for (Outcome draw :
        List.of(Outcome.STALEMATE, Outcome.SEVENTY_FIVE_MOVES, Outcome.INSUFFICIENT_MATERIAL)) {
      assertBlames(
          law,
          MATE,
          Tampering.<Optional<Outcome>>answer(
              RIGHT,
              "outcome",
              (position, end) -> end.map(each -> each.equals(Outcome.CHECKMATE) ? draw : each)),
          "The outcome is " + draw + ", but the side to move is in check, with 0 legal moves.");
    }
    Position mateInOne = Fens.parse("4k3/R7/4K3/8/8/8/8/8 w - - 150 99");
    assertBlames(
        law,
        mateInOne.toBuilder().halfmoveClock(149).build(),
        saying("outcome", Optional.of(Outcome.SEVENTY_FIVE_MOVES)),
        "The outcome is seventy-five-moves, but the side");
    assertBlames(
        law,
        mateInOne,
        saying("outcome", Optional.of(Outcome.INSUFFICIENT_MATERIAL)),
        "a7a8 ends the game with a winner");
    assertBlames(
        law,
        MATE,
        saying("winner", Optional.empty()),
        "The outcome is checkmate, but the winner is none.");
  }

  @Test
  void symmetries() {
    Rules idleBlack =
        Tampering.<List<Move>>answer(
            RIGHT,
            "legalMoves",
            (position, moves) -> position.turn() == Color.WHITE ? moves : List.of());
    assertBlames(Laws::blackIsWhiteTurnedRound, BUSY, idleBlack, "is legal on the first board, so");
    assertBlames(
        Laws::blackIsWhiteTurnedRound,
        BUSY.withoutEnPassant().withTurn(Color.BLACK),
        idleBlack,
        "is legal on the second board, so");
    Rules blackNeverCastles =
        Tampering.misreading(
            RIGHT,
            position ->
                position.withCastlingRooks(
                    position.castlingRooks().intersection(SquareSet.of(A1, H1))));
    assertBlames(
        Laws::hasTheMirrorsItClaims,
        BUSY,
        blackNeverCastles,
        "mirrored top to bottom, with the colours swapped:");
    Rules lateOnTheEdge =
        Tampering.<Optional<Outcome>>answer(
            RIGHT,
            "outcome",
            (position, end) -> position.board().occupied().contains(A8) ? Optional.empty() : end);
    assertBlames(
        Laws::hasTheMirrorsItClaims,
        STALEMATE,
        lateOnTheEdge,
        "The outcome is none on the first board, but ");
  }

  private static final class Odd extends Part<Integer> {
    private final int drift;

    Odd(int drift) {
      super("odd", 0);
      this.drift = drift;
    }

    @Override
    public Integer parse(Rules rules, String text) {
      return 0;
    }

    @Override
    public Integer withColorsSwapped(Integer value) {
      return value + drift;
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1, 'odd should be 1 again, not 3.'",
    "0, 'odd is written as 1, which reads back as 0.'"
  })
  void parts(int drift, String words) {
    record Having(Set<Part<?>> parts) implements RuleChange {}
    Odd odd = new Odd(drift);
    RuleSet rules = RIGHT.with(new Having(Set.of(odd)));
    new Laws(HOUSE, HOUSE).partsSurviveSymmetries(IN_HAND);
    String message =
        assertThrows(
                AssertionError.class,
                () -> new Laws(rules, rules).partsSurviveSymmetries(BUSY.with(odd, 1)))
            .getMessage();
    assertTrue(message.contains(words), message);
  }

  @Test
  void orthodoxy() {
    assertBlames(
        Laws::theClocksRunAsUsual,
        BUSY,
        playing(next -> next.toBuilder().halfmoveClock(7).build()),
        "should leave the clocks at");
    assertBlames(
        Laws::theClocksRunAsUsual,
        BUSY,
        playing(next -> next.toBuilder().fullmoveNumber(5).build()),
        "should leave the clocks at");
    assertBlames(
        Laws::aMoveDoesNothingElse,
        BUSY,
        playing(next -> next.withBoard(next.board().with(C4, KNIGHT))),
        "should leave ");
    assertBlames(
        Laws::aMoveDoesNothingElse,
        BUSY,
        playing(next -> next.withCastlingRooks(SquareSet.of())),
        "should leave the rights to castle with");
    for (UnaryOperator<Board> mistake :
        List.<UnaryOperator<Board>>of(board -> board.without(F1), board -> board.move(F1, F2))) {
      assertBlames(
          Laws::aMoveDoesNothingElse,
          BUSY,
          playing(
              next ->
                  next.board().squares(PieceType.KING).contains(G1)
                      ? next.withBoard(mistake.apply(next.board()))
                      : next),
          "e1h1 castles, and should only move two pieces");
    }
  }

  @Test
  void agreement() {
    assertBlames(
        Laws::hasTheMovesOfTheReference,
        BUSY,
        Tampering.misreading(RIGHT, Position::withoutEnPassant),
        "e5d6 should be legal, but is not listed.");
    assertBlames(
        Laws::hasTheResultsOfTheReference,
        BUSY,
        playing(next -> next.withEnPassant(C3)),
        "should lead to");
    assertBlames(
        Laws::hasTheResultsOfTheReference,
        Fens.parse("4k3/8/8/8/1p6/8/P7/4K3 w"),
        playing(Position::withoutEnPassant),
        "a2a4 should lead to");
    assertBlames(
        Laws::hasTheChecksOfTheReference,
        MATE,
        saying("checkers", SquareSet.of()),
        "The checkers should be [a8], not [].");
    assertBlames(
        Laws::hasTheOutcomesOfTheReference,
        MATE,
        Tampering.<Optional<Outcome>>answer(
            RIGHT,
            "outcome",
            (position, end) -> end.filter(each -> !each.equals(Outcome.CHECKMATE))),
        "The outcome should be checkmate (white wins), not none.");
  }

  @Test
  void anEnPassantSquareThatCannotBeUsedMayBeKept() {
    Laws laws = new Laws(new Mailbox(Mailbox.Kind.STANDARD, Set.of()), RIGHT);
    assertDoesNotThrow(() -> laws.hasTheResultsOfTheReference(RIGHT.initialPosition()));
  }

  @ParameterizedTest
  @CsvSource({
    "Circe, 3k4/8/2b5/8/4R3/8/8/4K3 b",
    "Atomic, r3k3/1P6/8/3pP3/8/8/8/R3K3 w Qq d6",
    "Atomic + Crazyhouse, 4k3/1p6/8/8/8/8/8/1R2K3[P] w",
    "Antichess, 8/8/8/8/8/8/8/Rr6 w"
  })
  void aVariantsOwnDoingsBreakNoLaw(String name, String fen) {
    Rules rules = Conditions.knownTo(Variants.knownTo(RIGHT)).variant(name).orElseThrow();
    for (RulesLaw law : RulesLaw.OF_ANY_RULES) {
      assertEquals(
          Optional.empty(),
          law.counterexample(TestedRules.of(rules, rules), Fens.parse(rules, fen)));
    }
  }

  @Test
  void aCounterexampleKeepsOnlyWhatItNeeds() {
    Position position = Fens.parse(HOUSE, "r3k2r/8/8/3pP3/8/2Q~5/8/R3K2R[Nn] w KQkq d6 4 9");
    assertBlames(
        Laws::listsEachMoveOnce,
        position,
        Tampering.answer(HOUSE, "legalMoveCount", (any, count) -> 0),
        "\n1 . . . . K . . .\n  a b c d e f g h\nFEN: 4k3/8/8/8/8/8/8/4K3 w - - 0 1");
  }

  @Test
  void aReportNamesTheLawsThatDoNotApply() {
    Function<Rules, String> skipped =
        rules ->
            Arrays.stream(RulesLaw.values())
                .flatMap(law -> law.whySkipped(TestedRules.of(rules, rules)).stream())
                .map(why -> why.replace("these rules ", ""))
                .toList()
                .toString();
    assertEquals("[]", skipped.apply(HOUSE));
    assertEquals(
        "[have no pockets, have no pockets, have no castling, have no en passant, have no parts]",
        skipped.apply(RIGHT.withoutCastling().withEnPassantSquares(SquareSet.of())));
    assertEquals(
        "[have no pockets, have no pockets, have no parts, claim no mirror (see RuleChange.keeps)]",
        skipped.apply(RIGHT.with(PieceType.KNIGHT, Betza.parse("lhN"))));
  }

  @Test
  void theReferenceSaysWhichSymmetriesHold() {
    assertEquals(
        List.of(true, false),
        Stream.of(RIGHT, RIGHT.with(Variants.HORDE))
            .map(reference -> new Laws(RIGHT, reference).keeps(Symmetry.HALF_TURN, true))
            .toList());
    assertEquals(
        List.of(300, 1000, 5000),
        Stream.of(
                RulesLaw.A_REFUSAL_HAS_A_REASON,
                RulesLaw.LISTS_EACH_MOVE_ONCE,
                RulesLaw.HAS_THE_MOVES_OF_THE_REFERENCE)
            .map(RulesLaw::tries)
            .toList());
  }

  @Test
  void theClockMayEndAGameThatIsNotMate() {
    Laws laws = new Laws(saying("outcome", Optional.of(Outcome.SEVENTY_FIVE_MOVES)), RIGHT);
    for (String fen :
        List.of("k7/2Q5/8/8/8/8/8/4K3 b - - 150 99", "k7/8/8/8/8/8/8/R3K3 b - - 150 99")) {
      assertDoesNotThrow(() -> laws.theOutcomeAgreesWithTheMoves(Fens.parse(fen)), fen);
    }
  }

  @Test
  void onlyACaptureUnderAnEffectWithATallyMayGiveARight() {
    Position position = Fens.parse("4k3/8/8/8/8/8/8/n1R1K2R w");
    for (RuleSet reference : List.of(RIGHT.with(Conditions.CIRCE), RIGHT.with(Changes.BLAST))) {
      boolean isCirce = reference.changes().contains(Conditions.CIRCE);
      Rules wrong =
          Tampering.<Position>answer(
              reference,
              "play",
              (before, next) ->
                  next.board().squares(PieceType.KNIGHT).contains(A1) == isCirce
                      ? next.withCastlingRooks(SquareSet.of(H1))
                      : next);
      assertThrows(
          AssertionError.class,
          () -> new Laws(wrong, reference).rightsNeverComeBackAndFitTheBoard(position));
    }
  }

  @Test
  void aPieceMayBeDestroyedAsItIsDropped() {
    record Quicksand() implements RuleChange.Effect {
      @Override
      public Board affect(Ply ply) {
        return ply.after().board().without(C4);
      }
    }
    RuleSet rules = HOUSE.with(new Quicksand());
    assertDoesNotThrow(() -> new Laws(rules, rules).whatIsCapturedIsWhatLeftTheBoard(IN_HAND));
  }

  @Test
  void aGameThatDoesNotReplayIsBlamedThoughItsRulesHaveSettledDown() {
    AtomicInteger calls = new AtomicInteger();
    Rules once =
        playing(
            next ->
                calls.incrementAndGet() == 1 ? next.toBuilder().halfmoveClock(9).build() : next);
    Game game = Game.of(once).play(Move.of(A2, Square.A3));
    String message =
        assertThrows(
                AssertionError.class, () -> new Laws(once, RIGHT).undoAndReplayRestoresAGame(game))
            .getMessage();
    assertTrue(message.contains("a2a3 led to "), message);
    Game right = Game.of(RIGHT).play(Move.of(A2, Square.A3));
    assertDoesNotThrow(() -> new Laws(RIGHT, RIGHT).undoAndReplayRestoresAGame(right));
  }

  @Test
  void piecesThatOnlyFailTogetherAreTakenOffTogether() {
    Rules even =
        Tampering.<Integer>answer(
            RIGHT,
            "legalMoveCount",
            (position, count) -> position.board().occupied().size() % 2 == 0 ? 0 : count);
    assertBlames(
        Laws::listsEachMoveOnce,
        Fens.parse("4k3/pp6/8/8/8/8/8/4K3 w"),
        even,
        "FEN: 4k3/8/8/8/8/8/8/4K3 ");
  }
}
