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
      Pattern.compile("([1-9][0-9]?)|\\.([a-z]{2}|[A-Z]{2})|([a-zA-Z])");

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

  /**
   * Reads a FEN board with Popeye's piece codes. A two-letter code is preceded by a dot. A run of
   * empty squares may go on into later ranks, and the slashes between ranks may be left out.
   */
  static Board forsyth(Words words) {
    Map<Square, Piece> pieces = new EnumMap<>(Square.class);
    int count = 0;
    for (String ranks : Splitter.on('/').split(words.peek(0))) {
      count = readRanks(words, ranks, count, pieces);
    }
    if (count != 64) {
      throw words.expected("eight ranks in Forsyth notation");
    }
    words.skip();
    return Board.of(pieces);
  }

  /** Reads whole ranks, given how many squares came before them, and returns the new count. */
  private static int readRanks(Words words, String text, int before, Map<Square, Piece> pieces) {
    Matcher item = FORSYTH_ITEM.matcher(text);
    int count = before;
    for (; count < 64 && item.lookingAt(); item.region(item.end(), text.length())) {
      if (item.group(1) != null) {
        count += Integer.parseInt(item.group(1));
      } else {
        String code = item.group(2) != null ? item.group(2) : item.group(3);
        PieceType type =
            words
                .pieceType(code)
                .orElseThrow(() -> words.error("unsupported piece '" + code + "'"));
        Color color = Ascii.isUpperCase(code.charAt(0)) ? WHITE : BLACK;
        pieces.put(Square.of(count % 8, 7 - count / 8), Piece.of(color, type));
        count++;
      }
    }
    if (before == 64 || count > 64) {
      throw words.expected("eight ranks in Forsyth notation");
    } else if (count == before || count % 8 != 0 || item.regionStart() != text.length()) {
      throw words.expected("eight squares of white or black pieces on rank " + (8 - before / 8));
    }
    return count;
  }
}
