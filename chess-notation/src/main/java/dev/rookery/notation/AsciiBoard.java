package dev.rookery.notation;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.internal.board.BoardCells;
import dev.rookery.notation.internal.board.BoardGrid;
import dev.rookery.notation.internal.board.BoardLines;
import dev.rookery.notation.internal.board.BoardOrientation;
import dev.rookery.notation.internal.board.FenDialect;
import dev.rookery.notation.internal.board.PlacementField;
import dev.rookery.notation.internal.board.PocketLines;
import dev.rookery.notation.internal.text.Alphabet;
import dev.rookery.notation.internal.text.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads and writes boards drawn in text.
 *
 * <p>The parser accepts what people paste: grids with or without labels and seen from either side,
 * arrays from source code or JSON, spreadsheet rows, Markdown tables, other programs' diagrams,
 * chess symbols, or a FEN. Titles, frames and notes around the board are ignored. Upper case is
 * White.
 *
 * <pre>{@code
 * Board board = AsciiBoard.parse("........\n".repeat(7) + "R......k");
 * board.pieces(); // => {a1=white rook, h1=black king}
 * }</pre>
 */
public final class AsciiBoard {
  private static final Pattern FEN_WORD =
      Pattern.compile("[\\p{Alnum}♔-♟/?]++(?:~[\\p{Alnum}♔-♟/?]*+)*+");

  /** For variants only, since {@code *} is otherwise emphasis and {@code +} a space in a URL. */
  private static final Pattern VARIANT_FEN_WORD = Pattern.compile("[\\p{Alnum}♔-♟/?~*+]++");

  private static final Pattern REST_OF_FEN = Pattern.compile("[^\\r\\n|," + Span.QUOTES + "]*+");
  private static final Pattern TURN_FIELD =
      Pattern.compile("(?:[_+" + Span.SPACES + "]|%20)[wbWB](?![\\p{Alnum}/])");

  /** The fields of a FEN on a line of their own, as some programs print them under a grid. */
  private static final Pattern FIELDS_NOTE =
      Pattern.compile(
          "(?m)^ *+((?i:[wb]|white|black)) ++(?:-|[KQkq]{1,4}+)(?: ++(?:-|[a-h][36]))?+(?: ++\\d++){0,2}+ *+$");

  /** The notes that name the side to move. The first group of each is that side. */
  private static final ImmutableList<Pattern> TURN_NOTES =
      ImmutableList.of(
          Pattern.compile("(?i)\\b(white|black) to (?:move|play)\\b"),
          Pattern.compile("(?i)\\b(?:side|turn|to move)(?: to move)? ?[:=] ?(white|black|w|b)\\b"),
          FIELDS_NOTE,
          Pattern.compile("Move # : \\d++ \\((White|Black)\\)"));

  /** A word with this many slashes is a FEN, and not a date or a short path. */
  private static final int FEWEST_FEN_SLASHES = 5;

  private AsciiBoard() {}

  /**
   * Reads a board of standard pieces. {@link TextInput} gets the text from a file.
   *
   * @throws NotationException unless the text holds exactly one board, and is at most 1 MiB
   */
  public static Board parse(CharSequence text) {
    return parse(text, FenDialect.STANDARD);
  }

  private static Board parse(CharSequence text, FenDialect dialect) {
    BoardSize size = dialect.size();
    Alphabet alphabet = dialect.alphabet();
    Span whole = BoardLines.withoutStyling(Span.of(text));
    List<Span> lines = BoardLines.of(whole, size);
    lines.removeIf(line -> !placements(line, dialect).isEmpty() || PocketLines.isPocketLine(line));
    BoardGrid grid = BoardGrid.find(lines, alphabet, size);
    Board board = grid == null ? null : read(grid.cells(), BoardOrientation.of(grid), alphabet);
    for (Span placement : placements(whole, dialect)) {
      Board described = PlacementField.parse(placement, dialect).board();
      if (board != null && !board.equals(described)) {
        throw placement.expected("one board", "a FEN of a different one");
      }
      board = described;
    }
    if (board == null) {
      throw whole.expected("a board of " + size.ranks() + " rows, or a FEN", "no board");
    }
    return board;
  }

  /**
   * Reads a board of standard pieces from eight arrays of eight characters, rank 8 first. An empty
   * square is a dot or a space.
   *
   * @throws NotationException for any other input; its line is the row and its column is the cell
   */
  public static Board parse(char[][] rows) {
    Span whole = Span.of(Arrays.stream(rows).map(String::new).collect(joining("\n")));
    if (rows.length != 8) {
      throw whole.after().expected("8 rows", rows.length + " rows");
    }
    List<List<Span>> cells = new ArrayList<>();
    for (char[] row : rows) {
      int start = cells.size() * 9;
      List<Span> characters = whole.at(start, start + row.length).characters();
      if (row.length != 8 || characters.size() != 8) {
        Span rowStart = whole.at(start, start);
        throw rowStart.expected("8 squares in the row", characters.size() + " squares");
      }
      cells.add(Lists.transform(characters, cell -> cell.text().equals(" ") ? cell.after() : cell));
    }
    return read(cells, new BoardOrientation(false, false, BoardSize.STANDARD), Alphabet.STANDARD);
  }

  /**
   * Reads a position from any text that {@link #parse(CharSequence)} accepts, but with the pieces,
   * the board size and the parts of the given rules. A FEN in the text gives the whole position. A
   * grid alone gives no castling rights and no en passant square. If no FEN gives the side to move,
   * White is to move unless the text says otherwise, as in "Black to move", "Side: black" or "b -
   * -".
   *
   * <p>A grid's pockets are read as {@link #format(Diagram)} writes them, and {@code *} is an
   * obstacle if the rules {@linkplain Rules#hasObstacles have any}.
   *
   * @throws NotationException unless the text holds exactly one position, and is at most 1 MiB
   */
  public static Position parsePosition(Rules rules, CharSequence text) {
    return parsePosition(rules, text, UnaryOperator.identity());
  }

  /**
   * Reads a position as {@link #parsePosition(Rules, CharSequence)} does. If the text gives only a
   * board, {@code defaults} may set the side to move and the castling rights. A note such as "White
   * to move" still decides the side.
   */
  public static Position parsePosition(
      Rules rules, CharSequence text, UnaryOperator<Position> defaults) {
    FenDialect dialect = FenDialect.forGrids(rules);
    Board board = parse(text, dialect);
    Span whole = BoardLines.withoutStyling(Span.of(text));
    String notes = BoardLines.asWords(text);
    Position position = null;
    for (Span placement : placements(whole, dialect)) {
      Matcher rest = whole.at(placement.start(), whole.end()).matcher(REST_OF_FEN);
      Span fen = whole.at(placement.start(), rest.lookingAt() ? rest.end() : placement.end());
      Position described = Fen.parse(fen, dialect);
      described =
          fen.matcher(TURN_FIELD).find() ? described : completed(described, notes, defaults);
      if (position != null && !position.equals(described)) {
        throw placement.expected("one position", "a FEN of a different one");
      }
      position = described;
    }
    if (position != null) {
      return position;
    }
    Position.Builder grid = dialect.newPosition().board(board);
    if (dialect.has(Part.POCKETS)) {
      grid.set(Part.POCKETS, PocketLines.parse(whole, dialect.alphabet()));
    }
    return completed(grid.build(), notes, defaults);
  }

  private static Position completed(Position bare, String notes, UnaryOperator<Position> defaults) {
    Position position = FIELDS_NOTE.matcher(notes).find() ? bare : defaults.apply(bare);
    Set<Character> sides = new HashSet<>();
    for (Pattern form : TURN_NOTES) {
      for (Matcher note = form.matcher(notes); note.find(); ) {
        sides.add(Ascii.toLowerCase(note.group(1).charAt(0)));
      }
    }
    return sides.isEmpty() ? position : position.withTurn(sides.contains('b') ? BLACK : WHITE);
  }

  /** Returns the words that look like the first field of a FEN. */
  private static List<Span> placements(Span text, FenDialect dialect) {
    boolean hasSigns = dialect.alphabet().hasObstacles() || dialect.has(Part.PROMOTED_FROM);
    return text.findAll(hasSigns ? VARIANT_FEN_WORD : FEN_WORD).stream()
        .filter(word -> isPlacement(word.text(), dialect.size()))
        .toList();
  }

  private static boolean isPlacement(String word, BoardSize size) {
    int fewestSlashes = Math.max(1, Math.min(FEWEST_FEN_SLASHES, size.ranks() - 1));
    return !word.startsWith("/")
        && CharMatcher.is('/').countIn(word) >= fewestSlashes
        && !CharMatcher.anyOf("~+")
            .removeFrom(word)
            .matches(".*[^/]{" + (Math.max(8, size.files()) + 2) + "}.*");
  }

  private static Board read(
      List<List<Span>> cells, BoardOrientation orientation, Alphabet alphabet) {
    String expected = "'.' or " + alphabet.letters() + " in either case";
    Board board = Board.empty(orientation.size());
    for (int row = 0; row < cells.size(); row++) {
      for (int column = 0; column < cells.get(row).size(); column++) {
        Span cell = cells.get(row).get(column);
        if (BoardCells.isObstacle(cell, alphabet)) {
          board = board.withObstacles(SquareSet.of(orientation.square(row, column)));
        } else if (!BoardCells.isEmptySquare(cell)) {
          Piece piece = BoardCells.piece(cell, alphabet).orElseThrow(() -> cell.expected(expected));
          board = board.with(orientation.square(row, column), piece);
        }
      }
    }
    return board;
  }

  /** Writes a labelled grid with White at the bottom. Every line ends in a line feed. */
  public static String format(Board board) {
    return format(Diagram.of(board));
  }

  /**
   * Writes a labelled grid with marked squares in brackets, and then any pieces in hand. Every line
   * ends in a line feed.
   */
  public static String format(Diagram diagram) {
    String unmarked = diagram.marks().isEmpty() ? "%s " : " %s ";
    int margin = (diagram.size().ranks() + " ").length();
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < diagram.size().ranks(); row++) {
      StringBuilder line =
          new StringBuilder(
              Strings.padStart((diagram.squareAt(row, 0).rank() + 1) + " ", margin, ' '));
      for (int column = 0; column < diagram.size().files(); column++) {
        Square square = diagram.squareAt(row, column);
        char other = diagram.board().obstacles().contains(square) ? '*' : '.';
        char symbol = diagram.board().pieceAt(square).map(Piece::letter).orElse(other);
        line.append(String.format(diagram.marks().contains(square) ? "[%s]" : unmarked, symbol));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    StringBuilder files = new StringBuilder(" ".repeat(margin));
    for (int column = 0; column < diagram.size().files(); column++) {
      files.append(String.format(unmarked, diagram.squareAt(0, column).toString().charAt(0)));
    }
    return text + files.toString().stripTrailing() + "\n" + PocketLines.format(diagram.pockets());
  }
}
