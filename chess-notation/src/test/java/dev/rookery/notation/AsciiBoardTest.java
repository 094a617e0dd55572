package dev.rookery.notation;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Square.G1;
import static dev.rookery.core.Square.H1;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.ChessArbitraries;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsciiBoardTest {
  private static final String PLACEMENT = "8/3p4/1B1R3p/8/8/3p4/8/7k";
  private static final List<String> ROWS =
      List.of(
          "........",
          "...p....",
          ".B.R...p",
          "........",
          "........",
          "...p....",
          "........",
          ".......k");
  private static final String SPACED = rows("", "%s", " ", "\n");

  private static String rows(String before, String cell, String between, String after) {
    return ROWS.stream()
        .map(
            row ->
                row.chars()
                    .mapToObj(c -> cell.formatted((char) c))
                    .collect(joining(between, before, after)))
        .collect(joining());
  }

  private static String numbered(String text, String label) {
    List<String> lines = text.lines().toList();
    return IntStream.range(0, 8)
        .mapToObj(i -> label.formatted(8 - i, lines.get(i)))
        .collect(joining("\n"));
  }

  static Stream<String> pastes() {
    String csv = rows("", "%s", ",", "\n").replace(".", "");
    String table = rows("| ", "%s", " | ", " |\n").replace('.', ' ');
    return Stream.of(
        SPACED.replace('\n', '\r'),
        SPACED.replace('\n', '\u2028'),
        "-- Board 12 --\n========\n" + SPACED + "--------\nWhite to move (see page 3 of the book).",
        "Saved 2024/01/02 from /home/ann/chess/club/boards/one\n" + SPACED,
        SPACED.replaceFirst("\n", "\n# the pawn is next\n"),
        rows("> ", "%s", " ", "\n"),
        rows("// ", "%s", " ", "\n"),
        rows("\t\t\t\t\t\t", "%s", " ", "\t\n"),
        rows("", "%s", "\t", "\n").replace(".", ""),
        rows("", "\"%s\"", ";", ";\r\n"),
        rows("", "[%s]", "", "\n").replace('.', ' '),
        rows("", "\u001b[47m%s\u001b[0m", " ", "\n"),
        rows("", "%s", "", "\n").replace("...", "…"),
        rows("", "%s", "", "\\n"),
        rows("    \"", "%s", " ", "\\n\" +\n"),
        rows("│ ", "%s", " │ ", " │\n├───┼───┤\n"),
        SPACED.replace("p", "♟\uFE0E").replace('R', '♖'),
        "Input: board = [" + rows("[", "\"%s\"", ",", "],") + "]\nOutput: 2",
        "char[][] board = {\n" + rows("  {", "'%s'", ", ", "},\n") + "};",
        "{\"board\": [" + rows("\n  [\n    ", "\"%s\"", ",\n    ", ",\n  ],") + "]}",
        "[" + rows("[", "'%s'", " ", "]\n ") + "]",
        "[" + rows("[", "'%s'", " ", "]\n ").replace('.', ' ') + "]",
        "[" + rows("(", "'%s'", ", ", "),").replace("'.'", "None") + "]",
        "[" + rows("[", "“%s”", ", ", "],") + "]",
        "[" + rows("\"", "%s", " ", "\", ") + "]",
        "[" + rows("", "%s", "", ", ") + "]",
        rows("", "%s", " ", "\n")
            .replace(".", "--")
            .replace("p", "bp")
            .replace("k", "bK")
            .replace("B", "wB")
            .replace("R", "wR"),
        "Game,,,,,,,\n,,,,,,,\n" + rows("", "%s", ",", "\n") + ",,,,,,,\n",
        "sep=,\n" + csv,
        ",a,b,c,d,e,f,g,h,\n" + rows(",", "%s", ",", ",\n").replace(".", ""),
        ",,,,,,,,\n" + numbered(csv, "%d,%s,"),
        numbered(csv, "%2$s,%1$d").replaceAll("(?m)^", ","),
        numbered(SPACED, "%d. %s"),
        numbered(rows("", "%s", "", "\n"), "%d: %s"),
        numbered(rows("", "%s", "", "\n"), "%d%s"),
        numbered(table, "| **%d** %s"),
        "| | | | | | | | |\n|---|---|---|---|---|---|---|---|\n" + table,
        table
            .replaceFirst("\n", "\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n")
            .replaceFirst(" {3}", " . "),
        new StringBuilder(SPACED).reverse() + "\nh g f e d c b a",
        new StringBuilder(numbered(SPACED, "%d %s")).reverse().toString(),
        "[FEN \"" + PLACEMENT + " w - - 0 1\"]",
        "Rank 1\n" + SPACED + "1. Rxd2",
        "{\n" + rows("  {", "'%s'", ", ", "}, // a rank\n") + "};",
        "String board = " + rows("\"", "%s", "", "\\n\" +\n"),
        "[" + rows("[", "\"%s\"", ", ", "],").replace("p", "\\u265f") + "]",
        "Rank,a,b,c,d,e,f,g,h\n"
            + String.join("\n", Lists.reverse(numbered(csv, "%d,%s").lines().toList())),
        new StringBuilder(SPACED).reverse() + "\nh g f e d c b a   Black to move",
        rows("", "%s", " | ", "\n"),
        rows("", "%s", ",", ",,\n").replaceFirst(",,\n", "\n"),
        SPACED + PLACEMENT);
  }

  @ParameterizedTest
  @MethodSource("pastes")
  void readsWhatPeoplePaste(String text) {
    assertEquals(PLACEMENT, AsciiBoard.parse(text).toString());
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of(
            SPACED.replace('B', '?'),
            "line 3, column 3: expected '.' or one of P N B R Q K in either case, found '?'"),
        Arguments.of(
            "\uFEFF?" + SPACED.substring(1),
            "line 1, column 1: expected '.' or one of P N B R Q K in either case, found '?'"),
        Arguments.of(
            SPACED.replace("B ", ""),
            "line 3, column 14: expected 8 squares in the row, found 7 squares"),
        Arguments.of(
            SPACED.replace("B ", "B B "),
            "line 3, column 17: expected 8 squares in the row, found 9 squares"),
        Arguments.of(
            SPACED.substring(16) + "--------", "line 7, column 16: expected 8 rows, found 7 rows"),
        Arguments.of(SPACED + "\n" + SPACED, "line 10, column 1: expected 8 rows, found 16 rows"),
        Arguments.of(". . . . .", "line 1, column 10: expected 8 rows, found 1 row"),
        Arguments.of(
            SPACED.replace(" k", " (K)"),
            "line 8, column 15: expected '.' or one of P N B R Q K in either case, found '(K)'"),
        Arguments.of(
            SPACED.replaceFirst("\n", "\n some words\n"),
            "line 2, column 2: expected a row of 8 squares, found 'some words'"),
        Arguments.of(
            numbered(SPACED, "%d %s").replace('5', '4'),
            "line 4, column 1: expected the rank label 5, found '4'"),
        Arguments.of(
            "abcdefgh\n" + SPACED + "hgfedcba",
            "line 10, column 1: expected the files in the same order above and below, found 'hgfedcba'"),
        Arguments.of(
            rows("", "%s", ",", ",\n").replace(".", ""),
            "line 1, column 9: expected 8 squares in the row, found 9 squares"),
        Arguments.of(
            SPACED + "8/8/8/8/8/8/8/8",
            "line 9, column 1: expected one board, found a FEN of a different one"),
        Arguments.of(
            "8/8/8/8/8/8/8", "line 1, column 1: expected 8 ranks separated by '/', found 7 ranks"),
        Arguments.of(
            "8/8/8/8p/8/8/8/8", "line 1, column 7: expected 8 squares in rank 5, found 9 squares"),
        Arguments.of(
            "8/8/8/7x/8/8/8/8",
            "line 1, column 8: expected a digit from 1 to 8 or one of P N B R Q K, found 'x'"),
        Arguments.of(
            "Nothing here\n--------",
            "line 1, column 1: expected a board of 8 rows, or a FEN, found no board"),
        Arguments.of(
            SPACED + " ".repeat(1 << 20),
            "line 1, column 1: expected at most 1 MiB of text, found more"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("faults")
  void saysWhereAndWhy(String text, String message) {
    assertEquals(
        message, assertThrows(NotationException.class, () -> AsciiBoard.parse(text)).getMessage());
  }

  @Test
  void emptyRanksOfHyphensCountWhenNoOtherRankHasAGap() {
    String start = "rnbqkbnr\npppppppp\n" + "--------\n".repeat(4) + "PPPPPPPP\nRNBQKBNR";
    assertEquals("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", AsciiBoard.parse(start).toString());
    assertEquals(Board.empty(), AsciiBoard.parse("--------\n".repeat(8)));
  }

  @Test
  void colourCodesDoNotShiftTheColumnOfAFault() {
    String text = "\u001b[47m?" + SPACED.substring(1);
    assertEquals(6, assertThrows(NotationException.class, () -> AsciiBoard.parse(text)).column());
  }

  @Test
  void aMostlyBlankRowWithAStrayMarkIsStillARow() {
    String text = rows("", "%s", ",", "\n").replace(".", "").replace('k', '?');
    var error = assertThrows(NotationException.class, () -> AsciiBoard.parse(text));
    assertEquals(List.of(8, "?"), List.of(error.line(), error.found()));
  }

  @Test
  void readsCharacterArraysStrictly() {
    char[][] rows = ROWS.stream().map(String::toCharArray).toArray(char[][]::new);
    rows[0][0] = ' ';
    assertEquals(PLACEMENT, AsciiBoard.parse(rows).toString());
    assertEquals(
        "7 rows",
        assertThrows(NotationException.class, () -> AsciiBoard.parse(Arrays.copyOf(rows, 7)))
            .found());
    rows[4][2] = '8';
    var error = assertThrows(NotationException.class, () -> AsciiBoard.parse(rows));
    assertEquals(List.of(5, 3, "8"), List.of(error.line(), error.column(), error.found()));
    rows[1] = "...".toCharArray();
    assertEquals(2, assertThrows(NotationException.class, () -> AsciiBoard.parse(rows)).line());
  }

  @Test
  void drawsLabelsAndMarks() {
    Board board = AsciiBoard.parse(PLACEMENT);
    assertEquals(numbered(SPACED, "%d %s") + "\n  a b c d e f g h\n", AsciiBoard.format(board));
    List<String> lines =
        AsciiBoard.format(Diagram.of(board).withViewpoint(BLACK).withMarks(SquareSet.of(H1, G1)))
            .lines()
            .toList();
    assertEquals("1 [k][.] .  .  .  .  .  .", lines.get(0));
    assertEquals("   h  g  f  e  d  c  b  a", lines.get(8));
  }

  @Property(seed = "1", tries = 200)
  void whatIsWrittenReadsBack(
      @ForAll("boards") Board board, @ForAll Color viewpoint, @ForAll Set<Square> marks) {
    Diagram diagram = Diagram.of(board).withViewpoint(viewpoint).withMarks(SquareSet.copyOf(marks));
    RuleSet rules =
        RuleSet.standard().with(TYPES.get(6), Catalog.WAZIR).with(TYPES.get(7), Catalog.AMAZON);
    for (String text :
        List.of(AsciiBoard.format(diagram), AsciiBoard.format(board), board.toString())) {
      assertEquals(board, AsciiBoard.parsePosition(rules, text).board());
    }
  }

  private static final List<PieceType> TYPES =
      Stream.concat(
              PieceType.STANDARD.stream(),
              Stream.of(PieceType.of('W', "wazir"), PieceType.of('A', "amazon")))
          .toList();

  @Provide
  Arbitrary<Board> boards() {
    Arbitrary<Piece> pieces =
        Combinators.combine(Arbitraries.of(Color.class), Arbitraries.of(TYPES)).as(Piece::of);
    return Arbitraries.maps(ChessArbitraries.squares(), pieces).ofMaxSize(60).map(Board::of);
  }

  @ParameterizedTest
  @ValueSource(strings = {"%sSide: BLACK", "%sb - -", "black  KQkq\n%s"})
  void aNoteSaysWhoseMoveItIs(String layout) {
    String grid = AsciiBoard.format(AsciiBoard.parse("k7/8/8/8/8/8/8/K7"));
    assertEquals(
        BLACK, AsciiBoard.parsePosition(RuleSet.standard(), layout.replace("%s", grid)).turn());
  }

  @Test
  void readsOtherProgramsHabits() {
    String ruled = "+---+---+---+---+---+---+---+---+\n";
    String fics =
        ruled
            + rows("| ", "%s", " | ", " |   Black Clock : 1:00\n" + ruled)
                .replace('.', ' ')
                .replace(" p ", " *P")
                .replace(" k ", " *K");
    String popeye =
        "+---a---b---c---d---e---f---g---h---+\n"
            + numbered(rows("  ", "%s", "   ", "\n"), "%1$d %2$s   %1$d")
                .replace(" p", "-P")
                .replace(" k", "-K")
                .replace('B', 'S');
    assertEquals(PLACEMENT, AsciiBoard.parse(fics).toString());
    assertEquals(PLACEMENT.replace('B', 'N'), AsciiBoard.parse(popeye).toString());
  }
}
