package dev.rookery.rules.variants;

import static com.google.common.base.Preconditions.checkNotNull;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.math.IntMath;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.internal.blocks.Blast;
import java.util.List;
import java.util.Optional;

/**
 * Special powers for any piece type. A power applies to both sides, and affects check and mate.
 *
 * <pre>{@code
 * RuleSet rules = RuleSet.standard().with(Powers.rifle(PieceType.ROOK));
 * rules.variantName(); // => Optional[Rifle rook]
 * }</pre>
 */
public final class Powers {
  private Powers() {}

  /** Returns the power to capture without moving. */
  public static RuleChange rifle(PieceType type) {
    return new Rifle(checkNotNull(type));
  }

  /**
   * Returns the power to capture by jumping: the piece lands one step past its victim, and cannot
   * capture unless that square is empty. The move still names the victim's square.
   */
  public static RuleChange locust(PieceType type) {
    return new Locust(checkNotNull(type));
  }

  /** Returns the power to stop every adjacent enemy piece from moving or giving check. */
  public static RuleChange freezer(PieceType type) {
    return new Freezer(checkNotNull(type));
  }

  /** Returns the power of being immune to capture. An explosion still removes the piece. */
  public static RuleChange iron(PieceType type) {
    return new Iron(checkNotNull(type));
  }

  private interface Power extends RuleChange.Symmetric {
    PieceType type();

    @Override
    default String name() {
      return getClass().getSimpleName() + " " + type();
    }

    @Override
    default Optional<String> conflict(RuleSet rules) {
      if (!rules.pieceTypes().contains(type())) {
        return Optional.of("these rules have no " + type() + " to give a power to");
      }
      return rules.changes().containsAll(List.of(rifle(type()), locust(type())))
          ? Optional.of("the " + type() + " cannot capture both by jumping and without moving")
          : Optional.empty();
    }
  }

  private record Rifle(PieceType type) implements Power, RuleChange.Capture {
    @Override
    public Optional<Square> landing(
        RuleSet rules, Board board, Square from, Square victim, Square landing) {
      return Optional.of(board.squares(type).contains(from) ? from : landing);
    }
  }

  private record Locust(PieceType type) implements Power, RuleChange.Capture {
    @Override
    public Optional<Square> landing(
        RuleSet rules, Board board, Square from, Square victim, Square landing) {
      // An en passant capture already lands on an empty square.
      if (!board.squares(type).contains(from) || landing != victim) {
        return Optional.of(landing);
      }
      int files = victim.file() - from.file();
      int ranks = victim.rank() - from.rank();
      int steps = IntMath.gcd(Math.abs(files), Math.abs(ranks));
      return victim.step(Direction.of(files / steps, ranks / steps), board.size());
    }

    @Override
    public String whyForbidden() {
      return "there is no empty square behind it";
    }
  }

  private record Freezer(PieceType type) implements Power, RuleChange.Paralysis {
    @Override
    public SquareSet paralysed(RuleSet rules, Position position) {
      Board board = position.board();
      SquareSet frozen = SquareSet.of();
      for (Square freezer : board.squares(type)) {
        Color enemy = board.squares(WHITE).contains(freezer) ? BLACK : WHITE;
        frozen = frozen.union(Blast.around(freezer).intersection(board.squares(enemy)));
      }
      return frozen;
    }
  }

  private record Iron(PieceType type) implements Power, RuleChange.Capture {
    @Override
    public Optional<Square> landing(
        RuleSet rules, Board board, Square from, Square victim, Square landing) {
      return board.squares(type).contains(victim) ? Optional.empty() : Optional.of(landing);
    }

    @Override
    public String whyForbidden() {
      return "that piece is iron";
    }
  }
}
