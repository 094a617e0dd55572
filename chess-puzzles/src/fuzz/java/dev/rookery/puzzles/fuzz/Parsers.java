package dev.rookery.puzzles.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.InvalidPositionException;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.notation.AsciiBoard;
import dev.rookery.notation.Coordinates;
import dev.rookery.notation.Fen;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.PieceLetters;
import dev.rookery.notation.PieceLists;
import dev.rookery.notation.San;
import dev.rookery.notation.ValueText;
import dev.rookery.notation.book.Epd;
import dev.rookery.notation.engine.EngineOutput;
import dev.rookery.notation.internal.reading.LaneComparison;
import dev.rookery.notation.pgn.GameFilter;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnGame;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.notation.pgn.PgnWriter;
import dev.rookery.puzzles.solver.ProblemReader;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;

/** The fuzz targets, of which Jazzer runs the one that a system property names. */
public final class Parsers {
  private static final RuleSet RULES =
      RuleSet.standard().with(PieceType.of('G', "grasshopper"), Catalog.GRASSHOPPER);
  private static final Position BUSY =
      Fen.parse(RULES, "r3k2r/1P6/8/3pP3/8/2p2N2/1P1B2G1/RN2K2R w KQkq d6 0 9");

  static final ImmutableMap<String, Target> TARGETS =
      ImmutableMap.<String, Target>builder()
          .put(
              "coordinates",
              Target.readingBack(Coordinates::parse, Coordinates::format, "K=D6,", "e4"))
          .put(
              "pieces",
              Target.readingBack(
                  PieceLists::parse, PieceLists::format, "[\"P\", \"K\"]", "king, ♖"))
          .put(
              "boards",
              Target.readingBack(
                  board -> AsciiBoard.parsePosition(RULES, board).board(),
                  AsciiBoard::format,
                  AsciiBoard.format(BUSY.board()),
                  BUSY.toString(),
                  "|p| | | | | | |R|\n".repeat(8),
                  "[" + "['.','p','.','.','.','.','.','.'],".repeat(8) + "]",
                  ",,p,,,,,\n".repeat(8)))
          .put(
              "fen",
              Target.readingBack(
                  fen -> VariantTargets.played(RULES, Fen.parse(RULES, fen)),
                  Fen::format,
                  BUSY.toString(),
                  "rr2k3/8/8/8/8/8/8/4K1RR b Gb"))
          .put(
              "san",
              Target.readingBack(
                  move -> San.parse(RULES, BUSY, move),
                  move -> San.format(RULES, BUSY, move),
                  "O-O",
                  "exd6 e.p.",
                  "bxa8=Q+",
                  "Nb1-c3",
                  "e1g1"))
          .put(
              "betza",
              Target.readingBack(
                  Betza::parse,
                  pattern -> Betza.format(pattern).orElseThrow(),
                  "mRcpR",
                  "ffbsN2gQ",
                  "nAflFF",
                  "mfFcefWimfnA"))
          .put(
              "pgn",
              Target.ofBytes(
                  Parsers::pgn,
                  "[Event \"a\\\"\"]\n[FEN \""
                      + BUSY
                      + "\"]\n\n9. O-O!? {[%clk 0:01:02] [%eval #1]} (9. b8=Q+ $1 Rxb8 (9... --)) ;x\n%y\n1/2-1/2\n\n1. e4 *",
                  "[Variant \"Crazyhouse\"]\n1. e4 d5 2. exd5 Qxd5 3. P@e4 1-0"))
          .put(
              "pgn-lane",
              Target.ofBytes(
                  LaneComparison::compare,
                  "[Event \"é\"]\r\n[Result \"0-1\"]\n\n1. f3 {a\nb} 1... e5! $1 2.g4 Qh4# 0-1\n\n"
                      .repeat(4),
                  "[Variant \"Standard\"]\ne4 Nf6 e5 d5 exd6 e6 dxc7 Be7 cxd8=Q+ Bxd8 Nf3 O-O *\n"))
          .put(
              "move-list",
              Target.ofText(
                  Parsers::moveList, "9. O-O Kd7 10. b8=N+, Rxb8 11. -- *", "e5d6 e.p. 9... c3b2"))
          .put(
              "selection",
              Target.ofText(
                  Parsers::selection, "WhiteElo>=2400", "Date<=2024.06.??", "Event~a", "KRvKQ"))
          .put(
              "piece-letters",
              Target.ofText(Parsers::pieceLetters, "KDTLS Sbd2", "КрФЛСК Крe2", "RDTFC bxa8=D"))
          .put(
              "value-text",
              Target.ofText(
                  Parsers::valueText,
                  "e7e8q",
                  "N@f3",
                  "e2e4,e4e5",
                  "b1c3,G@b1",
                  "white rook",
                  "goal:win",
                  "10x8",
                  "(1, -2)",
                  "3+2",
                  "Qnp",
                  BUSY.toString()))
          .put("variant-boards", VariantTargets.boards())
          .put("variant-fen", VariantTargets.fen())
          .put("variant-san", VariantTargets.san())
          .put("variant-file", VariantTargets.file())
          .put(
              "problem-file",
              Target.ofText(
                  // A zero byte marks binary data, for which the reader throws.
                  text -> ProblemReader.of(text.replace('\0', ' ')).forEachRemaining(entry -> {}),
                  "BeginProblem Author A\nStipulation h#2.5 Condition Circe Madrasi\nPieces White Ke1 Ra1h1 GNc3 Black Ke8 Pa7b7 Option Duplex Try MaxTime 5\nTwin Move a1 a2 Add Black Sd4\nTwin Continued Remove a7 Exchange e1 b7 Stip ser-s=3 Cond Anticirce Calvet\nNextProblem Forsyth k7/8/1K.pa5/8/8/8/8/7G Stip #2 EndProblem\nAnfangProblem Forderung h#2 Steine Weiss Ke1 Th1 Bf5 Schwarz Ke8 Bg5 Option EnPassant g7g6g5 KeineRochade h1 WeissBeginnt Widerlegung 2 NullStellung Drehung 90 Zwilling ferner Spiegelung a1<-->h1 Verschiebung a1 a2 ersetze T D Farbwechsel EndeProblem"))
          .put(
              "epd",
              Target.ofText(
                  Parsers::epd,
                  "6k1/5ppp/8/8/8/8/8/3R2K1 w - - bm Rd8#; pv Rd7 h6; id \"a \\\" b\"; hmvc 3; fmvn 9;"))
          .put("book", BookTarget.of())
          .put(
              "engine",
              Target.ofText(
                  EngineOutput::read,
                  "info depth 2 multipv 1 score cp -31 upperbound pv e2e4 e7e5",
                  "info score mate +3 pv g1f3",
                  "option name Hash Size type spin default 1 min 1 max 9",
                  "option name A type combo default x var x var y z"))
          .buildOrThrow();

  private Parsers() {}

  public static void fuzzerTestOneInput(byte[] input) throws Exception {
    TARGETS.get(System.getProperty("target")).parser().read(input);
  }

  private static void moveList(String text) {
    Game start = Game.of(RULES, BUSY);
    try {
      Game game = San.play(start, text);
      assertEquals(game, San.play(start, San.formatMoves(game)));
    } catch (NotationException | IllegalMoveException documented) {
      // The text need not be a list of legal moves.
    }
  }

  /** The text is tried as a condition, as a material, and as the value of a tag. */
  /** The text is five letters, a space and a move. */
  private static void pieceLetters(String text) {
    List<String> parts = Splitter.on(' ').limit(2).splitToList(text + " ");
    PieceLetters letters;
    try {
      letters = PieceLetters.of(parts.get(0));
    } catch (IllegalArgumentException e) {
      assertTrue(e.getMessage().startsWith("expected "), e::toString);
      return;
    }
    RuleSet rules = RuleSet.standard();
    Position position = BUSY.withBoard(BUSY.board().without(Square.G2));
    Target.readsBack(
        parts.get(1),
        move -> San.parse(rules, position, move, letters),
        move -> letters.fromEnglish(San.format(rules, position, move)));
  }

  private static void valueText(String text) {
    for (Class<?> type : ValueText.TYPES) {
      Target.readsBack(
          text,
          written -> ValueText.parse(RULES, type, written),
          value -> new ObjectMapper().valueToTree(value).asText());
    }
  }

  private static void selection(String text) {
    PgnGame game = PgnGame.of(Game.of(RULES)).withTag("Date", text);
    GameFilter recent = GameFilter.tag("Date>=2024.06");
    try {
      GameFilter filter =
          text.contains("v") ? GameFilter.material(RULES, text) : GameFilter.tag(text);
      assertEquals(filter.test(game) || recent.test(game), filter.or(recent).test(game));
    } catch (IllegalArgumentException e) {
      assertTrue(e.getMessage().startsWith("expected "), e::toString);
    }
  }

  private static void epd(String text) {
    Target.readsBack(text, line -> Epd.parse(RULES, line), Epd::toString);
    try {
      Epd record = Epd.parse(RULES, text);
      record.operations().keySet().forEach(record::moves);
    } catch (NotationException | IllegalMoveException | InvalidPositionException documented) {
      // The operands need not be moves, nor the position valid.
    }
  }

  private static void pgn(byte[] input) throws IOException {
    // Small limits on every other input, since the real ones are beyond a fuzzer's reach.
    PgnOptions usual = PgnOptions.of(Variants.knownTo(RULES));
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
        parsed.game().mainLine().moves().forEach(move -> assertNotNull(move.clock()));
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
