package dev.rookery.rules.internal.paths;

import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.geometry.SquareBuffer;
import dev.rookery.rules.internal.setup.Promotion;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the safe moves of the pieces on one board, apart from castling and en passant. */
final class PieceMoves {
  private final Board board;
  private final KingSafety safety;
  private final Destinations destinations;
  private final SquareBuffer movers = new SquareBuffer();
  private final SquareBuffer targets = new SquareBuffer();

  PieceMoves(Board board, KingSafety safety, Destinations destinations) {
    this.board = board;
    this.safety = safety;
    this.destinations = destinations;
  }

  /** Counts the moves of the pieces on some squares, and adds them to a list unless it is null. */
  int find(PathPiece piece, SquareSet origins, @Nullable List<Move> out) {
    int count = 0;
    movers.set(piece.squares(board));
    movers.retain(origins);
    boolean arePlain = safety.areSurelySafe(movers) && !movers.intersects(piece.promotingFrom());
    while (!movers.isEmpty()) {
      Square from = movers.removeFirst();
      piece.findTargets(from, destinations, targets);
      if (out == null
          && (arePlain
              || (safety.areSurelySafe(from, targets) && !piece.meetsPromotion(from, targets)))) {
        count += targets.size();
      } else {
        count +=
            withPromotions(
                piece.movement().promotion(), from, safety.safe(from, targets.toSet()), out);
      }
    }
    return count;
  }

  private static int withPromotions(
      Promotion promotion, Square from, SquareSet targets, @Nullable List<Move> out) {
    SquareSet promoting =
        promotion.origins().contains(from) ? targets : targets.intersection(promotion.targets());
    SquareSet plain = targets.difference(promotion.barred());
    plain = promotion.isForced() ? plain.difference(promoting) : plain;
    if (out != null) {
      list(from, plain, promoting, promotion.choices(), out);
    }
    return plain.size() + (promoting.isEmpty() ? 0 : promoting.size() * promotion.choices().size());
  }

  private static void list(
      Square from, SquareSet plain, SquareSet promoting, Set<PieceType> choices, List<Move> out) {
    for (Square to : plain) {
      out.add(Move.of(from, to));
    }
    for (Square to : promoting) {
      for (PieceType choice : choices) {
        out.add(Move.of(from, to, choice));
      }
    }
  }
}
