package dev.rookery.rules.variants.internal.conditions;

import static dev.rookery.core.Color.BLACK;

import com.google.common.math.IntMath;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Reason;
import dev.rookery.core.Symmetry;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.List;
import java.util.function.Predicate;

/** See {@code Conditions.MAXIMUMMER}. */
public record Maximummer(Color side) implements RuleChange.Filter {
  @Override
  public String name() {
    return side == BLACK ? "Maximummer" : "WhiteMaximummer";
  }

  @Override
  public Predicate<Ply> allowed(Turn turn) {
    if (turn.position().turn() != side) {
      return ANY;
    }
    int longest = turn.moves().stream().mapToInt(Maximummer::squaredLength).max().orElse(0);
    return ply -> squaredLength(ply) == longest;
  }

  private static int squaredLength(Ply ply) {
    Move move = ply.move();
    if (move.isPass()) {
      return 0;
    }
    int files = move.to().file() - move.from().file();
    int ranks = move.to().rank() - move.from().rank();
    if (ply.isCastling()) {
      // Castling adds up the distances that the king and the rook travel.
      int king = ply.landing().file();
      int rook = king - Integer.signum(files);
      return IntMath.pow(
          Math.abs(king - move.from().file()) + Math.abs(rook - move.to().file()), 2);
    }
    return files * files + ranks * ranks;
  }

  @Override
  public Violation refusal(Ply ply) {
    String message =
        (side == BLACK ? "Black" : "White") + " has a longer move, and must play a longest";
    return Violation.of(Reason.of("not-longest"), message, List.of());
  }

  @Override
  public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return !swapsColors;
  }
}
