package dev.rookery.rules;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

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
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.core.Violation;
import dev.rookery.rules.variants.Changes;
import dev.rookery.rules.variants.Conditions;
import dev.rookery.rules.variants.Variants;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    assertTrue(
        faults(small, kings.with(Part.BOARD_SIZE, BoardSize.of(5, 5)))
            .contains("a 5x5 board has no e8"));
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
}
