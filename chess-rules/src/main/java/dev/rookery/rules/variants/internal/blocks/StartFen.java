package dev.rookery.rules.variants.internal.blocks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the initial positions of the built-in variants, since this module cannot use the FEN
 * parser. It checks nothing.
 */
public final class StartFen {
  private static final Pattern ITEM = Pattern.compile("\\d+|\\[.*]|.");

  private StartFen() {}

  /**
   * Reads a FEN in which White is to move, and in which all corners or none have castling rights
   * for a side.
   */
  public static Position parse(Rules rules, String fen) {
    List<String> fields = Splitter.on(' ').splitToList(fen);
    Position position = placement(rules, fields.get(0));
    for (Color side : Color.values()) {
      if (fields.get(2).contains(side == WHITE ? "K" : "k")) {
        SquareSet home = position.size().rank(1, side);
        position =
            position.withCastlingRooks(
                position.castlingRooks().with(home.first()).with(Collections.max(home)));
        position =
            rules.parts().contains(Part.GATES)
                ? position.with(Part.GATES, position.get(Part.GATES).union(home))
                : position;
      }
    }
    return rules.parts().contains(Part.CHECKS_LEFT) && fields.size() > 4
        ? position.with(Part.CHECKS_LEFT, Part.CHECKS_LEFT.parse(rules, fields.get(4)))
        : position;
  }

  private static Position placement(Rules rules, String text) {
    BoardSize size = rules.initialPosition().size();
    Position.Builder position = Position.builder();
    Board board = Board.empty(size);
    int file = 0;
    int rank = size.ranks() - 1;
    for (Matcher item = ITEM.matcher(text); item.find(); ) {
      char first = item.group().charAt(0);
      if (first == '[') {
        position.set(Part.POCKETS, Part.POCKETS.parse(rules, item.group().replaceAll("\\W", "")));
      } else if (first == '/') {
        file = 0;
        rank--;
      } else if (Character.isDigit(first)) {
        file += Integer.parseInt(item.group());
      } else if (first == '*') {
        board = board.withObstacles(SquareSet.of(Square.of(file++, rank)));
      } else {
        PieceType type = rules.pieceType(Ascii.toUpperCase(first)).orElseThrow();
        board =
            board.with(
                Square.of(file++, rank), Piece.of(Ascii.isUpperCase(first) ? WHITE : BLACK, type));
      }
    }
    return position.board(board).build();
  }
}
