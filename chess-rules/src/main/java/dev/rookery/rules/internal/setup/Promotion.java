package dev.rookery.rules.internal.setup;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.SquareSet;

/**
 * When one side's pieces of one type promote, and to what.
 *
 * @param targets a move that ends on one of these squares can promote
 * @param origins a move that starts on one of these squares can promote; empty for a pawn
 * @param barred the squares that a piece can enter only by promoting
 */
public record Promotion(
    ImmutableSet<PieceType> choices,
    boolean isForced,
    SquareSet targets,
    SquareSet origins,
    SquareSet barred) {

  static Promotion of(Setup setup, Piece piece) {
    Roles roles = setup.roles(piece.color());
    PiecePromotion own = setup.piecePromotions().get(piece.type());
    ImmutableSet<PieceType> choices = own == null ? ImmutableSet.of() : own.choices();
    boolean isForced = own == null || own.isForced();
    SquareSet board = setup.size().squares();
    SquareSet zone = roles.promotionSquares().intersection(board);
    SquareSet none = SquareSet.of();
    if (roles.pawns().contains(piece.type())) {
      SquareSet lastRank = zone.intersection(setup.homeRank(piece.color().opposite()));
      SquareSet barred =
          roles.barredSquares().getOrDefault(piece.type(), lastRank).intersection(board);
      return new Promotion(
          Sets.union(roles.promotions(), choices).immutableCopy(), isForced, zone, none, barred);
    }
    SquareSet squares = own == null ? none : zone;
    SquareSet barred = roles.barredSquares().getOrDefault(piece.type(), none).intersection(board);
    return new Promotion(choices, isForced, squares, squares, barred);
  }
}
