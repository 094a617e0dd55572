package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.Set;

public record CapturesToHand(boolean demotes) implements RuleChange.Tally, RuleChange.Symmetric {
  /** Creates the usual rule, by which a promoted piece goes to the pocket as what it once was. */
  public CapturesToHand() {
    this(true);
  }

  @Override
  public String name() {
    return "Captures to hand";
  }

  @Override
  public Set<Part<?>> parts() {
    return demotes ? Set.of(Part.POCKETS, Part.PROMOTED) : Set.of(Part.POCKETS);
  }

  @Override
  public Position tally(Ply ply) {
    Position after = ply.after();
    if (!ply.isCapture()) {
      return after;
    }
    Pockets pockets = after.get(Part.POCKETS);
    for (Square square : lostFrom(ply)) {
      Piece lost = ply.before().board().pieceAt(square).orElseThrow();
      PieceType type =
          demotes ? ((RuleSet) ply.rules()).originalType(ply.before(), square) : lost.type();
      Color captor = lost.color().opposite();
      pockets =
          ply.rules().royalTypes(captor).contains(type)
              ? pockets
              : pockets.plus(Piece.of(captor, type));
    }
    return after.with(Part.POCKETS, pockets);
  }

  /** Returns the squares of the victims and of any other pieces that an effect removed. */
  private static SquareSet lostFrom(Ply ply) {
    Board before = ply.before().board();
    SquareSet placed =
        ply.move().placement().map(each -> SquareSet.of(each.square())).orElse(SquareSet.of());
    Board after = ply.after().board().without(placed);
    SquareSet victims = ply.victims();
    if (after.pieceSquares().size() >= before.pieceSquares().size() - victims.size()) {
      return victims;
    }
    SquareSet emptied = before.pieceSquares().difference(after.pieceSquares()).union(victims);
    boolean hasMoverLanded =
        !before.squares(ply.mover()).difference(victims).containsAll(after.squares(ply.mover()));
    return hasMoverLanded ? emptied.without(ply.move().from()) : emptied;
  }
}
