package dev.rookery.rules.variants.internal.blocks;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Color;
import dev.rookery.core.Outcome;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.Optional;

/** See {@code Changes.extinction}. */
public record Extinction(SideResult result, ImmutableSet<PieceType> types, int count)
    implements RuleChange.Ending, RuleChange.Symmetric {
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
    long pieces = position.board().bits(side);
    if (types.isEmpty()) {
      return Long.bitCount(pieces) <= count
          && Long.bitCount(pieces)
                  + position.get(Part.POCKETS).pieces().stream()
                      .filter(piece -> piece.color() == side)
                      .count()
              <= count;
    }
    for (PieceType type : types) {
      if (Long.bitCount(pieces & position.board().bits(type))
              + position.get(Part.POCKETS).count(Piece.of(side, type))
          <= count) {
        return true;
      }
    }
    return false;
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
