package dev.rookery.puzzles.internal.retrograde;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A view of a table for a list of pieces whose order and colours may differ from the table's. */
public final class TableView {
  final Table table;

  private final ImmutableList<Piece> pieces;

  /** The symmetry under which the colours are swapped, or null if they are not. */
  private final @Nullable Symmetry swap;

  private final BoardSize size;

  /** For each of the table's slots, the place of its piece in the list. */
  private final int[] places;

  private final int[] squareInTable = new int[Square.values().length];

  TableView(Table table, List<Piece> pieces, @Nullable Symmetry swap, BoardSize size) {
    this.table = table;
    this.pieces = ImmutableList.copyOf(pieces);
    this.swap = swap;
    this.size = size;
    List<@Nullable Piece> unused =
        new ArrayList<>(swap == null ? pieces : Lists.transform(pieces, Material::opposite));
    places = new int[pieces.size()];
    for (int slot = 0; slot < places.length; slot++) {
      places[slot] = unused.indexOf(table.material.pieces().get(slot));
      unused.set(places[slot], null);
    }
    for (Square square : size.squares()) {
      squareInTable[square.index()] = (swap == null ? square : swap.apply(square, size)).index();
    }
  }

  TableView reordered(List<Piece> order) {
    return new TableView(table, order, swap, size);
  }

  /**
   * Returns the value with the pieces on the given squares, leaving out {@code squares[skipped]}.
   * To leave nothing out, pass the length of the array.
   */
  int value(int[] squares, int skipped, boolean isWhitesTurn) {
    int[] stored = new int[places.length];
    for (int slot = 0; slot < stored.length; slot++) {
      stored[slot] = squareInTable[squares[places[slot] + (places[slot] >= skipped ? 1 : 0)]];
    }
    return table.value(table.indexing.index(stored, isWhitesTurn == (swap == null), 0));
  }

  /** Returns the value of a position, as if it had no en passant square. */
  int value(Position position) {
    int[] squares = new int[pieces.size()];
    Board rest = position.board();
    for (int place = 0; place < squares.length; place++) {
      Square square = rest.squares(pieces.get(place)).iterator().next();
      squares[place] = square.index();
      rest = rest.without(square);
    }
    return value(squares, squares.length, position.turn() == Color.WHITE);
  }

  /** Counts of the legal positions with White to move, and the position with the longest win. */
  public record Totals(long wins, long draws, long losses, Optional<Position> longestWin) {}

  public Totals totals() {
    long wins = 0;
    long draws = 0;
    long losses = 0;
    int longest = TableValue.DRAW;
    Position longestWin = null;
    Arrangement at = new Arrangement(table.material);
    int first = swap == null ? 0 : table.indexing.half;
    for (int index = first; index < first + table.indexing.half; index++) {
      int value = table.value(index);
      table.indexing.decode(index, at);
      int weight = table.indexing.weight(at.squares);
      wins += TableValue.isWin(value) ? weight : 0;
      draws += value == TableValue.DRAW ? weight : 0;
      losses += TableValue.isLoss(value) ? weight : 0;
      if (TableValue.isWin(value) && value > longest) {
        longest = value;
        longestWin = at.position(size);
      }
    }
    if (longestWin != null && swap != null) {
      longestWin = swap.inverse().apply(longestWin).withColorsSwapped();
    }
    int alike = table.material.permutations();
    return new Totals(wins / alike, draws / alike, losses / alike, Optional.ofNullable(longestWin));
  }
}
