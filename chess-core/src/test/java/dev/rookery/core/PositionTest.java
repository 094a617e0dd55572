package dev.rookery.core;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A2;
import static dev.rookery.core.Square.A7;
import static dev.rookery.core.Square.A8;
import static dev.rookery.core.Square.B1;
import static dev.rookery.core.Square.C3;
import static dev.rookery.core.Square.C6;
import static dev.rookery.core.Square.D3;
import static dev.rookery.core.Square.D5;
import static dev.rookery.core.Square.D7;
import static dev.rookery.core.Square.D8;
import static dev.rookery.core.Square.E1;
import static dev.rookery.core.Square.E2;
import static dev.rookery.core.Square.E4;
import static dev.rookery.core.Square.E7;
import static dev.rookery.core.Square.E8;
import static dev.rookery.core.Square.G1;
import static dev.rookery.core.Square.H1;
import static dev.rookery.core.Square.H7;
import static dev.rookery.core.Square.H8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
  private static final Board BOARD =
      Board.of(
          Map.of(
              E1,
              Piece.of(WHITE, KING),
              A1,
              Piece.of(WHITE, ROOK),
              B1,
              Piece.of(WHITE, ROOK),
              G1,
              Piece.of(WHITE, ROOK),
              H1,
              Piece.of(WHITE, ROOK),
              H8,
              Piece.of(BLACK, ROOK)));
  private static final Position POSITION =
      Position.builder()
          .board(BOARD)
          .turn(BLACK)
          .castlingRooks(SquareSet.of(A1, H1))
          .enPassant(C3)
          .halfmoveClock(4)
          .fullmoveNumber(9)
          .build();

  @Test
  void equalityComparesEveryPart() {
    List<Position> different =
        List.of(
            POSITION,
            POSITION.withBoard(Board.empty()),
            POSITION.withTurn(WHITE),
            POSITION.withCastlingRooks(SquareSet.of()),
            POSITION.withEnPassant(D3),
            POSITION.withoutEnPassant(),
            POSITION.toBuilder().halfmoveClock(0).build(),
            POSITION.toBuilder().fullmoveNumber(1).build());
    EqualsTester tester = new EqualsTester();
    different.forEach(position -> tester.addEqualityGroup(position, position.toBuilder().build()));
    tester.testEquals();
    assertEquals(different.size(), different.stream().map(Position::hashCode).distinct().count());
  }

  @Test
  void printsAsXFen() {
    assertEquals("7r/8/8/8/8/8/8/RR2K1RR b KQ c3 4 9", POSITION.toString());
    assertEquals(
        BOARD + " b GBh c3 4 9", POSITION.withCastlingRooks(SquareSet.of(B1, G1, H8)).toString());
    assertEquals(BOARD + " w - - 0 1", Position.of(BOARD, WHITE).toString());
  }

  @Test
  void theNextPlyRunsTheClocks() {
    Position next = POSITION.next().build();
    assertEquals(BOARD + " w KQ - 5 10", next.toString());
    assertEquals(
        List.of(Set.of(A1, H1), Optional.empty(), 5, 10),
        List.of(
            next.castlingRooks(), next.enPassant(), next.halfmoveClock(), next.fullmoveNumber()));
    assertEquals(BOARD + " b KQ - 6 10", next.next().build().toString());
    assertEquals(
        Integer.MAX_VALUE,
        POSITION.toBuilder()
            .halfmoveClock(Integer.MAX_VALUE)
            .build()
            .next()
            .build()
            .halfmoveClock());
  }

  @Test
  void mirrorsAndSwapsColours() {
    assertEquals(
        "rr2k1rr/8/8/8/8/8/8/7R w kq c6 4 9",
        Symmetry.RANK_MIRROR.apply(POSITION).withColorsSwapped().toString());
    assertEquals(Move.of(A2, A1, QUEEN), Symmetry.RANK_MIRROR.apply(Move.of(A7, A8, QUEEN)));
    assertEquals(Move.of(H7, H8), Symmetry.FILE_MIRROR.apply(Move.of(A7, A8)));
    assertEquals(Move.PASS, Symmetry.HALF_TURN.apply(Move.PASS));
  }

  @Test
  void refusesWhatNoFenCouldSay() {
    assertThrows(IllegalArgumentException.class, () -> Position.builder().halfmoveClock(-1));
    assertThrows(IllegalArgumentException.class, () -> Position.builder().fullmoveNumber(0));
    assertThrows(
        IllegalArgumentException.class, () -> POSITION.withCastlingRooks(SquareSet.of(A2)));
  }

  @Test
  void movesReasonsAndOutcomesAreValues() {
    new EqualsTester()
        .addEqualityGroup(Move.of(E7, E8), Move.of(E7, E8))
        .addEqualityGroup(Move.of(E7, D8))
        .addEqualityGroup(Move.of(D7, E8))
        .addEqualityGroup(Move.of(E7, E8, QUEEN))
        .addEqualityGroup(Move.of(A1, A1))
        .addEqualityGroup(Move.PASS)
        .addEqualityGroup(Reason.PINNED, Reason.of("pinned"))
        .addEqualityGroup(Reason.BLOCKED)
        .addEqualityGroup(Claim.FIFTY_MOVES, Claim.of("fifty-moves"))
        .addEqualityGroup(Claim.THREEFOLD_REPETITION)
        .addEqualityGroup(Outcome.CHECKMATE, Outcome.loss("checkmate"))
        .addEqualityGroup(Outcome.win("checkmate"))
        .addEqualityGroup(Outcome.STALEMATE)
        .addEqualityGroup(Outcome.FIVEFOLD_REPETITION)
        .testEquals();
    List<Object> values =
        List.of(
            Move.of(E7, E8, QUEEN),
            Move.of(E2, E4),
            Move.PASS,
            Reason.PINNED,
            Reason.BLOCKED,
            Outcome.STALEMATE,
            Outcome.CHECKMATE,
            Claim.FIFTY_MOVES);
    assertEquals(
        "[e7e8q, e2e4, 0000, pinned, blocked, stalemate, checkmate, fifty-moves]",
        values.toString());
    assertEquals(values.size(), values.stream().map(Object::hashCode).distinct().count());
  }

  @Test
  void anOutcomeKnowsWhoWon() {
    assertEquals(Optional.of(WHITE), Outcome.CHECKMATE.winner(POSITION));
    assertEquals(Optional.of(BLACK), Outcome.win("bare").winner(POSITION));
    assertEquals(Optional.empty(), Outcome.STALEMATE.winner(POSITION));
  }

  @ParameterizedTest
  @CsvSource({"WHITE, true", "WHITE, false", "BLACK, true", "BLACK, false"})
  void theShortWayToTheNextPositionAgreesWithTheBuilder(Color turn, boolean resetsClock) {
    Board board = Board.empty().with(A1, Piece.of(turn, ROOK));
    Position position =
        Position.builder()
            .turn(turn)
            .castlingRooks(SquareSet.of(H8))
            .enPassant(C6, D5)
            .halfmoveClock(7)
            .set(Part.PROMOTED, SquareSet.of(A1))
            .build();
    Position.Builder expected = position.next().board(board).halfmoveClock(resetsClock ? 0 : 8);
    assertEquals(expected.build(), position.next(board, resetsClock));
  }

  /** A right to castle implies that the king and its partner have not moved, so both are gates. */
  @ParameterizedTest
  @CsvSource({
    "R...K..R, a1 h1, a1 b1 e1 h1, KQB",
    "R...K..R, '', a1 e1 h1, AEH",
    "R...K.RR, g1, e1 g1, GE",
    "N...K..N, a1 h1, '', KQ",
    "R...K..N, a1 h1, '', KQ",
    "N...K..R, a1 h1, '', KQ",
    "RN..K.NR, b1 g1, '', GB",
    "..K.R.N., e1, '', K",
    "R......R, a1 h1, '', HA"
  })
  void castlingRightsAndGatesShareAField(
      String firstRank, String partners, String gates, String field) {
    Board board = Board.empty();
    for (int file = 0; file < 8; file++) {
      Optional<PieceType> type = new Anywhere(POSITION).pieceType(firstRank.charAt(file));
      board = type.isEmpty() ? board : board.with(Square.of(file, 0), Piece.of(WHITE, type.get()));
    }
    Position position =
        Position.of(board, WHITE)
            .withCastlingRooks(squares(partners))
            .with(Part.GATES, squares(gates));
    assertEquals(board + " w " + field + " - 0 1", position.toString());
  }

  private static SquareSet squares(String names) {
    return SquareSet.copyOf(
        BoardSize.STANDARD.squares().stream()
            .filter(square -> names.contains(square.toString()))
            .toList());
  }
}
