package dev.rookery.notation.internal.board;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rookery.core.BoardSize;
import dev.rookery.notation.internal.text.Alphabet;
import dev.rookery.notation.internal.text.Span;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line of a pasted board, with its rank labels set apart from its cells. */
record BoardRow(
    int files, Span line, List<Span> cells, @Nullable Span leftLabel, @Nullable Span rightLabel) {
  private static final Pattern DRAWING =
      Pattern.compile("[-+=_:#*~|–—\\u2500-\\u257F,;" + Span.SPACES + "]*+");
  private static final List<Pattern> FILES_FROM_A = headers(n -> "abcdefghijkl".substring(0, n));
  private static final List<Pattern> FILES_FROM_H = headers(n -> "lkjihgfedcba".substring(12 - n));
  private static final Pattern WORD = Pattern.compile("\\p{L}{3,}+");

  /** A line with fewer cells is not a row, unless the board is that narrow. */
  private static final int FEWEST_CELLS = 5;

  static BoardRow of(Span line, int files) {
    List<Span> cells = BoardCells.of(line, files);
    int first = firstFilled(cells);
    boolean hasLeft = first < cells.size() / 2 && BoardCells.isRankLabel(cells.get(first));
    Span left = hasLeft ? cells.get(first) : null;
    cells = hasLeft ? cells.subList(first + 1, cells.size()) : cells;
    int last = lastFilled(cells);
    Span right = last >= 0 && BoardCells.isRankLabel(cells.get(last)) ? cells.get(last) : null;
    return new BoardRow(files, line, right == null ? cells : cells.subList(0, last), left, right);
  }

  List<Span> labels() {
    return Stream.of(leftLabel, rightLabel).filter(Objects::nonNull).toList();
  }

  /** Returns the index of the first cell that is not blank, or the number of cells. */
  int firstFilled() {
    return firstFilled(cells);
  }

  private static int firstFilled(List<Span> cells) {
    int index = Iterables.indexOf(cells, cell -> !BoardCells.isBlank(cell));
    return index < 0 ? cells.size() : index;
  }

  /** Returns the index of the last cell that is not blank, or -1. */
  int lastFilled() {
    return lastFilled(cells);
  }

  private static int lastFilled(List<Span> cells) {
    return cells.size() - 1 - firstFilled(Lists.reverse(cells));
  }

  /** Returns whether the line lists the file letters in order, whatever else it contains. */
  boolean isFileHeader() {
    return names(FILES_FROM_A) || namesFilesFromH();
  }

  boolean namesFilesFromH() {
    return names(FILES_FROM_H);
  }

  /** On a narrow board pieces can spell the files, so a header must have no label and no gap. */
  private boolean names(List<Pattern> order) {
    return line.matcher(order.get(files - 1)).find()
        && (files >= FEWEST_CELLS || (labels().isEmpty() && filled().size() == files));
  }

  /** Returns the pattern of the file header for each board width. */
  private static List<Pattern> headers(IntFunction<String> letters) {
    return IntStream.rangeClosed(1, BoardSize.LARGEST.files())
        .mapToObj(letters)
        .map(BoardRow::header)
        .toList();
  }

  private static Pattern header(String order) {
    String letters = String.join("[^a-z0-9]{0,16}+", order.split(""));
    return Pattern.compile("(?i)(?<![a-z])" + letters + "(?![a-z])");
  }

  /** Returns whether the line has only frame characters or blanks. It may still be a rank. */
  boolean isDrawing() {
    return line.matches(DRAWING) || (lastFilled() < 0 && labels().isEmpty());
  }

  List<Span> filled() {
    return cells.stream().filter(cell -> !BoardCells.isBlank(cell)).toList();
  }

  /** Returns this row's marks for an empty square. Blanks around a full row are only padding. */
  Set<String> emptyMarks() {
    return (filled().size() >= files ? filled() : cells)
        .stream()
            .filter(BoardCells::isEmptySquare)
            .map(cell -> BoardCells.isBlank(cell) ? "" : cell.text())
            .collect(toImmutableSet());
  }

  /** Returns whether the line is a row, even a malformed one, and not a title or a note. */
  boolean looksLikeARow(Alphabet alphabet) {
    int known = 0;
    int unknown = 0;
    for (Span cell : cells) {
      if (!BoardCells.isEmptySquare(cell)
          && !BoardCells.isObstacle(cell, alphabet)
          && BoardCells.piece(cell, alphabet).isEmpty()) {
        unknown++;
      } else if (!BoardCells.isBlank(cell)) {
        known++;
      }
    }
    boolean mostlyBlank =
        cells.size() >= Math.max(FEWEST_CELLS, files - 1)
            && unknown <= 2
            && filled().stream().allMatch(cell -> cell.length() == 1);
    return cells.size() >= Math.min(FEWEST_CELLS, files)
        && (known > unknown || mostlyBlank)
        && !hasWords(alphabet);
  }

  private boolean hasWords(Alphabet alphabet) {
    IntPredicate isNoPiece = letter -> alphabet.piece((char) letter).isEmpty();
    return line.at(cells.get(0).start(), line.end()).findAll(WORD).stream()
        .filter(word -> !BoardCells.isBlank(word))
        .anyMatch(word -> word.text().chars().filter(isNoPiece).count() >= 2);
  }
}
