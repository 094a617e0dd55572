package dev.rookery.notation.internal.board;

import com.google.common.base.CharMatcher;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Square;
import dev.rookery.notation.internal.text.Span;
import java.util.List;
import java.util.Optional;

/**
 * The last step in reading a pasted board: maps cells to squares by the rank and file labels. If
 * only one axis is labelled, the other is assumed to match, as when a real board is rotated.
 */
public record BoardOrientation(boolean firstRankOnTop, boolean lastFileOnLeft, BoardSize size) {
  public static BoardOrientation of(BoardGrid grid) {
    Optional<Boolean> ranks = firstRankOnTop(grid.rows());
    Optional<Boolean> files = lastFileOnLeft(grid.headers());
    return new BoardOrientation(
        ranks.orElse(files.orElse(false)), files.orElse(ranks.orElse(false)), grid.size());
  }

  public Square square(int row, int column) {
    return Square.of(
        lastFileOnLeft ? size.files() - 1 - column : column,
        firstRankOnTop ? row : size.ranks() - 1 - row);
  }

  private static Optional<Boolean> firstRankOnTop(List<BoardRow> rows) {
    Optional<Boolean> ascending = Optional.empty();
    for (int row = 0; row < rows.size(); row++) {
      for (Span label : rows.get(row).labels()) {
        int rank = Integer.parseInt(CharMatcher.inRange('0', '9').retainFrom(label.text()));
        if (ascending.isEmpty()) {
          ascending = Optional.of(rank == row + 1);
        }
        int expected = ascending.get() ? row + 1 : rows.size() - row;
        if (rank != expected) {
          throw label.expected("the rank label " + expected);
        }
      }
    }
    return ascending;
  }

  private static Optional<Boolean> lastFileOnLeft(List<BoardRow> headers) {
    for (BoardRow header : headers) {
      if (header.namesFilesFromH() != headers.get(0).namesFilesFromH()) {
        throw header.line().expected("the files in the same order above and below");
      }
    }
    return headers.stream().findFirst().map(BoardRow::namesFilesFromH);
  }
}
