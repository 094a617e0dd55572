package dev.rookery.puzzles.endgame;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.puzzles.internal.retrograde.Material;
import dev.rookery.puzzles.internal.retrograde.TableLookup;
import dev.rookery.puzzles.internal.retrograde.TableValue;
import dev.rookery.puzzles.internal.retrograde.TableView;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/**
 * The exact result of every position of one material, and of those that it can turn into. It is
 * immutable and thread-safe.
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
    Game unused = Game.of(rules, position); // Refuses a position that is not valid.
    checkArgument(
        position.castlingRooks().isEmpty(),
        "an endgame table has no castling, so a position must have no castling rights");
    checkArgument(position.board().obstacles().isEmpty(), "an endgame table has no obstacles");
    position
        .board()
        .pieces()
        .forEach(
            (square, piece) ->
                checkArgument(
                    rules.standingSquares(piece).contains(square),
                    "the piece on %s is outside its region",
                    square));
    return material;
  }

  private int value(Position position) {
    TableView unused = lookup.view(materialOf(lookup.rules(), position));
    return lookup.value(position);
  }

  /** Returns how a position ends for the side to move. */
  public Result result(Position position) {
    int value = value(position);
    return TableValue.isWin(value)
        ? Result.WIN
        : TableValue.isLoss(value) ? Result.LOSS : Result.DRAW;
  }

  /**
   * Returns how many moves the winner needs, or nothing for a draw. It is 0 if the position is
   * checkmate.
   */
  public OptionalInt movesToMate(Position position) {
    int value = value(position);
    return value == TableValue.DRAW
        ? OptionalInt.empty()
        : OptionalInt.of(TableValue.movesToMate(value));
  }

  /** Returns the moves that win soonest, keep the draw or lose latest. */
  public ImmutableList<Move> bestMoves(Position position) {
    int value = value(position);
    return lookup.rules().legalPlies(position).stream()
        .filter(ply -> TableValue.before(lookup.value(ply.after())) == value)
        .map(Ply::move)
        .collect(toImmutableList());
  }

  /**
   * Returns best moves for both sides up to checkmate. For a draw it returns one move that keeps
   * it, if there is a legal move.
   */
  public ImmutableList<Move> bestLine(Position position) {
    boolean isDraw = value(position) == TableValue.DRAW;
    ImmutableList.Builder<Move> line = ImmutableList.builder();
    Position current = position;
    for (List<Move> best = bestMoves(current);
        !best.isEmpty();
        best = isDraw ? List.of() : bestMoves(current)) {
      line.add(best.get(0));
      current = lookup.rules().play(current, best.get(0));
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

  /**
   * Returns a position with White to move in which White's win takes longest, if White ever wins.
   */
  public Optional<Position> longestWin() {
    return totals.get().longestWin();
  }

  /** Returns the material, such as {@code KQvKR}. */
  @Override
  public String toString() {
    return material.toString();
  }
}
