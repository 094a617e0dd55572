package dev.rookery.puzzles.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import com.google.common.collect.ImmutableMap;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.notation.AsciiBoard;
import dev.rookery.notation.Coordinates;
import dev.rookery.notation.Fen;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.PieceLists;
import dev.rookery.notation.San;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.notation.pgn.PgnWriter;
import dev.rookery.rules.Betza;
import dev.rookery.rules.BetzaException;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/**
 * The fuzz targets. Each may throw only what its parser documents, and what it reads must write and
 * read back.
 */
public final class Parsers {
  private static final RuleSet RULES =
      RuleSet.standard().with(PieceType.of('G', "grasshopper"), Catalog.GRASSHOPPER);
  private static final Position BUSY =
      Fen.parse(RULES, "r3k2r/1P6/8/3pP3/8/2p2N2/1P1B2G1/RN2K2R w KQkq d6 0 9");

  /** By target, texts to start from. */
  static final ImmutableMap<String, List<String>> SEEDS =
      ImmutableMap.of(
          "coordinates", List.of("K=D6,", "e4"),
          "pieces", List.of("[\"P\", \"K\"]", "king, ♖"),
          "boards",
              List.of(
                  AsciiBoard.format(BUSY.board()),
                  BUSY.toString(),
                  "|p| | | | | | |R|\n".repeat(8),
                  "[" + "['.','p','.','.','.','.','.','.'],".repeat(8) + "]",
                  ",,p,,,,,\n".repeat(8)),
          "fen", List.of(BUSY.toString(), "rr2k3/8/8/8/8/8/8/4K1RR b Gb"),
          "san", List.of("O-O", "exd6 e.p.", "bxa8=Q+", "Nb1-c3", "e1g1"),
          "betza", List.of("mRcpR", "ffbsN2gQ", "nAflFF"),
          "pgn",
              List.of(
                  "[Event \"a\\\"\"]\n[FEN \""
                      + BUSY
                      + "\"]\n\n9. O-O!? {[%clk 0:01:02] [%eval #1]} (9. b8=Q+ $1 Rxb8 (9... --)) ;x\n%y\n1/2-1/2\n\n1. e4 *"));

  private static final String TARGET = System.getProperty("target");

  private Parsers() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    if (TARGET.equals("pgn")) {
      pgn(input);
      return;
    }
    String text = new String(input, UTF_8);
    switch (TARGET) {
      case "coordinates" -> readsBack(text, Coordinates::parse, Coordinates::format);
      case "pieces" -> readsBack(text, PieceLists::parse, PieceLists::format);
      case "boards" ->
          readsBack(
              text,
              board -> AsciiBoard.parsePosition(board, RULES.pieceTypes()).board(),
              AsciiBoard::format);
      case "fen" -> readsBack(text, fen -> played(Fen.parse(RULES, fen)), Fen::format);
      case "san" ->
          readsBack(
              text, move -> San.parse(RULES, BUSY, move), move -> San.format(RULES, BUSY, move));
      case "betza" -> readsBack(text, Betza::parse, pattern -> Betza.format(pattern).orElseThrow());
      default -> throw new AssertionError(TARGET);
    }
  }

  private static Position played(Position position) {
    if (RULES.validate(position).isEmpty()) {
      RULES.legalMoves(position).forEach(move -> San.format(RULES, position, move));
    }
    return position;
  }

  private static <T> void readsBack(
      String text, Function<String, T> parser, Function<T, String> writer) {
    T value;
    try {
      value = parser.apply(text);
    } catch (NotationException | BetzaException | IllegalMoveException documented) {
      return;
    }
    assertEquals(value, parser.apply(writer.apply(value)));
  }

  private static void pgn(byte[] input) throws IOException {
    // Small limits on every other input, since the real ones are beyond a fuzzer's reach.
    PgnOptions usual = PgnOptions.of(RULES);
    PgnOptions options =
        input.length % 2 == 0
            ? usual
            : usual
                .withLimit(PgnOptions.Limit.GAME_BYTES, 150)
                .withLimit(PgnOptions.Limit.COMMENT_BYTES, 30)
                .withLimit(PgnOptions.Limit.TAGS, 3);
    PgnReader reader;
    try {
      reader = PgnReader.of(new ByteArrayInputStream(input), options);
    } catch (IOException notPgn) {
      return;
    }
    for (PgnEntry entry : reader.stream().toList()) {
      if (entry instanceof PgnEntry.Parsed parsed) {
        parsed
            .game()
            .mainLine()
            .moves()
            .forEach(move -> assertNotNull(List.of(move.clock(), move.evaluation())));
        assertEquals(
            parsed.game(),
            assertInstanceOf(
                    PgnEntry.Parsed.class,
                    PgnReader.of(PgnWriter.format(parsed.game()), usual).next())
                .game());
      }
    }
  }
}
