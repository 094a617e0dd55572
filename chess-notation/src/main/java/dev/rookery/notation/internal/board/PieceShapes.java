package dev.rookery.notation.internal.board;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.collect.ImmutableMap;
import dev.rookery.core.PieceType;

/** SVG drawings of the pieces, each in a 100 by 100 box. The caller sets fill and stroke. */
public final class PieceShapes {
  private static final String BASE =
      "<rect x=\"22\" y=\"78\" width=\"56\" height=\"10\" rx=\"4\"/>";

  private static final ImmutableMap<PieceType, String> SHAPES =
      ImmutableMap.of(
          PAWN,
              path("M32 78Q44 66 44 50H56Q56 66 68 78Z")
                  + circle(50, 35, 12)
                  + "<rect x=\"37\" y=\"45\" width=\"26\" height=\"7\" rx=\"3\"/>",
          KNIGHT,
              path(
                      "M30 78Q31 64 47 48Q40 50 35 52L27 59L17 52Q26 38 32 27L41 21L43 11L52 20Q78 28 72 78Z")
                  + circle(38, 34, 1),
          BISHOP,
              path("M34 78L42 62H58L66 78Z")
                  + path("M39 62Q22 44 50 20Q78 44 61 62Z")
                  + circle(50, 16, 5)
                  + path("M59 33L50 46"),
          ROOK,
              path("M30 78L35 40H65L70 78Z")
                  + path("M27 17H37V26H45V17H55V26H63V17H73V34L65 40H35L27 34Z"),
          QUEEN,
              path("M30 78L16 33L35 54L35 22L45 50L50 17L55 50L65 22L65 54L84 33L70 78Z")
                  + circle(16, 31, 4)
                  + circle(34, 21, 4)
                  + circle(50, 15, 4)
                  + circle(66, 21, 4)
                  + circle(84, 31, 4),
          KING,
              path("M46 42V27H38V19H46V10H54V19H62V27H54V42Z")
                  + path("M32 78L20 52Q18 38 32 38Q43 38 50 46Q57 38 68 38Q82 38 80 52L68 78Z")
                  + path("M50 46V68"));

  private PieceShapes() {}

  /** Returns a standard piece's shape, or a token with an added piece's letter in the given ink. */
  public static String of(PieceType type, String ink) {
    String letter =
        String.format(
            "<text x=\"50\" y=\"62\" font-size=\"40\" font-weight=\"bold\" text-anchor=\"middle\" stroke=\"none\" fill=\"%s\">%s</text>",
            ink, type.letter());
    return SHAPES.getOrDefault(type, circle(50, 48, 30) + letter) + BASE;
  }

  private static String path(String outline) {
    return "<path d=\"" + outline + "\"/>";
  }

  private static String circle(int x, int y, int radius) {
    return "<circle cx=\"" + x + "\" cy=\"" + y + "\" r=\"" + radius + "\"/>";
  }
}
