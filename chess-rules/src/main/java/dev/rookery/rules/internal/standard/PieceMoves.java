package dev.rookery.rules.internal.standard;

import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.rules.internal.geometry.StandardAttacks;
import org.jspecify.annotations.Nullable;

/**
 * The moves of knights, bishops and rooks. A queen is passed as both a bishop and a rook. Each
 * method counts the moves onto the allowed squares, and adds them to a buffer unless that is null.
 */
public final class PieceMoves {
  private PieceMoves() {}

  public static int knights(long knights, long allowed, Threats threats, @Nullable MoveBuffer out) {
    int count = 0;
    for (long each = knights & ~threats.pins(); each != 0; each = withoutFirst(each)) {
      int from = first(each);
      count += MoveBuffer.addMoves(from, StandardAttacks.knight(from) & allowed, out);
    }
    return count;
  }

  public static int bishops(
      long bishops, long occupied, long allowed, Threats threats, @Nullable MoveBuffer out) {
    int count = 0;
    long pins = threats.diagonalPins();
    for (long each = bishops & ~threats.orthogonalPins(); each != 0; each = withoutFirst(each)) {
      int from = first(each);
      long targets = StandardAttacks.bishop(from, occupied) & allowed;
      count += MoveBuffer.addMoves(from, has(pins, from) ? targets & pins : targets, out);
    }
    return count;
  }

  public static int rooks(
      long rooks, long occupied, long allowed, Threats threats, @Nullable MoveBuffer out) {
    int count = 0;
    long pins = threats.orthogonalPins();
    for (long each = rooks & ~threats.diagonalPins(); each != 0; each = withoutFirst(each)) {
      int from = first(each);
      long targets = StandardAttacks.rook(from, occupied) & allowed;
      count += MoveBuffer.addMoves(from, has(pins, from) ? targets & pins : targets, out);
    }
    return count;
  }
}
