package dev.rookery.puzzles.internal.popeye;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the two ways of giving a diagram. */
final class Diagrams {
  private static final Set<Keyword> COLORS = Sets.immutableEnumSet(Keyword.WHITE, Keyword.BLACK);
  private static final Pattern FORSYTH_ITEM =
      Pattern.compile("([1-8])|\\.([a-z]{2}|[A-Z]{2})|([a-zA-Z])");

  private Diagrams() {}

  /** Adds lists such as {@code White Ke1 Pa2b2 Black Ke8} to a board. The squares must be empty. */
  static Board pieceLists(Words words, Board start) {
    Board board = start;
    Color color = color(words);
    while (true) {
      String word = words.peek(0);
      // Each square is two characters, which leaves one or two for the code.
      int codeLength = Math.min(word.length(), 2 - word.length() % 2);
      Optional<PieceType> type = words.pieceType(word.substring(0, codeLength));
      boolean isApart = codeLength == word.length();
      String squares = isApart ? words.peek(1) : word.substring(codeLength);
      if (type.isPresent() && Words.areSquares(squares)) {
        board = placed(words, board, Piece.of(color, type.get()), Words.squares(squares));
        words.skip();
        if (isApart) {
          words.skip();
        }
      } else if (words.find(COLORS).isPresent()) {
        color = color(words);
      } else {
        return board;
      }
    }
  }

  private static Color color(Words words) {
    return words.require(COLORS) == Keyword.WHITE ? WHITE : BLACK;
  }

  private static Board placed(Words words, Board start, Piece piece, List<Square> squares) {
    Board board = start;
    for (Square square : squares) {
      if (board.occupied().contains(square)) {
        throw words.error("there is already a piece on " + square);
      }
      board = board.with(square, piece);
    }
    return board;
  }

  /** Reads a FEN board with Popeye's piece codes. A two-letter code is preceded by a dot. */
  static Board forsyth(Words words) {
    List<String> ranks = Splitter.on('/').splitToList(words.peek(0));
    if (ranks.size() != 8) {
      throw words.expected("eight ranks in Forsyth notation");
    }
    Map<Square, Piece> pieces = new EnumMap<>(Square.class);
    for (int rank = 0; rank < 8; rank++) {
      readRank(words, ranks.get(7 - rank), rank, pieces);
    }
    words.skip();
    return Board.of(pieces);
  }

  private static void readRank(Words words, String text, int rank, Map<Square, Piece> pieces) {
    Matcher item = FORSYTH_ITEM.matcher(text);
    int file = 0;
    for (; file < 8 && item.lookingAt(); item.region(item.end(), text.length())) {
      if (item.group(1) != null) {
        file += Integer.parseInt(item.group(1));
      } else {
        String code = item.group(2) != null ? item.group(2) : item.group(3);
        PieceType type =
            words
                .pieceType(code)
                .orElseThrow(() -> words.error("unsupported piece '" + code + "'"));
        Color color = Ascii.isUpperCase(code.charAt(0)) ? WHITE : BLACK;
        pieces.put(Square.of(file++, rank), Piece.of(color, type));
      }
    }
    if (file != 8 || item.regionStart() != text.length()) {
      throw words.expected("eight squares of white or black pieces on rank " + (rank + 1));
    }
  }
}
