package dev.rookery.notation.internal.board;

import static dev.rookery.core.Color.WHITE;
import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Ints;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.internal.text.Alphabet;
import dev.rookery.notation.internal.text.Span;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The first field of a FEN: the ranks from the top, with digits for runs of empty squares and
 * {@code *} for an obstacle. Where the rules have them, {@code ~} follows a promoted pawn, {@code
 * +} precedes the original type of any other promoted piece, and the pockets follow in brackets or
 * as one more rank.
 */
public final class PlacementField {
  private static final Pattern SLASH = Pattern.compile("/");
  private static final Pattern BRACKETS = Pattern.compile("\\[([^\\[\\]]*+)]$");
  private static final Pattern SQUARES = Pattern.compile("1[0-9]|[1-9a-zA-Z*]");
  private static final Pattern POCKETS = Pattern.compile("[PNBRQpnbrq]+");

  private static final String LIMIT = " (a board is at most 12x10)";
  private static final Pattern SYMBOL = Pattern.compile("(?s).");
  private static final Pattern SYMBOL_OF_A_WIDE_BOARD = Pattern.compile("(?s)1[0-2]|.");

  private final FenDialect dialect;
  private Board board;
  private Board promotedFrom = Part.PROMOTED_FROM.initial();
  private SquareSet promoted = SquareSet.of();
  private Pockets pockets = Pockets.empty();

  private PlacementField(FenDialect dialect) {
    this.dialect = dialect;
    this.board = Board.empty(dialect.size());
  }

  /** Returns the board and its parts, with White to move. */
  public static Position parse(Span field, FenDialect dialect) {
    PlacementField placement = new PlacementField(dialect);
    placement.readRanks(placement.ranksWithoutPockets(field), field);
    return dialect
        .newPosition()
        .board(placement.board)
        .set(Part.PROMOTED_FROM, placement.promotedFrom)
        .set(Part.POCKETS, placement.pockets)
        .set(Part.PROMOTED, placement.promoted)
        .build();
  }

  private List<Span> ranksWithoutPockets(Span field) {
    Matcher brackets = field.matcher(BRACKETS);
    if (brackets.find()) {
      readPockets(
          field.at(brackets.start(), field.end()), field.at(brackets.start(1), brackets.end(1)));
      return field.at(field.start(), brackets.start()).split(SLASH);
    }
    List<Span> ranks = field.split(SLASH);
    Span last = ranks.get(ranks.size() - 1);
    boolean isLikePockets = last.matches(POCKETS) && last.length() != dialect.size().files();
    if (ranks.size() != dialect.size().ranks() + 1
        || !(isLikePockets || dialect.has(Part.POCKETS))) {
      return ranks;
    }
    readPockets(last, last);
    return ranks.subList(0, ranks.size() - 1);
  }

  private void readPockets(Span written, Span letters) {
    if (!dialect.has(Part.POCKETS)) {
      throw written.expected("no pockets, since these rules have none, unlike crazyhouse");
    }
    pockets = letters.text().equals("-") ? pockets : dialect.parse(Part.POCKETS, letters);
  }

  private void readRanks(List<Span> ranks, Span field) {
    int count = dialect.size().ranks();
    // For a wider board, report its size rather than its unknown letters.
    int files = dialect.size().files();
    if (ranks.size() > 1 && ranks.stream().allMatch(rank -> width(rank) > Math.max(8, files))) {
      String expected =
          files
              + " squares in a rank"
              + (width(ranks.get(0)) > BoardSize.LARGEST.files() ? LIMIT : "");
      throw ranks.get(0).expected(expected, width(ranks.get(0)) + " squares");
    } else if (ranks.size() != count) {
      throw field.expected(
          count
              + " ranks separated by '/'"
              + (ranks.size() > BoardSize.LARGEST.ranks() ? LIMIT : ""),
          ranks.size() + (ranks.size() == 1 ? " rank" : " ranks"));
    }
    for (int rank = count - 1; rank >= 0; rank--) {
      readRank(ranks.get(count - 1 - rank), rank);
    }
  }

  private void readRank(Span text, int rank) {
    int files = dialect.size().files();
    int file = 0;
    Square lastPiece = null;
    boolean keepsMarks = dialect.has(Part.PROMOTED);
    // Programs for variants may mark promoted pieces even where that changes nothing.
    boolean allowsMarks = keepsMarks || dialect.ignoresCastlingMarks() || dialect.size().isLarge();
    Iterator<Span> symbols = text.findAll(files < 10 ? SYMBOL : SYMBOL_OF_A_WIDE_BOARD).iterator();
    while (symbols.hasNext()) {
      Span symbol = symbols.next();
      Square square = Square.of(Math.min(file, files - 1), rank);
      char character = symbol.text().charAt(0);
      Square markable = lastPiece;
      lastPiece = null;
      if (character >= '1' && character <= '9') {
        file += Integer.parseInt(symbol.text());
      } else if (character == '~' && markable != null && allowsMarks) {
        promoted = keepsMarks ? promoted.with(markable) : promoted;
      } else if (character == '*') {
        board = board.withObstacles(SquareSet.of(square));
        file++;
      } else if (character == '+' && symbols.hasNext() && dialect.has(Part.PROMOTED_FROM)) {
        readPromoted(symbols.next(), square);
        file++;
      } else {
        board = board.with(square, piece(symbol));
        lastPiece = square;
        file++;
      }
    }
    if (file != files) {
      throw text.expected(files + " squares in rank " + (rank + 1), file + " squares");
    }
  }

  private Piece piece(Span letter) {
    Alphabet alphabet = dialect.alphabet();
    Optional<Piece> piece = alphabet.piece(letter.text().charAt(0));
    String gap =
        dialect.size().files() <= 8
            ? "a digit from 1 to 8"
            : "a number from 1 to " + dialect.size().files();
    return piece.orElseThrow(() -> letter.expected(gap + " or " + alphabet.letters()));
  }

  private void readPromoted(Span letter, Square square) {
    Piece original = piece(letter);
    List<PieceType> choices = requireNonNull(dialect.rules()).piecePromotions(original.type());
    if (choices.isEmpty()) {
      throw letter.expected("a piece that can promote after '+'");
    }
    board = board.with(square, Piece.of(original.color(), choices.get(0)));
    promotedFrom = promotedFrom.with(square, Piece.of(WHITE, original.type()));
  }

  private static int width(Span rank) {
    return rank.findAll(SQUARES).stream()
        .mapToInt(run -> Objects.requireNonNullElse(Ints.tryParse(run.text()), 1))
        .sum();
  }
}
