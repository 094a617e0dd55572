package dev.rookery.rules.variants.internal.blocks;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Outcome;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Ends the game when a side has at most {@code count} pieces of one of the types, or in all if no
 * type is given. Pieces in hand count.
 *
 * @param opponentCount how many such pieces the other side must still have
 * @param allowsReply whether the side to move gets one move to reduce the other side below that
 */
public record Extinction(
    SideResult result,
    ImmutableSet<PieceType> types,
    int count,
    int opponentCount,
    boolean allowsReply)
    implements RuleChange.Ending, RuleChange.Symmetric {
  public Extinction(SideResult result, ImmutableSet<PieceType> types, int count) {
    this(result, types, count, 0, false);
  }

  @Override
  public Optional<Outcome> outcome(Turn turn) {
    Position position = turn.position();
    // If a move makes both sides extinct, the result applies to the side that made it.
    Color side =
        isExtinct(position, position.turn().opposite())
            ? position.turn().opposite()
            : position.turn();
    return isExtinct(position, side)
        ? result.outcome("extinction", side, position)
        : Optional.empty();
  }

  private boolean isExtinct(Position position, Color side) {
    if (types.isEmpty()) {
      return isExtinct(position, side, null);
    }
    for (PieceType type : types) {
      if (isExtinct(position, side, type)) {
        return true;
      }
    }
    return false;
  }

  private boolean isExtinct(Position position, Color side, @Nullable PieceType type) {
    return pieces(position, side, type) <= count
        && pieces(position, side.opposite(), type)
            >= opponentCount + (allowsReply && side == position.turn() ? 1 : 0);
  }

  /** Counts a side's pieces of one type, or of any if the type is null. */
  private static int pieces(Position position, Color side, @Nullable PieceType type) {
    Board board = position.board();
    int pieces = (type == null ? board.squares(side) : board.squares(Piece.of(side, type))).size();
    Pockets pockets = position.get(Part.POCKETS);
    for (Piece held : pockets.isEmpty() ? List.<Piece>of() : pockets.pieces()) {
      pieces += held.color() == side && (type == null || held.type().equals(type)) ? 1 : 0;
    }
    return pieces;
  }

  @Override
  public Optional<String> conflict(RuleSet rules) {
    for (SideResult other : SideResult.values()) {
      if (other != result && rules.changes().contains(new Extinction(other, types, count))) {
        return Optional.of("losing one's pieces cannot have two different results");
      }
    }
    return Optional.empty();
  }
}
