package dev.rookery.puzzles;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import dev.rookery.core.PieceType;
import java.util.LinkedHashMap;
import java.util.Map;
import org.immutables.value.Value;

/** The pieces that one side starts with, and what each type is worth. */
@Value.Immutable
public abstract class PieceSet {
  PieceSet() {}

  /**
   * Returns eight pawns (1), two knights (3), two bishops (3), two rooks (5), a queen (9) and a
   * king (0).
   */
  public static PieceSet standard() {
    return ImmutablePieceSet.builder()
        .build()
        .with(PAWN, 8, 1)
        .with(KNIGHT, 2, 3)
        .with(BISHOP, 2, 3)
        .with(ROOK, 2, 5)
        .with(QUEEN, 1, 9)
        .with(KING, 1, 0);
  }

  /** Returns the pieces of a full set, grouped by type in the order that they were added. */
  public abstract ImmutableMultiset<PieceType> pieces();

  /** Returns the value of one piece of each known type. */
  public abstract ImmutableMap<PieceType, Integer> values();

  /**
   * Returns this set with {@code count} pieces of a type, each worth {@code value}. Use a count of
   * 0 for a piece that only arises by promotion.
   *
   * @throws IllegalArgumentException if the count is outside 0 to 64, or the value is negative
   */
  public final PieceSet with(PieceType type, int count, int value) {
    checkArgument(count >= 0 && count <= 64, "a set has 0 to 64 of a piece, not %s", count);
    checkArgument(value >= 0, "a piece's value cannot be negative, as %s is", value);
    Multiset<PieceType> pieces = LinkedHashMultiset.create(pieces());
    pieces.setCount(type, count);
    Map<PieceType, Integer> values = new LinkedHashMap<>(values());
    values.put(type, value);
    return ImmutablePieceSet.builder().pieces(pieces).values(values).build();
  }

  /**
   * Returns what these pieces are worth together.
   *
   * @throws IllegalArgumentException if one of them has no value in this set
   */
  public final int valueOf(Iterable<PieceType> pieces) {
    int total = 0;
    for (PieceType type : pieces) {
      total = Math.addExact(total, valueOf(type));
    }
    return total;
  }

  /**
   * Returns what one piece is worth.
   *
   * @throws IllegalArgumentException if it has no value in this set
   */
  public final int valueOf(PieceType type) {
    Integer value = values().get(type);
    checkArgument(value != null, "the piece set gives no value for the %s", type);
    return value;
  }

  final void requireCouldRemain(Multiset<PieceType> present) {
    int kings = present.count(KING);
    checkArgument(
        kings <= Math.max(1, pieces().count(KING)), "one side cannot have %s kings", kings);
    checkArgument(
        present.size() <= pieces().size(),
        "one side has at most %s pieces, not %s",
        pieces().size(),
        present.size());
    present.elementSet().forEach(this::valueOf);
  }
}
