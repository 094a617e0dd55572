package dev.rookery.rules.internal.definition;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.Ply;
import dev.rookery.core.Square;
import java.util.LinkedHashMap;
import java.util.Map;

/** Finds the pieces that a move and its effects take off the board. */
final class LostPieces {
  private LostPieces() {}

  /**
   * Returns the victims, and then the pieces that the effects remove. A piece that an effect moves,
   * revives, or changes in type or colour on its square is not lost.
   */
  static ImmutableList<Piece> of(Ply ply, Board moved) {
    Map<Square, Piece> before = moved.pieces();
    Map<Square, Piece> after = ply.after().board().pieces();
    Multiset<Piece> appeared =
        HashMultiset.create(
            Maps.filterEntries(after, entry -> !before.entrySet().contains(entry)).values());
    ImmutableList.Builder<Piece> lost = ImmutableList.builder();
    ply.captured().stream().filter(victim -> !appeared.remove(victim)).forEach(lost::add);
    Map<Square, Piece> missing = new LinkedHashMap<>();
    before.forEach(
        (square, piece) -> {
          // A pawn that is destroyed or sent back as it promotes still counts as a pawn.
          Piece original = square == ply.landing() ? ply.piece().orElse(piece) : piece;
          if (!piece.equals(after.get(square))
              && !appeared.remove(piece)
              && !appeared.remove(original)) {
            missing.put(square, original);
          }
        });
    missing.keySet().removeIf(square -> appeared.remove(after.get(square)));
    return lost.addAll(missing.values()).build();
  }
}
