package dev.rookery.notation.pgn;

import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A2;
import static dev.rookery.core.Square.E2;
import static dev.rookery.core.Square.E5;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Lists;
import com.google.common.testing.EqualsTester;
import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.notation.Fen;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.ChessArbitraries;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PgnTreeTest {
  private static final RuleSet RULES = RuleSet.standard();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {a} 1.e4!? {b} {c} (1.d4 d5 ({d} $142 1...f5)) c5 +- *         | {a} 1. e4 $5 {b} {c} (1. d4 d5 ({d} 1... f5 $142)) 1... c5 $18 *
      1 e4 1… e5± 2.Nf3 N {  two   spaces } {} Z0 1-0 {after}        | 1. e4 e5 $16 2. Nf3 $146 {two spaces} 2... -- {after} 1-0
      """)
  void writesTheExportFormat(String text, String movetext) {
    assertEquals(movetext, Pgn.movetext(Pgn.only(text)));
  }

  @Test
  void writesTheRosterFirstAndWhatTheSetUpNeeds() throws IOException {
    Game game =
        Game.of(RuleSet.chess960(), Fen.parse("6k1/8/8/8/8/8/r4PPP/6K1 b - - 0 31"))
            .play(Move.of(A2, A1));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (PgnWriter writer = PgnWriter.of(out)) {
      writer.write(
          PgnGame.of(game)
              .withTag("ECO", "?")
              .withTag("Gone", "")
              .withTag("White", "A \"b\"\r\n\\é")
              .withoutTag("Gone"));
      writer.flush();
      assertEquals(
          """
          [Event "?"]
          [Site "?"]
          [Date "????.??.??"]
          [Round "?"]
          [White "A \\"b\\" \\\\é"]
          [Black "?"]
          [Result "0-1"]
          [ECO "?"]
          [Variant "Chess960"]
          [SetUp "1"]
          [FEN "6k1/8/8/8/8/8/r4PPP/6K1 b - - 0 31"]

          31... Ra1# 0-1

          """,
          out.toString(UTF_8));
    }
    assertEquals(game, Pgn.only(out.toString(UTF_8)).toGame());
    assertFalse(PgnWriter.format(PgnGame.of(Game.of(RULES))).contains("FEN"));
    assertEquals(
        PgnResult.DRAW, PgnGame.of(Game.of(RULES, Fen.parse("k7/8/8/8/8/8/8/K7"))).result());
  }

  @Test
  void commentsAreKeptWhereverTheyStand() {
    assertEquals(
        "{a} {b} 1. e4 {c d} {e f} {g} 1-0",
        Pgn.movetext(
            Pgn.only("{x} junk\n{a} [A \"1\"] {b} [B \"2\"] e4 {c  d}\r%skipped\r1-0 {e\tf} {g}")));
  }

  @Test
  void tagsFollowTheGame() {
    PgnGame game = Pgn.only("[Result \"1-0\"][FEN \"\"] e4 1-0");
    assertEquals("0-1", game.withResult(PgnResult.BLACK_WINS).tags().get("Result"));
    assertEquals(Pgn.only("e4 1-0"), game);
  }

  @Test
  void readsTagsThatWereNotEscaped() {
    assertEquals(
        Map.of("Event", "The \"Big\" One", "Site", "C:\\", "Round", "1"),
        Pgn.only("[Event \"The \"Big\" One\"]\n[Site \"C:\\\"]\n[ Round  \"1\" ] *").tags());
  }

  @Test
  void readsClocksAndEvaluations() {
    List<PgnMove> moves =
        Pgn.only(
                "e4 {x} {[%eval -0.315,20]\n[%clk 1:02:03.5]} e5 {[%eval #-3] [%clk 4:05]} d4 {[%clk soon]} *")
            .mainLine()
            .moves();
    assertEquals(
        "[Optional[PT1H2M3.5S], Optional[PT4M5S], Optional.empty]",
        Lists.transform(moves, PgnMove::clock).toString());
    assertEquals(
        "[Optional[Evaluation{centipawns=-32, depth=20}], Optional[Evaluation{mateIn=-3}], Optional.empty]",
        Lists.transform(moves, move -> move.get(CommentCommand.EVALUATION)).toString());
  }

  @Test
  void cheaperModesReadLess() {
    String text =
        "[Variant \"Atomic\"] 1. e5 1-0 [A \"b\"] {x} (1. e5) 1. e4! {y} (1. Ke2 (junk)) e5 0-1";
    List<PgnEntry> tags = Pgn.read(text, Pgn.OPTIONS.withDetail(PgnOptions.Detail.TAGS));
    assertEquals("{Variant=Atomic} [] 1-0", Pgn.parsed(tags.get(0)).game().toString());
    assertEquals(
        List.of(PgnWarning.Kind.SET_UP),
        Pgn.parsed(tags.get(0)).typedWarnings().stream().map(PgnWarning::kind).toList());
    List<PgnEntry> lines = Pgn.read(text, Pgn.OPTIONS.withDetail(PgnOptions.Detail.MAIN_LINE));
    assertEquals("1. e4 e5 0-1", Pgn.movetext(Pgn.parsed(lines.get(1)).game()));
    List<PgnEntry> checked =
        Pgn.read(
            "e4 (Ke2) * e4! {x} (d4) e5 *",
            Pgn.OPTIONS.withDetail(PgnOptions.Detail.CHECKED_MAIN_LINE));
    assertEquals("Ke2", ((PgnEntry.Failed) checked.get(0)).found());
    assertEquals("1. e4 e5 *", Pgn.movetext(Pgn.parsed(checked.get(1)).game()));
  }

  @Test
  void aFunctionRunsOnTheParsingThreads() throws IOException {
    try (PgnReader reader =
        PgnReader.of("[A \"b\"]\ne4 *\n".repeat(30_000), Pgn.OPTIONS.withThreads(2))) {
      Thread caller = Thread.currentThread();
      assertEquals(
          List.of(29_999L, 30_000L),
          reader.stream(entry -> caller.equals(Thread.currentThread()) ? 0 : entry.number())
              .skip(29_998)
              .toList());
      assertThrows(IllegalStateException.class, reader::hasNext);
    }
  }

  @Test
  void treesAreValues() {
    EqualsTester games = new EqualsTester();
    EqualsTester moves = new EqualsTester();
    for (String text :
        List.of(
            "e4",
            "d4",
            "e4!",
            "e4 {a}",
            "e4 (d4)",
            "e4 (c4)",
            "e4 (d4 d5)",
            "e4 ({a} d4)",
            "e4 (d4) (c4)")) {
      games.addEqualityGroup(Pgn.only(text + " *"), Pgn.only("[Site \"?\"] " + text + " *"));
      moves.addEqualityGroup(Pgn.only(text + " *").mainLine().moves().get(0));
    }
    games
        .addEqualityGroup(Pgn.only("e4 1-0"))
        .addEqualityGroup(Pgn.only("e4 *").mainLine())
        .testEquals();
    moves.testEquals();
    assertEquals(
        "[a] [e2e4 $1 {b} (1 more), e7e5]",
        Pgn.only("{a} e4! {b} (d4) e5 *").mainLine().toString());
  }

  @Test
  void rejectsWhatCouldNotBeWritten() {
    PgnGame game = Pgn.only("e4 *");
    assertThrows(IllegalArgumentException.class, () -> game.withTag("A] [B", ""));
    assertThrows(IllegalArgumentException.class, () -> game.withTag("FEN", ""));
    assertThrows(
        IllegalArgumentException.class, () -> PgnMove.of(Move.PASS).withNags(List.of(256)));
    assertThrows(
        IllegalMoveException.class,
        () ->
            PgnWriter.format(game.withMainLine(PgnLine.of(List.of(PgnMove.of(Move.of(E2, E5)))))));
  }

  @Test
  void noDepthOverflowsTheStack() {
    PgnOptions deep = Pgn.OPTIONS.withLimit(PgnOptions.Limit.NESTING, 50_000);
    PgnGame game =
        Pgn.parsed(Pgn.read("e4 " + "(e4 ".repeat(50_000) + ")".repeat(50_000) + " *", deep).get(0))
            .game();
    PgnGame again = Pgn.parsed(Pgn.read(PgnWriter.format(game), deep).get(0)).game();
    new EqualsTester().addEqualityGroup(game, again).testEquals();
  }

  @Test
  void wrapsLinesAt79Characters() {
    String text =
        Pgn.movetext(
            Pgn.only(
                "e4 {" + "ab % [c ".repeat(40) + "} e5 " + "Nf3 Nf6 Ng1 Ng8 ".repeat(30) + "*"));
    assertEquals(79, text.lines().mapToInt(String::length).max().orElseThrow());
    assertFalse(text.contains("\n%") || text.contains("\n[") || text.contains(" \n"), text);
  }

  private static final RuleSet FAIRY =
      RULES
          .with(PieceType.of('O', "oddity"), Catalog.NIGHTRIDER)
          .promotingTo(PieceType.of('O', "oddity"));

  @Provide
  Arbitrary<Game> games() {
    return Arbitraries.of(RULES, RuleSet.chess960(7), FAIRY).flatMap(ChessArbitraries::games);
  }

  @Property(tries = 300)
  void whatIsWrittenReadsBack(
      @ForAll("games") Game game, @ForAll long seed, @ForAll PgnResult result) {
    Random random = new Random(seed);
    PgnGame written =
        PgnGame.of(game)
            .withResult(result)
            .withMainLine(annotate(game, 0, random))
            .withTag("Event", text(random))
            .withTag("X_1", text(random));
    PgnOptions options = PgnOptions.of(game.rules().isChess960() ? RULES : game.rules());
    List<PgnEntry> entries = Pgn.read(PgnWriter.format(written).repeat(2), options);
    assertEquals(
        List.of(written, written), Lists.transform(entries, entry -> Pgn.parsed(entry).game()));
    assertEquals(
        List.of(),
        Pgn.parsed(entries.get(1)).typedWarnings().stream()
            .filter(warning -> !warning.message().contains("but the game ends in"))
            .toList());
    assertEquals(game.position(), Pgn.parsed(entries.get(0)).game().toGame().position());
  }

  private static PgnLine annotate(Game end, int firstPly, Random random) {
    Deque<PgnMove> moves = new ArrayDeque<>();
    for (Game game = end; game.plies() > firstPly; game = game.undo()) {
      List<PgnLine> variations = new ArrayList<>();
      while (random.nextInt(6) == 0) {
        Game before = game.undo();
        Game other =
            !before.isCheck() && random.nextInt(4) == 0
                ? before.pass()
                : before.play(before.legalMoves().get(0));
        variations.add(annotate(random.nextInt(9) == 0 ? before : other, before.plies(), random));
      }
      moves.push(
          PgnMove.of(game.lastMove().orElseThrow())
              .withVariations(variations)
              .withComments(texts(random))
              .withNags(random.ints(random.nextInt(3), 0, 256).boxed().toList()));
    }
    return PgnLine.of(moves).withComments(texts(random));
  }

  private static List<String> texts(Random random) {
    return Stream.generate(() -> text(random)).limit(random.nextInt(3)).toList();
  }

  private static String text(Random random) {
    List<String> parts =
        List.of(
            "{",
            "}",
            "\"",
            "\\",
            "\"]",
            "\n",
            "\r\n",
            " ",
            ";",
            "%",
            "(",
            ")",
            "[Event \"x\"]",
            "1-0",
            "word",
            "é♞🨀",
            "\u001b",
            "\0",
            "\u00a0");
    return random.ints(random.nextInt(12), 0, parts.size()).mapToObj(parts::get).collect(joining());
  }
}
