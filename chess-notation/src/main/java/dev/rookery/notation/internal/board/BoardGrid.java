package dev.rookery.notation.internal.board;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rookery.core.BoardSize;
import dev.rookery.notation.internal.text.Alphabet;
import dev.rookery.notation.internal.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The third step in reading a pasted board: finds its rows among titles, frames and notes. */
public record BoardGrid(List<BoardRow> rows, List<BoardRow> headers, BoardSize size) {

  private static final Pattern REMARK =
      Pattern.compile("[\\s,;\\]})]*+(?:#|//).*+|[^\\p{L}\\p{N}?]*+");
  private static final Pattern TABLE_RULE = Pattern.compile("[\\s|:]*+---[-\\s|:]*+");

  /** Returns the grid, or null if no line looks like a row. */
  public static @Nullable BoardGrid find(List<Span> lines, Alphabet alphabet, BoardSize size) {
    List<BoardRow> headers = new ArrayList<>();
    List<BoardRow> candidates = new ArrayList<>();
    List<Span> prose = new ArrayList<>();
    for (Span line : lines) {
      BoardRow row = BoardRow.of(line, size.files());
      if (row.isFileHeader()) {
        headers.add(row);
      } else if (row.isDrawing() ? couldBeAnEmptyRank(row) : row.looksLikeARow(alphabet)) {
        candidates.add(row);
      } else if (line.matches(TABLE_RULE)
          && candidates.size() == 1
          && candidates.get(0).lastFilled() < 0) {
        candidates.clear(); // A Markdown table must have a heading, even a blank one.
      } else if (!line.matches(REMARK)) {
        prose.add(line);
      }
    }
    List<BoardRow> rows = withoutDecoration(candidates, size.ranks());
    if (rows.isEmpty()) {
      return null;
    }
    requireOneBoard(rows, prose, size);
    return new BoardGrid(rows, headers, size);
  }

  private static boolean couldBeAnEmptyRank(BoardRow row) {
    return row.cells().stream().allMatch(BoardCells::isEmptySquare)
        && (row.cells().size() == row.files()
            || (row.cells().size() >= row.files() - 1 && row.lastFilled() < 0));
  }

  /** Keeps a row of hyphens or blanks only if the other ranks write empty squares that way. */
  private static List<BoardRow> withoutDecoration(List<BoardRow> candidates, int ranks) {
    List<BoardRow> certain = candidates.stream().filter(row -> !row.isDrawing()).toList();
    boolean labelled =
        !certain.isEmpty() && certain.stream().noneMatch(row -> row.labels().isEmpty());
    if (labelled || (certain.isEmpty() && candidates.size() != ranks)) {
      return certain;
    }
    Set<String> marks = new HashSet<>();
    certain.forEach(row -> marks.addAll(row.emptyMarks()));
    if (marks.isEmpty()) {
      return candidates;
    }
    return candidates.stream()
        .filter(row -> !row.isDrawing() || !Collections.disjoint(marks, row.emptyMarks()))
        .toList();
  }

  private static void requireOneBoard(List<BoardRow> rows, List<Span> prose, BoardSize size) {
    Span first = rows.get(0).line();
    Span last = rows.get(Math.min(rows.size(), size.ranks()) - 1).line();
    for (Span line : prose) {
      if (line.start() > first.start() && line.start() < last.start()) {
        throw line.trimTo(Span.WORD).expected("a row of " + size.files() + " squares");
      }
    }
    if (rows.size() != size.ranks()) {
      Span place = rows.size() > size.ranks() ? rows.get(size.ranks()).line() : last.after();
      throw place.expected(
          size.ranks() + " rows", rows.size() + (rows.size() == 1 ? " row" : " rows"));
    }
  }

  /** Returns each row's cells, without the blank columns that a spreadsheet adds around them. */
  public List<List<Span>> cells() {
    int files = size.files();
    int width = rows.get(0).cells().size();
    if (width > files && rows.stream().allMatch(row -> row.cells().size() == width)) {
      int[] starts =
          IntStream.rangeClosed(0, width - files)
              .filter(i -> canStartAt(i, width))
              .limit(2)
              .toArray();
      if (starts.length == 1) {
        return Lists.transform(rows, row -> row.cells().subList(starts[0], starts[0] + files));
      }
    }
    return rows.stream().map(BoardGrid::squares).toList();
  }

  private boolean canStartAt(int start, int width) {
    for (BoardRow row : Iterables.concat(rows, headers)) {
      boolean fits =
          row.firstFilled() >= start
              && row.lastFilled() < start + size.files()
              && (row.leftLabel() == null || start == 0)
              && (row.rightLabel() == null || start == width - size.files());
      if (row.cells().size() == width && !fits) {
        return false;
      }
    }
    return true;
  }

  private static List<Span> squares(BoardRow row) {
    int files = row.files();
    List<Span> cells = row.cells();
    if (row.filled().size() == files && row.lastFilled() - row.firstFilled() == files - 1) {
      return row.filled();
    } else if (cells.size() != files) {
      Span place = cells.size() > files ? cells.get(files) : cells.get(cells.size() - 1).after();
      throw place.expected(files + " squares in the row", cells.size() + " squares");
    }
    return cells;
  }
}
