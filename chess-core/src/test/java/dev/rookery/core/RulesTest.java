package dev.rookery.core;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A2;
import static dev.rookery.core.Square.A8;
import static dev.rookery.core.Square.B1;
import static dev.rookery.core.Square.B3;
import static dev.rookery.core.Square.C1;
import static dev.rookery.core.Square.D1;
import static dev.rookery.core.Square.D4;
import static dev.rookery.core.Square.E1;
import static dev.rookery.core.Square.E8;
import static dev.rookery.core.Square.F1;
import static dev.rookery.core.Square.G8;
import static dev.rookery.core.Square.H8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Maps;
import com.google.common.testing.EqualsTester;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Tests what an implementation of {@link Rules} gets from the default methods. */
class RulesTest {
  private static final Board BOARD =
      Board.of(Map.of(A1, Piece.of(WHITE, PAWN), H8, Piece.of(BLACK, ROOK)));
  private static final Position START = Position.of(BOARD, WHITE);
  private static final Rules RULES = new Anywhere(START);

  @Test
  void defaultsFollowFromTheRest() {
    assertEquals(Optional.of(ROOK), RULES.pieceType('R'));
    assertEquals(Optional.empty(), RULES.variant("Standard"));
    assertFalse(RULES.isChess960());
    assertFalse(RULES.isCustom());
    assertFalse(RULES.hasAddedPieces());
    assertEquals(Optional.empty(), RULES.variantName());
    assertEquals(
        Optional.of(RULES.play(START, Move.of(A1, A2))), RULES.tryPlay(START, Move.of(A1, A2)));
    assertEquals(Optional.empty(), RULES.tryPlay(START, Move.PASS));
  }

  @Test
  void aPlySaysWhatItsMoveDoes() {
    Position position = Position.of(BOARD.with(B3, Piece.of(BLACK, QUEEN)), WHITE);
    Map<Square, Ply> plies = Maps.uniqueIndex(RULES.legalPlies(position), ply -> ply.move().to());
    Ply quiet = plies.get(A2);
    Ply capture = plies.get(B3);
    assertEquals(
        List.of(false, List.of(), true),
        List.of(quiet.isCapture(), quiet.captured(), quiet.givesCheck()));
    assertEquals(
        List.of(true, List.of(Piece.of(BLACK, QUEEN)), false),
        List.of(capture.isCapture(), capture.captured(), capture.givesCheck()));
    assertEquals("a1b3 in " + position, capture.toString());
    new EqualsTester()
        .addEqualityGroup(RULES.legalPlies(position).get(0), RULES.legalPlies(position).get(0))
        .addEqualityGroup(capture)
        .addEqualityGroup(RULES.legalPlies(START).get(0))
        .addEqualityGroup(new Anywhere(position).legalPlies(position).get(0))
        .testEquals();
    assertNotEquals(quiet.hashCode(), capture.hashCode());
  }

  @Test
  void byDefaultADrawHasNoWinnerAndMaterialSuffices() {
    assertEquals(Optional.empty(), RULES.winner(Position.of(Board.empty(), WHITE)));
    assertFalse(RULES.hasInsufficientMaterial(START, WHITE));
  }

  @Test
  void capturesAreTheMovesThatTakeAPiece() {
    assertEquals(List.of(Move.of(A1, H8)), RULES.legalCaptures(START));
  }

  @Test
  void theKingCastlesToTheThirdFileOrTheLastButOne() {
    Position narrow = START.withBoard(START.board().withSize(BoardSize.of(6, 8)));
    assertEquals(G8, RULES.castlingTarget(START, Move.of(E8, H8)));
    assertEquals(C1, RULES.castlingTarget(START, Move.of(E1, A1)));
    assertEquals(E1, RULES.castlingTarget(narrow, Move.of(D1, F1)));
  }

  @Test
  void obstaclesAreFoundInTheInitialPosition() {
    assertFalse(RULES.hasObstacles());
    assertTrue(new Anywhere(START.withBoard(BOARD.withObstacles(SquareSet.of(D4)))).hasObstacles());
  }

  @Test
  void aReplayPlaysTheOnlyMoveThatFits() {
    Position start =
        START.withBoard(BOARD.with(B1, Piece.of(WHITE, PAWN))).withCastlingRooks(SquareSet.of(H8));
    SquareSet anywhere = BoardSize.STANDARD.squares();
    Replay replay = RULES.replay(start);
    assertNull(replay.tryPlay(PAWN, anywhere, D4, Optional.empty()), "two pawns fit");
    assertNull(replay.tryPlay(ROOK, anywhere, D4, Optional.empty()), "White has no rook");
    assertNull(replay.tryPlay(PAWN, SquareSet.of(A1), B1, Optional.empty()), "b1 is White's");
    assertNull(replay.tryPlay(PAWN, SquareSet.of(A1), A8, Optional.of(QUEEN)), "nothing promotes");
    assertEquals(start, replay.position());

    assertEquals(Move.of(B1, D4), replay.tryPlay(PAWN, SquareSet.of(B1), D4, Optional.empty()));
    assertEquals(RULES.play(start, Move.of(B1, D4)), replay.position());
    assertEquals(
        List.of(Set.of(A1, D4, H8), Set.of(H8), BLACK),
        List.of(replay.occupied(), replay.castlingRooks(), replay.turn()));
  }

  @Test
  void aReplayPlaysMovesAndPasses() {
    Replay replay = RULES.replay(START);
    replay.play(Move.PASS);
    assertTrue(replay.hasLegalMove());
    replay.play(Move.of(H8, A1));
    assertEquals(2, replay.fullmoveNumber());
    assertFalse(replay.hasLegalMove());
  }
}
