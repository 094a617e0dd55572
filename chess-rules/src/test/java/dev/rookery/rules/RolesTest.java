package dev.rookery.rules;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A3;
import static dev.rookery.core.Square.B1;
import static dev.rookery.core.Square.C1;
import static dev.rookery.core.Square.F1;
import static dev.rookery.core.Square.F2;
import static dev.rookery.core.Square.G1;
import static dev.rookery.core.Square.G2;
import static dev.rookery.core.Square.H1;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Counts;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.core.Violation;
import dev.rookery.rules.variants.Changes;
import dev.rookery.rules.variants.Conditions;
import dev.rookery.rules.variants.Variants;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What a rule set says of positions and pieces once its roles, board or changes differ. */
class RolesTest {
  private static final RuleSet STANDARD = RuleSet.standard();
  private static final PieceType STRANGER = PieceType.of('X', "stranger");

  private static String faults(Rules rules, Position position) {
    return rules.validate(position).stream().map(Violation::message).collect(joining("; "));
  }

  @Test
  void partsMustFitTheRulesAndTheBoard() {
    Position kings = Fens.parse("4k3/8/8/8/8/8/8/4K3 w");
    RuleSet house = STANDARD.with(Variants.CRAZYHOUSE);
    RuleSet small = STANDARD.withBoardSize(BoardSize.of(5, 5));
    assertEquals(
        "the board is 8x8, but these rules are for 5x5",
        faults(small, Fens.parse("8/8/8/4k3/8/8/8/4K3 w")));

    assertEquals(
        "these rules have no part called checks-left",
        faults(STANDARD, kings.with(Part.CHECKS_LEFT, Counts.of(1, 1))));
    assertEquals(
        "no promoted piece stands on a1",
        faults(house, kings.with(Part.PROMOTED, SquareSet.of(Square.A1))));
    assertEquals(
        "a white king cannot be in hand",
        faults(
            house,
            kings.with(Part.POCKETS, Pockets.empty().plus(Piece.of(Color.WHITE, PieceType.KING)))));
  }

  @Test
  void aCastlingRightSaysWhatItLacks() {
    Position shifted =
        Fens.parse("4k3/8/8/8/8/8/8/3K3R w").withCastlingRooks(SquareSet.of(Square.H1));
    assertTrue(faults(STANDARD, shifted).contains("needs the king on the e-file"));
    assertTrue(
        faults(STANDARD.withoutCastling(), shifted).contains("these rules have no castling"));
  }

  @Test
  void aPieceMovesOnlyToEmptySquares() {
    Board board = Fens.parse("8/8/8/8/8/p7/8/R1N5 w").board();
    assertEquals(SquareSet.of(Square.A2, Square.B1), STANDARD.moves(board, Square.A1));
  }

  @Test
  void aTypeWithNoMovementIsRefused() {
    Piece stranger = Piece.of(Color.WHITE, STRANGER);
    Board board = Board.empty().with(Square.A1, stranger);
    assertThrows(IllegalArgumentException.class, () -> STANDARD.attacks(board, Square.A1));
    assertThrows(IllegalArgumentException.class, () -> STANDARD.moves(board, Square.A1));
    assertThrows(
        IllegalArgumentException.class, () -> STANDARD.attackers(board, Square.A2, Color.WHITE));
    assertThrows(IllegalArgumentException.class, () -> STANDARD.movement(STRANGER));
    assertThrows(
        IllegalArgumentException.class, () -> STANDARD.withMovement(stranger, MovePattern.KING));
    assertThrows(IllegalArgumentException.class, () -> STANDARD.without(STRANGER));
  }

  @ParameterizedTest
  @CsvSource({
    "Standard, true, true, true",
    "King of the Hill, true, true, true",
    "Atomic, true, true, true",
    "Crazyhouse, true, true, true",
    "Horde, false, false, true",
    "Seirawan, true, true, true",
    "Placement, false, true, false",
    "Minishogi, true, true, true",
    "Racing Kings, false, false, true",
    "Circe, false, true, false",
    "Maximummer, false, false, true"
  })
  void eachVariantKeepsItsOwnSymmetries(
      String name, boolean halfTurn, boolean rankMirror, boolean fileMirror) {
    RuleSet rules =
        (RuleSet) Conditions.knownTo(Variants.knownTo(STANDARD)).variant(name).orElseThrow();
    assertEquals(
        List.of(halfTurn, rankMirror, fileMirror, false),
        List.of(
            rules.keeps(Symmetry.HALF_TURN, true),
            rules.keeps(Symmetry.RANK_MIRROR, true),
            rules.keeps(Symmetry.FILE_MIRROR, false),
            rules.keeps(Symmetry.HALF_TURN, false)));
  }

  @Test
  void aPositionCanRecurAcrossACaptureOnlyWherePiecesComeBack() {
    Position position = Fens.parse("4k3/8/8/8/8/8/8/4K3 w - - 7 9");
    assertEquals(7, STANDARD.with(STRANGER, MovePattern.KING).repetitionWindow(position));
    for (RuleSet rules :
        List.of(
            STANDARD.with(Variants.CRAZYHOUSE),
            STANDARD.with(Conditions.CIRCE),
            STANDARD.withMovement(Piece.of(Color.WHITE, PieceType.PAWN), MovePattern.KING),
            STANDARD.withMovement(Piece.of(Color.BLACK, PieceType.PAWN), MovePattern.KING))) {
      assertEquals(Integer.MAX_VALUE, rules.repetitionWindow(position), rules.toString());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "4k3/8/8/8/8/8/8/4K2R~[] w K, e1h1, 4k3/8/8/8/8/8/8/5R~K1[] b - - 1 1",
    "4k3/8/8/8/8/8/8/N~3K2R[] w K, e1h1, 4k3/8/8/8/8/8/8/N~4RK1[] b - - 1 1"
  })
  void aPromotedMarkFollowsItsPieceInCastling(String fen, String move, String expected) {
    RuleSet rules = STANDARD.with(Variants.CRAZYHOUSE);
    Game game = Game.of(rules, Fens.parse(rules, fen));
    assertEquals(expected, Fens.format(game.play(Moves.parse(game, move))));
  }

  @Test
  void aBlastTakesTheMarksOfItsVictimsAlone() {
    RuleSet rules = STANDARD.with(Variants.CRAZYHOUSE).with(Variants.ATOMIC);
    Position position = Fens.parse(rules, "nq~2k3/8/8/8/8/8/8/R3K1N~1[] w");
    assertEquals(
        SquareSet.of(Square.G1),
        rules.play(position, Move.of(Square.A1, Square.A8)).get(Part.PROMOTED));
  }

  @ParameterizedTest
  @CsvSource({"fmWfcFifmnD, a2a4, true", "fmWfcFfmnD, a2a4, false", "fmWfcFfmnD, h3h5, false"})
  void onlyAFirstMoveCanBeTakenEnPassant(String betza, String move, boolean isOffered) {
    RuleSet rules =
        STANDARD.withMovement(Piece.of(Color.WHITE, PieceType.PAWN), Betza.parse(betza));
    Game game = Game.of(rules, Fens.parse("4k3/8/8/6p1/1p6/7P/P7/4K3 w"));
    assertEquals(isOffered, game.play(Moves.parse(game, move)).position().enPassant().isPresent());
  }

  @Test
  void rolesThatDifferBySideOrByWingBreakThatSymmetry() {
    Function<RuleSet, List<Boolean>> kept =
        rules ->
            List.of(
                rules.keeps(Symmetry.RANK_MIRROR, true), rules.keeps(Symmetry.FILE_MIRROR, false));
    assertEquals(List.of(false, true), kept.apply(STANDARD.withRoyals(Color.WHITE)));
    assertEquals(
        List.of(false, true),
        kept.apply(STANDARD.withPromotions(Color.BLACK, List.of(PieceType.ROOK))));
    assertEquals(
        List.of(false, false),
        kept.apply(STANDARD.withPromotionSquares(Color.BLACK, SquareSet.of(Square.A1))));
    assertEquals(
        List.of(false, false), kept.apply(STANDARD.with(PieceType.KNIGHT, Betza.parse("lhN"))));
    RuleSet noPawns = STANDARD.without(PieceType.PAWN).withBoardSize(BoardSize.of(5, 6));
    assertEquals(List.of(true, true), kept.apply(noPawns));
    assertFalse(noPawns.keeps(Symmetry.QUARTER_TURN, false));
  }

  @Test
  void aPawnMayStandOnItsFirstRankOnlyIfItHasAReasonTo() {
    Position low = Fens.parse("4k3/8/8/8/8/8/8/P3K3 w");
    assertEquals("a pawn cannot stand on a1", faults(STANDARD, low));
    assertEquals("", faults(STANDARD.withDoubleStep(Color.WHITE, SquareSet.of(Square.A1)), low));
    assertEquals("", faults(STANDARD.with(PieceType.PAWN, MovePattern.KING), low));
    assertEquals(
        "these rules have no movement for the pawn on a1",
        faults(STANDARD.without(PieceType.PAWN), low));
  }

  @Test
  void aBackwardFirstMoveIsNotTakenEnPassant() {
    RuleSet rules =
        STANDARD
            .with(PieceType.PAWN, Betza.parse("fmWfcFbcFivmnD"))
            .withDoubleStep(Color.WHITE, SquareSet.of(Square.A4));
    Position position = Fens.parse("4k3/8/1p6/8/Pp6/8/8/4K3 w");
    assertEquals(
        List.of(Optional.of(Square.A5), Optional.empty()),
        Stream.of(Square.A6, Square.A2)
            .map(to -> rules.play(position, Move.of(Square.A4, to)).enPassant())
            .toList());
  }

  @Test
  void anEnPassantSquareStaysOnlyIfTheFiltersLeaveTheCapture() {
    Move step = Move.of(Square.A2, Square.A4);
    RuleSet quiet = STANDARD.with(Changes.NO_CHECKING);
    assertEquals(
        Optional.of(Square.A3),
        quiet.play(Fens.parse("4k3/8/8/8/1p6/8/P7/4K3 w"), step).enPassant());
    assertEquals(
        Optional.empty(), quiet.play(Fens.parse("4k3/8/8/8/1p6/8/PK6/8 w"), step).enPassant());
  }

  static Stream<Arguments> contradictions() {
    Piece stranger = Piece.of(WHITE, STRANGER);
    SquareSet corner = SquareSet.of(A1);
    RuleSet narrow = STANDARD.withBoardSize(BoardSize.of(6, 8));
    RuleSet queenOnly =
        STANDARD.withPromotions(List.of(QUEEN)).withBarredSquares(Piece.of(BLACK, ROOK), corner);
    Map<String, List<Executable>> mistakes =
        ImmutableMap.of(
            "no movement for the stranger",
                List.of(
                    () -> STANDARD.withRegion(stranger, corner),
                    () -> STANDARD.withBarredSquares(stranger, corner),
                    () -> STANDARD.standingSquares(stranger),
                    () -> STANDARD.withCastling(STRANGER, ROOK),
                    () -> STANDARD.withOptionalPromotion(STRANGER, ROOK),
                    () -> STANDARD.withOptionalPromotion(ROOK, STRANGER)),
            "needs a piece to promote to", List.of(() -> STANDARD.withForcedPromotion(ROOK)),
            "barred from some squares",
                List.of(
                    () -> queenOnly.withPromotions(List.of(ROOK)),
                    () -> queenOnly.withOptionalPromotion(KNIGHT, ROOK)),
            "two different squares of the board",
                List.of(
                    () -> STANDARD.withKingsideCastling(G1, G1),
                    () -> narrow.withQueensideCastling(G1, F1)),
            "on rank 1", List.of(() -> STANDARD.withKingsideCastling(G2, F2)));
    return mistakes.entrySet().stream()
        .flatMap(
            entry ->
                entry.getValue().stream().map(mistake -> Arguments.of(entry.getKey(), mistake)));
  }

  @ParameterizedTest(name = "{index}: {0}")
  @MethodSource("contradictions")
  void aRoleThatCouldNotBePlayedIsRefused(String cause, Executable mistake) {
    String message = assertThrows(IllegalArgumentException.class, mistake).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void eachSpecialRoleCountsAndGoesWithItsType() {
    RuleSet plain = STANDARD.with(STRANGER, MovePattern.KING);
    SquareSet corner = SquareSet.of(A1);
    assertFalse(plain.hasSpecialRoles());
    assertTrue(plain.withKingsideCastling(H1, G1).hasSpecialRoles());
    assertTrue(plain.withQueensideCastling(B1, C1).hasSpecialRoles());
    for (RuleSet rules :
        List.of(
            plain.withRegion(Piece.of(WHITE, STRANGER), corner),
            plain.withBarredSquares(Piece.of(BLACK, STRANGER), corner),
            plain.withOptionalPromotion(STRANGER, ROOK),
            plain.withOptionalPromotion(ROOK, STRANGER))) {
      assertTrue(rules.without(KNIGHT).hasSpecialRoles());
      assertFalse(rules.without(STRANGER).hasSpecialRoles());
    }
    assertEquals(Set.of(ROOK), plain.without(KNIGHT).castlingPartners());
  }

  @Test
  void squaresThatNothingUsesDoNotBreakASymmetry() {
    RuleSet lopsided = STANDARD.withEnPassantSquares(SquareSet.of(A3));
    RuleSet noPawns = lopsided.without(PAWN);
    assertTrue(noPawns.keeps(Symmetry.FILE_MIRROR, false));
    for (RuleSet rules :
        List.of(
            lopsided,
            noPawns.withOptionalPromotion(ROOK, QUEEN),
            noPawns.with(Variants.ATOMIC),
            noPawns.with(STRANGER, MovePattern.PAWN))) {
      assertFalse(rules.keeps(Symmetry.FILE_MIRROR, false), rules::toString);
    }
  }

  @Test
  void aPieceMayNotStandOnABarredSquareNorCastleTwiceOnOneWing() {
    RuleSet barred =
        STANDARD
            .with(STRANGER, MovePattern.KING)
            .withBarredSquares(Piece.of(WHITE, STRANGER), SquareSet.of(A1));
    assertTrue(
        faults(barred, Fens.parse(barred, "4k3/8/8/8/8/8/8/X3K3 w"))
            .contains("cannot stand on a1"));
    assertTrue(
        faults(RuleSet.chess960(), Fens.parse("4k3/8/8/8/8/8/8/4K1RR w GH"))
            .contains("two rights on one side"));
  }

  @Test
  void aKingInHandCountsAsOneOfTheRoyalPieces() {
    RuleSet rules = STANDARD.with(Variants.PLACEMENT);
    assertEquals("", faults(rules, Fens.parse(rules, "8/8/8/8/8/8/8/4K3[k] b")));
    assertTrue(
        faults(rules, Fens.parse(rules, "8/8/8/8/8/8/8/4K3[Kk] b")).endsWith("on e1 and in hand"));
  }

  @Test
  void aPieceOutsideItsRegionIsInvalidUnlessAPromotionPutItThere() {
    RuleSet rules =
        RuleSet.standard().withRegion(Piece.of(WHITE, BISHOP), BoardSize.STANDARD.rank(1, WHITE));
    assertEquals(
        List.of(Reason.OUTSIDE_REGION),
        Lists.transform(
            rules.validate(Fens.parse(rules, "4k3/8/8/B7/8/8/8/4K3 w")), Violation::reason));
    assertEquals(List.of(), rules.validate(Fens.parse(rules, "B3k3/8/8/8/8/8/8/4K3 w")));
  }
}
