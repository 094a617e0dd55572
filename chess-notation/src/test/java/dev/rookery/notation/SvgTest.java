package dev.rookery.notation;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.B1;
import static dev.rookery.core.Square.E5;
import static dev.rookery.core.Square.H1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.InputSource;

class SvgTest {
  private static final Board BOARD =
      Board.of(
          Map.of(
              B1,
              Piece.of(WHITE, ROOK),
              E5,
              Piece.of(BLACK, PieceType.of('G', "</title><script>&\u0001"))));

  private static String find(String svg, String path) throws Exception {
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(
            path,
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg))));
  }

  @Test
  void placesPiecesSquaresAndCoordinates() throws Exception {
    String svg = Svg.format(BOARD);
    assertEquals("Chess board 8/8/8/4g3/8/8/8/1R6", find(svg, "/svg/title"));
    assertEquals(
        "translate(140 740) #ffffff",
        find(
            svg,
            "concat(//g[title='white rook on b1']/@transform, ' ', //g[title='white rook on b1']/@fill)"));
    assertEquals(
        "#93a7b5 #ece7d8",
        find(svg, "concat(//rect[@x=40 and @y=740]/@fill, ' ', //rect[@x=740 and @y=740]/@fill)"));
    assertEquals(
        "1 b", find(svg, "concat(//text[@x=20 and @y=798], ' ', //text[@x=190 and @y=868])"));
    assertEquals(
        "65 16 3",
        find(
            svg,
            "concat(count(/svg/rect), ' ', count(/svg/g[1]/text), ' ', count(//g[title='white rook on b1']/*[not(self::title)]))"));
  }

  @Test
  void turnsMarksAndPoints() throws Exception {
    String svg =
        Svg.format(
            Diagram.of(BOARD)
                .withViewpoint(BLACK)
                .withMarks(SquareSet.of(H1))
                .withArrows(List.of(Move.of(B1, E5), Move.PASS)));
    assertEquals("#f6dd7a", find(svg, "//rect[@x=40 and @y=40]/@fill"));
    assertEquals(
        "translate(690 90) rotate(126.9) M28 -7H448V-19L480 0L448 19V7H28Z 1",
        find(svg, "concat(/svg/path/@transform, ' ', /svg/path/@d, ' ', count(/svg/path))"));
  }

  @Test
  void anAddedPieceShowsItsLetterAndItsNameStaysText() throws Exception {
    String svg = Svg.format(BOARD);
    assertEquals("black </title><script>&\uFFFD on e5", find(svg, "//g[text='G']/title"));
    assertEquals("#ffffff 0", find(svg, "concat(//text[.='G']/@fill, ' ', count(//script))"));
  }

  @Test
  void pocketsHaveStripsAboveAndBelowASmallBoard() throws Exception {
    List<Piece> held =
        List.of(
            Piece.of(BLACK, ROOK),
            Piece.of(BLACK, ROOK),
            Piece.of(WHITE, ROOK),
            Piece.of(WHITE, PieceType.KNIGHT),
            Piece.of(WHITE, PieceType.PAWN));
    String svg =
        Svg.format(
            Diagram.of(
                Position.builder()
                    .board(Board.empty(BoardSize.of(2, 3)))
                    .set(Part.POCKETS, Pockets.of(held))
                    .build()));
    assertEquals(
        "0 0 280 580 140 290 Chess board 2/2/2[RNPrr]",
        find(svg, "concat(/svg/@viewBox, ' ', /svg/@width, ' ', /svg/@height, ' ', /svg/title)"));
    assertEquals(
        "translate(40 20) scale(1.000) translate(40 480) scale(0.476) translate(140 0)",
        find(
            svg,
            "concat(//g[title='black rook in hand: 2']/../@transform, ' ', //g[title='white knight in hand: 1']/../@transform, ' ', //g[title='white knight in hand: 1']/@transform)"));
    assertEquals(
        "2 112",
        find(
            svg,
            "concat(//g[title='black rook in hand: 2']/../text, ' ', //g[title='black rook in hand: 2']/../text/@x)"));
    assertEquals(
        "3 b 5 1",
        find(
            svg,
            "concat(//text[@x=20 and @y=198], ' ', //text[@x=190 and @y=468], ' ', count(/svg/g[1]/text), ' ', count(//rect[@x=140 and @y=340]))"));
  }

  @Test
  void aColouredSquareIsTintedAndAColouredArrowDrawn() throws Exception {
    String svg =
        Svg.format(
            Diagram.of(BOARD)
                .withHighlights(
                    List.of(
                        Highlight.of(Highlight.Hue.YELLOW, H1),
                        Highlight.of(Highlight.Hue.BLUE, B1, E5))));
    assertEquals(
        "1 740 #e6a700 #2563c9",
        find(
            svg,
            "concat(count(//rect[@opacity]), ' ', //rect[@opacity]/@x, ' ', //rect[@opacity]/@fill, ' ', /svg/path/@fill)"));
  }

  @Test
  void takesASizeAndColoursAndLeavesOutTheCoordinates() throws Exception {
    String svg =
        Svg.format(
            Diagram.of(Board.empty(BoardSize.of(10, 8)))
                .withWidth(250)
                .withSquareColors("#fff", "tan")
                .withoutCoordinates());
    assertEquals(
        "0 0 1000 800 250 200 0 tan #fff",
        find(
            svg,
            "concat(/svg/@viewBox, ' ', /svg/@width, ' ', /svg/@height, ' ', count(//text), ' ', //rect[@x=0 and @y=700]/@fill, ' ', //rect[@x=0 and @y=0]/@fill)"));
    assertThrows(
        IllegalArgumentException.class,
        () -> Diagram.of(BOARD).withSquareColors("red", "\"/><script>"));
    assertThrows(IllegalArgumentException.class, () -> Diagram.of(BOARD).withWidth(0));
  }

  @ParameterizedTest
  @CsvSource({
    "r3k3/8/8/8/8/8/8/4K2R, E1, H1, G1",
    "r3k3/8/8/8/8/8/8/4K2R, E8, A8, C8",
    "4k3/8/8/8/8/8/8/5RK1, E1, H1, G1",
    "4k3/8/8/8/8/8/8/2K1R3, E1, H1, H1",
    "4k3/8/8/8/8/8/8/3K3R, D1, H1, H1"
  })
  void anArrowForCastlingPointsToWhereTheKingLands(
      String board, Square from, Square to, Square head) throws Exception {
    String svg = Svg.format(Diagram.of(Fen.parse(board)).withArrows(List.of(Move.of(from, to))));
    int tip = 100 * Math.abs(head.file() - from.file()) - 20;
    assertEquals(
        tip + " 0", find(svg, "substring-before(substring-after(/svg/path/@d, 'L'), 'L')"));
  }
}
