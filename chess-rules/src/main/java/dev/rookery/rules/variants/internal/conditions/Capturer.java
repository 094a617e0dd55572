package dev.rookery.rules.variants.internal.conditions;

import dev.rookery.core.Ply;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.Optional;

/** Finds the piece that has just captured, wherever a power or an earlier effect has left it. */
final class Capturer {
  private Capturer() {}

  /** Returns the capturer's square, or empty if it has been removed. */
  static Optional<Square> after(Ply ply) {
    SquareSet others =
        ply.before()
            .board()
            .squares(ply.mover())
            .without(ply.move().from())
            .difference(ply.victims());
    SquareSet arrived = ply.after().board().squares(ply.mover()).difference(others);
    return arrived.isEmpty() ? Optional.empty() : Optional.of(arrived.first());
  }
}
