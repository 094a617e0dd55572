package dev.rookery.notation;

import static dev.rookery.core.Color.WHITE;
import static java.util.Objects.requireNonNull;

import com.google.common.xml.XmlEscapers;
import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.Square;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/**
 * Boards as self-contained SVG pictures, with coordinates, marked squares and arrows. An added
 * piece is a round token with its letter.
 */
public final class Svg {
  private static final int CELL = 100;
  private static final int MARGIN = 40;
  private static final int SIZE = 8 * CELL + 2 * MARGIN;

  private final Diagram diagram;
  private final StringBuilder text = new StringBuilder();

  /** The top left corner of each square. */
  private final Map<Square, Point> corners = new EnumMap<>(Square.class);

  private record Point(int x, int y) {}

  private Svg(Diagram diagram) {
    this.diagram = diagram;
  }

  /** Draws a board with White at the bottom. */
  public static String format(Board board) {
    return format(Diagram.of(board));
  }

  /** Draws a diagram. */
  public static String format(Diagram diagram) {
    return new Svg(diagram).draw();
  }

  private String draw() {
    line(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" width=\"440\" height=\"440\" role=\"img\" font-family=\"sans-serif\">",
        SIZE, SIZE);
    line("<title>Chess board %s</title>", diagram.board());
    line("<rect width=\"%d\" height=\"%d\" rx=\"12\" fill=\"#2f3a44\"/>", SIZE, SIZE);
    for (int i = 0; i < 64; i++) {
      square(
          diagram.squareAt(i / 8, i % 8), new Point(MARGIN + i % 8 * CELL, MARGIN + i / 8 * CELL));
    }
    line("<g fill=\"#e8e4da\" font-size=\"24\" text-anchor=\"middle\">");
    for (int i = 0; i < 8; i++) {
      int middle = MARGIN + i * CELL + CELL / 2;
      line(
          "<text x=\"%d\" y=\"%d\">%d</text>",
          MARGIN / 2, middle + 8, diagram.squareAt(i, 0).rank() + 1);
      line(
          "<text x=\"%d\" y=\"%d\">%c</text>",
          middle, SIZE - 12, 'a' + diagram.squareAt(0, i).file());
    }
    line("</g>");
    diagram.board().pieces().forEach(this::piece);
    diagram.arrows().stream().filter(arrow -> arrow.from() != arrow.to()).forEach(this::arrow);
    line("</svg>");
    return text.toString();
  }

  private void square(Square square, Point corner) {
    corners.put(square, corner);
    String plain = square.isLight() ? "#ece7d8" : "#93a7b5";
    String marked = square.isLight() ? "#f6dd7a" : "#d4b84f";
    line(
        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>",
        corner.x, corner.y, CELL, CELL, diagram.marks().contains(square) ? marked : plain);
  }

  private void piece(Square square, Piece piece) {
    Point corner = requireNonNull(corners.get(square));
    boolean isWhite = piece.color() == WHITE;
    line(
        "<g transform=\"translate(%d %d)\" fill=\"%s\" stroke=\"#14181c\" stroke-width=\"3\" stroke-linejoin=\"round\"><title>%s on %s</title>%s</g>",
        corner.x,
        corner.y,
        isWhite ? "#ffffff" : "#3d444c",
        XmlEscapers.xmlContentEscaper().escape(piece.toString()),
        square,
        PieceShapes.of(piece.type(), isWhite ? "#14181c" : "#ffffff"));
  }

  /**
   * Drawn pointing right from the origin and then turned. It stops short so as to hide neither
   * piece.
   */
  private void arrow(Move arrow) {
    Point from = requireNonNull(corners.get(arrow.from()));
    Point to = requireNonNull(corners.get(arrow.to()));
    long tip = Math.round(Math.hypot(to.x - from.x, to.y - from.y)) - 20;
    line(
        "<path transform=\"translate(%d %d) rotate(%.1f)\" d=\"M28 -7H%dV-19L%d 0L%d 19V7H28Z\" fill=\"#c8372d\" opacity=\"0.85\"/>",
        from.x + CELL / 2,
        from.y + CELL / 2,
        Math.toDegrees(Math.atan2(to.y - from.y, to.x - from.x)),
        tip - 32,
        tip,
        tip - 32);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
  private void line(String format, Object... values) {
    text.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
