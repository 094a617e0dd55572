package dev.rookery.puzzles.cli.render;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.notation.AsciiBoard;
import dev.rookery.notation.Diagram;
import java.util.List;

/** Draws a board for a terminal, with coloured squares and chess symbols. */
public final class ColorBoard {
  // Colours from the 256-colour palette.
  private static final int LIGHT = 180;
  private static final int DARK = 137;
  private static final int MARKED_LIGHT = 108;
  private static final int MARKED_DARK = 65;
  private static final int WHITE_PIECE = 231;
  private static final int BLACK_PIECE = 16;

  private static final String OBSTACLE = "\u001b[38;5;226m■";

  /** Solid shapes for both sides, since outlines are hard to see on colour. */
  private static final ImmutableMap<PieceType, String> SYMBOLS =
      ImmutableMap.of(PAWN, "♟\uFE0E", KNIGHT, "♞", BISHOP, "♝", ROOK, "♜", QUEEN, "♛", KING, "♚");

  private ColorBoard() {}

  public static String format(Diagram diagram) {
    int margin = (diagram.size().ranks() + " ").length();
    StringBuilder text = new StringBuilder();

    for (int row = 0; row < diagram.size().ranks(); row++) {
      text.append(Strings.padStart((diagram.squareAt(row, 0).rank() + 1) + " ", margin, ' '));
      for (int column = 0; column < diagram.size().files(); column++) {
        text.append(cell(diagram, diagram.squareAt(row, column)));
      }
      text.append("\u001b[0m\n");
    }
    text.append(" ".repeat(margin - 1));
    for (int column = 0; column < diagram.size().files(); column++) {
      text.append("  ").append(diagram.squareAt(0, column).toString().charAt(0));
    }
    text.append('\n');
    // Copy the pockets from the ASCII diagram, where they follow the ranks and the file letters.
    List<String> ascii = AsciiBoard.format(diagram).lines().toList();
    for (String pocket : ascii.subList(diagram.size().ranks() + 1, ascii.size())) {
      text.append(pocket).append('\n');
    }
    return text.toString();
  }

  private static String cell(Diagram diagram, Square square) {
    int plain = square.isLight() ? LIGHT : DARK;
    int marked = square.isLight() ? MARKED_LIGHT : MARKED_DARK;
    String background = "\u001b[48;5;" + (diagram.marks().contains(square) ? marked : plain) + "m";
    String empty = diagram.board().obstacles().contains(square) ? OBSTACLE : " ";
    String content = diagram.board().pieceAt(square).map(ColorBoard::symbol).orElse(empty);
    return background + " " + content + " ";
  }

  private static String symbol(Piece piece) {
    String symbol = SYMBOLS.getOrDefault(piece.type(), String.valueOf(piece.letter()));
    return "\u001b[38;5;" + (piece.color() == WHITE ? WHITE_PIECE : BLACK_PIECE) + "m" + symbol;
  }
}
