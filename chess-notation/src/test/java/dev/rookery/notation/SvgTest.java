package dev.rookery.notation;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.B1;
import static dev.rookery.core.Square.E5;
import static dev.rookery.core.Square.H1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.SquareSet;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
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
}
