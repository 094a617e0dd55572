package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;

/** A king and a rook that are dropped on their standard squares may castle. */
public record CastlingAfterDrops() implements RuleChange.Tally {
  @Override
  public Position tally(Ply ply) {
    Position after = ply.after();
    SquareSet rank = after.size().rank(1, ply.mover());
    Square to = ply.move().to();
    if (ply.move().dropped().isEmpty() || !rank.contains(to)) {
      return after;
    }
    Board board = after.board();
    Square home = Square.of(rank.size() / 2, to.rank());
    if (!board.squares(Piece.of(ply.mover(), ply.rules().castlingKing())).contains(home)) {
      return after;
    }
    SquareSet corners =
        SquareSet.of(Square.of(0, to.rank()), Square.of(rank.size() - 1, to.rank()));
    SquareSet rooks =
        corners.intersection(board.squares(ply.mover(), ply.rules().castlingPartners()));
    return after.withCastlingRooks(
        after.castlingRooks().union(to == home ? rooks : rooks.intersection(SquareSet.of(to))));
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return symmetry == (swapsColors ? Symmetry.RANK_MIRROR : Symmetry.IDENTITY);
  }
}
