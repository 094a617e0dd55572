package dev.rookery.rules.internal.mechanics;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.Ply;
import dev.rookery.core.Square;
import java.util.Map;

/**
 * Which pieces a move with effects took off the board. One that was only moved about or recoloured
 * is not among them.
 */
public final class Casualties {
  private Casualties() {}

  /**
   * Returns the victim, and then the rest from a1 to h8.
   *
   * @param moved the board before the effects
   * @param landing where the moving piece stands on that board
   */
  public static ImmutableList<Piece> of(Ply ply, Board moved, Square landing) {
    Map<Square, Piece> before = moved.pieces();
    Map<Square, Piece> after = ply.after().board().pieces();
    Multiset<Piece> appeared =
        HashMultiset.create(
            Maps.filterEntries(after, entry -> !before.entrySet().contains(entry)).values());
    ImmutableList.Builder<Piece> gone = ImmutableList.builder();
    ply.captured().filter(victim -> !appeared.remove(victim)).ifPresent(gone::add);
    before.forEach(
        (square, piece) -> {
          Piece recoloured = Piece.of(piece.color().opposite(), piece.type());
          boolean stays =
              piece.equals(after.get(square))
                  || (recoloured.equals(after.get(square)) && appeared.remove(recoloured));
          // A pawn that is destroyed or sent back as it promotes does so as the pawn it was.
          boolean promoted = square == landing && ply.move().promotion().isPresent();
          Piece original =
              promoted ? ply.before().board().pieceAt(ply.move().from()).orElseThrow() : piece;
          if (!stays && !appeared.remove(piece) && !appeared.remove(original)) {
            gone.add(original);
          }
        });
    return gone.build();
  }
}
