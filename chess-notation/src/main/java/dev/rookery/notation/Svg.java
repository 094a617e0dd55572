package dev.rookery.notation;

import static dev.rookery.core.Color.WHITE;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.xml.XmlEscapers;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.internal.board.PieceShapes;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;

/**
 * Boards as self-contained SVG pictures, with coordinates, marked squares, arrows and any pieces in
 * hand. An added piece is a round token with its letter, and an obstacle is a yellow block.
 *
 * <pre>{@code
 * String picture = Svg.format(Diagram.of(Game.of(RuleSet.standard())).withWidth(320));
 * }</pre>
 */
public final class Svg {
  private static final int CELL = 100;
  private static final int FRAME = 40;
  private static final int POCKET_CELL = 140;
  private static final String RED = "#c8372d";

  private final Diagram diagram;
  private final int margin;
  private final int width;
  private final int height;

  /** The height of the strips above and below the board that hold the pockets. */
  private final int strip;

  private final StringBuilder text = new StringBuilder();

  /** The top left corner of each square. */
  private final Map<Square, Point> corners = new EnumMap<>(Square.class);

  private record Point(int x, int y) {}

  private Svg(Diagram diagram) {
    this.diagram = diagram;
    margin = diagram.hasCoordinates() ? FRAME : 0;
    strip = diagram.pockets().isEmpty() ? 0 : CELL;
    width = diagram.size().files() * CELL + 2 * margin;
    height = diagram.size().ranks() * CELL + 2 * margin + 2 * strip;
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
    long pixels = diagram.width().orElse(width / 2);
    line(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" width=\"%d\" height=\"%d\" role=\"img\" font-family=\"sans-serif\">",
        width, height, pixels, Math.max(1, pixels * height / width));
    line("<title>Chess board %s</title>", placement());
    line(
        "<rect width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"#2f3a44\"/>",
        width, height, margin * 3 / 10);

    for (int row = 0; row < diagram.size().ranks(); row++) {
      for (int column = 0; column < diagram.size().files(); column++) {
        Point corner = new Point(margin + column * CELL, margin + strip + row * CELL);
        square(diagram.squareAt(row, column), corner);
      }
    }
    if (diagram.hasCoordinates()) {
      coordinates();
    }
    Map<Square, Piece> pieces = diagram.board().pieces();
    pieces.forEach((at, piece) -> piece(piece, requireNonNull(corners.get(at)), "on " + at));
    pocket(diagram.viewpoint().opposite(), margin / 2);
    pocket(diagram.viewpoint(), height - strip);
    diagram.arrows().forEach(move -> arrow(move.from(), head(move), RED));
    diagram.highlights().forEach(each -> arrow(each.tail(), each.head(), color(each.hue())));
    line("</svg>");
    return text.toString();
  }

  /** Castling is stored as the king's move onto its rook. It may be yet to come, or just played. */
  private Square head(Move move) {
    Board board = diagram.board();
    int files = board.size().files();
    Color side = move.from().rank() == 0 ? WHITE : WHITE.opposite();
    SquareSet home = board.size().rank(1, side);
    boolean isToCorner = move.to().file() == 0 || move.to().file() == files - 1;
    boolean isOnHomeRank = home.contains(move.from()) && home.contains(move.to());
    if (files < 5 || move.from().file() != files / 2 || !isToCorner || !isOnHomeRank) {
      return move.to();
    }
    Square landing = Square.of(move.to().file() == 0 ? 2 : files - 2, move.to().rank());
    SquareSet kings = board.squares(Piece.of(side, PieceType.KING));
    boolean isToCome = kings.contains(move.from()) && board.squares(side).contains(move.to());
    boolean isPlayed =
        kings.contains(landing)
            && !board.occupied().contains(move.from())
            && !board.occupied().contains(move.to());
    return isToCome || isPlayed ? landing : move.to();
  }

  private String placement() {
    String fen =
        Position.builder()
            .board(diagram.board())
            .set(Part.POCKETS, diagram.pockets())
            .build()
            .toString();
    return fen.substring(0, fen.indexOf(' '));
  }

  private void coordinates() {
    line("<g fill=\"#e8e4da\" font-size=\"24\" text-anchor=\"middle\">");
    for (int i = 0; i < BoardSize.LARGEST.files(); i++) {
      int middle = margin + i * CELL + CELL / 2;
      if (i < diagram.size().ranks()) {
        line(
            "<text x=\"%d\" y=\"%d\">%d</text>",
            margin / 2, strip + middle + 8, diagram.squareAt(i, 0).rank() + 1);
      }
      if (i < diagram.size().files()) {
        line(
            "<text x=\"%d\" y=\"%d\">%c</text>",
            middle, height - strip - 12, 'a' + diagram.squareAt(0, i).file());
      }
    }
    line("</g>");
  }

  /** Draws one piece of each type with its count beside it. The row shrinks if it would not fit. */
  private void pocket(Color side, int top) {
    Multiset<Piece> held = LinkedHashMultiset.create(diagram.pockets().pieces());
    held.removeIf(piece -> piece.color() != side);
    if (held.isEmpty()) {
      return;
    }
    double scale = Math.min(1, (width - 2.0 * margin) / (held.elementSet().size() * POCKET_CELL));
    line("<g transform=\"translate(%d %d) scale(%.3f)\">", margin, top, scale);
    int x = 0;
    for (Piece piece : held.elementSet()) {
      line(
          "<rect x=\"%d\" y=\"4\" width=\"%d\" height=\"92\" rx=\"8\" fill=\"#93a7b5\"/>",
          x + 2, POCKET_CELL - 4);
      piece(piece, new Point(x, 0), "in hand: " + held.count(piece));
      line(
          "<text x=\"%d\" y=\"64\" font-size=\"32\" font-weight=\"bold\" text-anchor=\"middle\">%d</text>",
          x + 112, held.count(piece));
      x += POCKET_CELL;
    }
    line("</g>");
  }

  private void square(Square square, Point corner) {
    corners.put(square, corner);
    String plain = square.isLight() ? diagram.lightColor() : diagram.darkColor();
    String marked = square.isLight() ? "#f6dd7a" : "#d4b84f";
    line(
        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>",
        corner.x, corner.y, CELL, CELL, diagram.marks().contains(square) ? marked : plain);
    Move last = diagram.lastMove().orElse(null);
    if (last != null && (last.from() == square || last.to() == square)) {
      tint(corner, "#9bc700");
    }
    diagram.highlights().stream()
        .filter(each -> each.tail() == square && each.head() == square)
        .forEach(each -> tint(corner, color(each.hue())));
    if (diagram.board().obstacles().contains(square)) {
      line(
          "<rect x=\"%d\" y=\"%d\" width=\"72\" height=\"72\" rx=\"14\" fill=\"#e6a700\" stroke=\"#14181c\" stroke-width=\"3\"><title>obstacle on %s</title></rect>",
          corner.x + 14, corner.y + 14, square);
    }
    if (diagram.checked().contains(square)) {
      line(
          "<circle cx=\"%d\" cy=\"%d\" r=\"46\" fill=\"%s\" opacity=\"0.7\"><title>check</title></circle>",
          corner.x + CELL / 2, corner.y + CELL / 2, RED);
    }
  }

  private void tint(Point corner, String color) {
    line(
        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\" opacity=\"0.5\"/>",
        corner.x, corner.y, CELL, CELL, color);
  }

  private static String color(Highlight.Hue hue) {
    return switch (hue) {
      case GREEN -> "#2e8b3d";
      case RED -> RED;
      case YELLOW -> "#e6a700";
      case BLUE -> "#2563c9";
    };
  }

  private void piece(Piece piece, Point corner, String where) {
    boolean isWhite = piece.color() == WHITE;
    String name = XmlEscapers.xmlContentEscaper().escape(piece.toString());
    String shape = PieceShapes.of(piece.type(), isWhite ? "#14181c" : "#ffffff");
    line(
        "<g transform=\"translate(%d %d)\" fill=\"%s\" stroke=\"#14181c\" stroke-width=\"3\" stroke-linejoin=\"round\"><title>%s %s</title>%s</g>",
        corner.x, corner.y, isWhite ? "#ffffff" : "#3d444c", name, where, shape);
  }

  /** Draws an arrow pointing right, then rotates it. It stops short, to hide neither piece. */
  private void arrow(Square tail, Square head, String color) {
    Point from = corners.get(tail);
    Point to = corners.get(head);
    if (from == null || to == null || tail == head) {
      return;
    }
    long tip = Math.round(Math.hypot(to.x - from.x, to.y - from.y)) - 20;
    double angle = Math.toDegrees(Math.atan2(to.y - from.y, to.x - from.x));
    line(
        "<path transform=\"translate(%d %d) rotate(%.1f)\" d=\"M28 -7H%dV-19L%d 0L%d 19V7H28Z\" fill=\"%s\" opacity=\"0.85\"/>",
        from.x + CELL / 2, from.y + CELL / 2, angle, tip - 32, tip, tip - 32, color);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
  private void line(String format, Object... values) {
    text.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
