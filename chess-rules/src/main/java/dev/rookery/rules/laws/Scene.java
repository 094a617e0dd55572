package dev.rookery.rules.laws;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.E1;
import static dev.rookery.core.Square.H1;

import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import java.util.Collection;
import java.util.List;
import java.util.Random;

/**
 * The few pieces that a generated position is built round. Random play seldom offers castling, en
 * passant or a promotion, so most scenes stage one such feature.
 */
enum Scene {
  BARE_KINGS,
  CASTLING,
  EN_PASSANT,
  PROMOTION,
  CHECK,
  PIN;

  private static final int ATTEMPTS = 200;

  /** Returns a valid position, or the initial one if these rules allow no such scene. */
  Position stage(Rules rules, Color turn, long seed) {
    Random random = new Random(seed);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Position forWhite = forWhite(rules, random);
      Position position =
          turn == WHITE ? forWhite : Symmetry.RANK_MIRROR.apply(forWhite).withColorsSwapped();
      if (rules.validate(position).isEmpty() && (this != CHECK || rules.isCheck(position))) {
        return position;
      }
    }
    return rules.initialPosition();
  }

  private Position forWhite(Rules rules, Random random) {
    Square king =
        this != CASTLING
            ? anySquare(random)
            : rules.isChess960() ? Square.of(1 + random.nextInt(6), 0) : E1;
    Board board =
        Board.empty()
            .with(king, Piece.of(WHITE, KING))
            .with(anySquare(random), Piece.of(BLACK, KING));
    Position.Builder position = Position.builder();
    int file = random.nextInt(8);
    switch (this) {
      case BARE_KINGS -> {}
      case CASTLING -> {
        Square queenside = rules.isChess960() ? Square.of(random.nextInt(king.file()), 0) : A1;
        Square kingside =
            rules.isChess960() ? Square.of(7 - random.nextInt(7 - king.file()), 0) : H1;
        board = board.with(queenside, Piece.of(WHITE, ROOK)).with(kingside, Piece.of(WHITE, ROOK));
        position.castlingRooks(SquareSet.of(queenside, kingside));
      }
      case EN_PASSANT -> {
        int beside = file == 0 || (file < 7 && random.nextBoolean()) ? file + 1 : file - 1;
        board =
            board
                .with(Square.of(file, 4), Piece.of(BLACK, PAWN))
                .with(Square.of(beside, 4), Piece.of(WHITE, PAWN));
        position.enPassant(Square.of(file, 5));
      }
      case PROMOTION -> board = board.with(Square.of(file, 6), Piece.of(WHITE, PAWN));
      case CHECK ->
          board =
              board
                  .with(anySquare(random), Piece.of(BLACK, pick(rules.pieceTypes(), random)))
                  .with(anySquare(random), Piece.of(WHITE, pick(rules.pieceTypes(), random)));
      case PIN -> {
        Square pinner =
            pick(
                Sets.filter(SquareSet.all(), square -> !SquareSet.between(king, square).isEmpty()),
                random);
        board =
            board
                .with(pinner, Piece.of(BLACK, QUEEN))
                .with(
                    pick(SquareSet.between(king, pinner), random),
                    Piece.of(WHITE, pick(rules.pieceTypes(), random)));
      }
    }
    return position.board(board).build();
  }

  private static Square anySquare(Random random) {
    return Square.ofIndex(random.nextInt(64));
  }

  static <T> T pick(Collection<T> choices, Random random) {
    return List.copyOf(choices).get(random.nextInt(choices.size()));
  }
}
