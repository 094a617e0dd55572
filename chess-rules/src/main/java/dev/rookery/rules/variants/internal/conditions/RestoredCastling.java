package dev.rookery.rules.variants.internal.conditions;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Part;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.Set;

/**
 * Lets a king or rook castle again after an effect puts it on its original square. Castling rights
 * do not say whether the king or the rook has moved. The part {@link #MOVED} therefore marks a
 * piece that returned by an actual move, for as long as that matters. Chess960 and small boards
 * have no original squares, so they gain no rights.
 */
interface RestoredCastling extends RuleChange.Tally {
  Part<SquareSet> MOVED = Part.squares("moved");
  SquareSet KING_SQUARES = SquareSet.of(Square.E1, Square.E8);
  SquareSet CORNERS = SquareSet.of(Square.A1, Square.H1, Square.A8, Square.H8);

  @Override
  default Set<Part<?>> parts() {
    return Set.of(MOVED);
  }

  /** Home squares and castling have one symmetry: mirroring the ranks and swapping the colours. */
  @Override
  default boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return symmetry == (swapsColors ? Symmetry.RANK_MIRROR : Symmetry.IDENTITY);
  }

  @Override
  default Position tally(Ply ply) {
    Position before = ply.before();
    Position after = ply.after();
    SquareSet walked = SquareSet.of(ply.move().from(), ply.move().to());
    boolean leavesThemAlone =
        !ply.isCapture() && walked.intersection(KING_SQUARES.union(CORNERS)).isEmpty();
    Rules rules = ply.rules();
    if (leavesThemAlone || rules.isChess960() || !after.size().equals(BoardSize.STANDARD)) {
      return after;
    }
    boolean capturersGoHome =
        rules instanceof RuleSet set
            && set.changes().stream().anyMatch(Anticirce.class::isInstance);
    SquareSet stood = atHome(rules, before.board());
    SquareSet standing = atHome(rules, after.board());
    SquareSet moved =
        before
            .get(MOVED)
            .union(
                rooksWithTheirKing(stood.difference(before.get(MOVED)))
                    .difference(before.castlingRooks()))
            .difference(walked);
    if (!(capturersGoHome && ply.isCapture())) {
      moved = moved.union(walked.intersection(after.board().squares(ply.mover())));
    }
    moved = moved.intersection(standing);
    // Mark rooks only if their king may be reborn. With an unmoved king, the rights are enough.
    SquareSet rooksToMark =
        capturersGoHome
            ? CORNERS.difference(rooksWithTheirKing(standing.difference(moved).union(CORNERS)))
            : SquareSet.of();
    return after.toBuilder()
        .castlingRooks(rooksWithTheirKing(standing.difference(moved)))
        .set(MOVED, moved.intersection(KING_SQUARES.union(rooksToMark)))
        .build();
  }

  /** Returns the kings and rooks that stand on their original squares. */
  private static SquareSet atHome(Rules rules, Board board) {
    SquareSet own = SquareSet.of();
    for (Color side : Color.values()) {
      own = own.union(board.squares(side).intersection(BoardSize.STANDARD.rank(1, side)));
    }
    SquareSet kings = board.squares(rules.castlingKing()).intersection(KING_SQUARES);
    SquareSet rooks = board.squares(rules.castlingPartners()).intersection(CORNERS);
    return rules.castlingPartners().isEmpty()
        ? SquareSet.of()
        : kings.union(rooks).intersection(own);
  }

  /** Returns the corners in the given set whose king's square is also in the set. */
  private static SquareSet rooksWithTheirKing(SquareSet squares) {
    SquareSet ranks = SquareSet.of();
    for (Color side : Color.values()) {
      SquareSet rank = BoardSize.STANDARD.rank(1, side);
      ranks =
          rank.intersection(KING_SQUARES).intersection(squares).isEmpty()
              ? ranks
              : ranks.union(rank);
    }
    return squares.intersection(CORNERS).intersection(ranks);
  }
}
