package dev.rookery.puzzles.endgame;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.puzzles.internal.retrograde.Material;
import dev.rookery.puzzles.internal.retrograde.TableLookup;
import dev.rookery.puzzles.internal.retrograde.TableValue;
import dev.rookery.puzzles.internal.retrograde.TableView;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * The exact result of every position with a given material, such as {@code KQvKR}, and of every
 * position that captures and promotions can lead to. A table is immutable and thread-safe.
 *
 * <p>Methods that take a position throw {@link IllegalArgumentException} if it is invalid, has
 * castling rights or obstacles, or has a material that the table does not cover.
 */
public final class EndgameTable {
  /** How a position ends for the side to move, with best play by both sides. */
  public enum Result {
    /** The side to move can force checkmate. */
    WIN,
    /** Neither side can force checkmate. */
    DRAW,
    /** The side to move is checkmated, or will be. */
    LOSS
  }

  private final Material material;
  private final TableLookup lookup;
  private final Supplier<TableView.Totals> totals;

  EndgameTable(Material material, TableLookup lookup) {
    this.material = material;
    this.lookup = lookup;
    this.totals = Suppliers.memoize(lookup.view(material)::totals);
  }

  static Material materialOf(RuleSet rules, Position position) {
    Material material = Material.of(rules, position.board());
    Game unused = Game.of(rules, position); // Rejects an invalid position.
    checkArgument(
        position.castlingRooks().isEmpty(),
        "an endgame table has no castling, so a position must have no castling rights");
    checkArgument(position.board().obstacles().isEmpty(), "an endgame table has no obstacles");
    for (Map.Entry<Square, Piece> entry : position.board().pieces().entrySet()) {
      boolean isInRegion = rules.standingSquares(entry.getValue()).contains(entry.getKey());
      checkArgument(isInRegion, "the piece on %s is outside its region", entry.getKey());
    }
    return material;
  }

  private int value(Position position) {
    TableView unused = lookup.view(materialOf(lookup.rules(), position)); // Rejects other material.
    return lookup.value(position);
  }

  /** Returns how a position ends for the side to move. */
  public Result result(Position position) {
    int value = value(position);
    if (TableValue.isWin(value)) {
      return Result.WIN;
    }
    return TableValue.isLoss(value) ? Result.LOSS : Result.DRAW;
  }

  /** Returns how many moves the winner needs: 0 at checkmate, and empty for a draw. */
  public OptionalInt movesToMate(Position position) {
    int value = value(position);
    return value == TableValue.DRAW
        ? OptionalInt.empty()
        : OptionalInt.of(TableValue.movesToMate(value));
  }

  /** Returns the moves that win fastest, keep the draw or lose slowest. */
  public ImmutableList<Move> bestMoves(Position position) {
    int value = value(position);
    return lookup.rules().legalPlies(position).stream()
        .filter(ply -> TableValue.before(lookup.value(ply.after())) == value)
        .map(Ply::move)
        .collect(toImmutableList());
  }

  /**
   * Returns a line of best moves for both sides up to checkmate. For a draw, the line is a single
   * move that keeps the draw, or empty if there is no legal move.
   */
  public ImmutableList<Move> bestLine(Position position) {
    boolean isDraw = value(position) == TableValue.DRAW;
    ImmutableList.Builder<Move> line = ImmutableList.builder();
    Position current = position;
    List<Move> best = bestMoves(current);
    while (!best.isEmpty()) {
      line.add(best.get(0));
      current = lookup.rules().play(current, best.get(0));
      best = isDraw ? List.of() : bestMoves(current);
    }
    return line.build();
  }

  /**
   * Returns the number of legal positions that White wins with White to move. Symmetric positions
   * all count, and none has an en passant square.
   */
  public long wins() {
    return totals.get().wins();
  }

  /** Returns the number of drawn positions, counted as for {@link #wins}. */
  public long draws() {
    return totals.get().draws();
  }

  /** Returns the number of positions that White loses, counted as for {@link #wins}. */
  public long losses() {
    return totals.get().losses();
  }

  /** Returns a position with White to move that has White's longest win, if White ever wins. */
  public Optional<Position> longestWin() {
    return totals.get().longestWin();
  }

  /** Returns the material, such as {@code KQvKR}. */
  @Override
  public String toString() {
    return material.toString();
  }
}
