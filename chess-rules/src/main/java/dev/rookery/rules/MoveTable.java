package dev.rookery.rules;

import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.geometry.AttackTable;
import dev.rookery.rules.internal.geometry.Ray.Use;
import dev.rookery.rules.internal.setup.PieceMovement;
import java.util.Optional;

/**
 * An immutable lookup table with the results of {@link RuleSet#moves} and {@link RuleSet#attacks}
 * for one piece, for searches that cannot afford to build boards. Squares are given by {@linkplain
 * Square#index index}, and sets of squares as {@linkplain SquareSet#bits bitboards}.
 */
public final class MoveTable {
  private final AttackTable moves;
  private final AttackTable attacks;
  private final long area;

  private MoveTable(AttackTable moves, AttackTable attacks, long area) {
    this.moves = moves;
    this.attacks = attacks;
    this.area = area;
  }

  static Optional<MoveTable> of(PieceMovement movement) {
    AttackTable moves = movement.table(Use.MOVE);
    AttackTable attacks = movement.table(Use.CAPTURE);
    return moves == null || attacks == null
        ? Optional.empty()
        : Optional.of(new MoveTable(moves, attacks, movement.area().bits()));
  }

  /** Returns the empty squares that the piece can move to. */
  public long moves(int from, long occupied) {
    return moves.from(from, occupied) & area & ~occupied;
  }

  /** Returns the squares that the piece attacks, whatever stands on them. */
  public long attacks(int from, long occupied) {
    return attacks.from(from, occupied) & area;
  }

  /** Returns a superset of the squares from which the piece has a quiet move to a square. */
  public long origins(int to) {
    return moves.sourcesOf(to);
  }
}
