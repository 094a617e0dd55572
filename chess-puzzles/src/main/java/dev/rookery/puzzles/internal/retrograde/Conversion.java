package dev.rookery.puzzles.internal.retrograde;

import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.List;

/**
 * A kind of move that changes the material: a capture, a promotion or both.
 *
 * @param victim the slot of the captured piece, or the number of slots if there is none
 * @param pieces the pieces that remain, in the order of their slots
 */
record Conversion(int mover, int victim, boolean promotes, List<Piece> pieces) {
  static List<Conversion> allOf(RuleSet rules, Material material) {
    List<Conversion> all = new ArrayList<>();
    List<Piece> before = material.pieces();
    for (int mover = 0; mover < before.size(); mover++) {
      Piece piece = before.get(mover);
      List<PieceType> types = new ArrayList<>(List.of(piece.type()));
      types.addAll(
          rules.pawnTypes().contains(piece.type()) ? rules.promotions(piece.color()) : List.of());
      // The first two slots are royal, and are never captured.
      for (int victim = 2; victim <= before.size(); victim++) {
        boolean captures = victim < before.size();
        for (PieceType type : types) {
          boolean promotes = !type.equals(piece.type());
          if (captures ? before.get(victim).color() != piece.color() : promotes) {
            List<Piece> after = new ArrayList<>(before);
            after.set(mover, Piece.of(piece.color(), type));
            if (captures) {
              after.remove(victim);
            }
            all.add(new Conversion(mover, victim, promotes, after));
          }
        }
      }
    }
    return all;
  }
}
