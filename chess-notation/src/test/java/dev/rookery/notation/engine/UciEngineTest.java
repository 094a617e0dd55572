package dev.rookery.notation.engine;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.Square.D4;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.Fen;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.VariantFile;
import dev.rookery.rules.variants.Variants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The library's UCI client, tested here because the commands' tests share its engines. */
class UciEngineTest {
  private static final Game START = Game.of(RuleSet.standard());
  private static final SearchLimit SHALLOW = SearchLimit.none().withDepth(2);
  private static final String OPTIONS =
      """
   option name MultiPV type spin default 1 min 1 max 5
   option name UCI_Chess960 type check default false
   option name UCI_Variant type combo default chess var chess var 3check
   option name Clear Hash type button
   option name Log File type string default <empty>
   option name Odd type spin min low max high
   uciok""";

  @TempDir Path folder;

  private static UciEngine start(String fault) throws EngineException {
    return UciEngine.start(
        ScriptedEngine.command(fault), Duration.ofSeconds(fault.equals("mute") ? 1 : 30));
  }

  @Test
  void analysesAGameWithSeveralLines() throws EngineException {
    try (UciEngine engine = start("none")) {
      assertEquals("Scripted 1", engine.name());
      assertEquals(5, engine.options().get("multipv").max().orElseThrow());
      Analysis analysis =
          engine.analyse(START.play(Move.of(Square.E2, Square.E4)), SHALLOW.withLines(2));
      assertEquals("e7e5", analysis.best().orElseThrow().toString());
      assertEquals(
          List.of(
              "[e7e5, g1f3] false Evaluation{centipawns=31}", "[f7f6] true Evaluation{mateIn=3}"),
          Lists.transform(
              analysis.lines(),
              line -> line.moves() + " " + line.isBound() + " " + line.evaluation()));
      assertThrows(IllegalArgumentException.class, () -> engine.set("Book File", "a\nquit"));
      assertThrows(IllegalArgumentException.class, () -> engine.set("MultiPV", "6"));
      assertThrows(
          IllegalArgumentException.class,
          () -> engine.analyse(Game.of(RuleSet.chess960()), SHALLOW));
      assertThrows(
          IllegalArgumentException.class,
          () -> engine.analyse(Game.of(RuleSet.standard().with(Variants.ATOMIC)), SHALLOW));
    }
  }

  @Test
  void anEndlessSearchIsStoppedFromAnotherThread() throws Exception {
    try (UciEngine engine = start("none")) {
      FutureTask<Analysis> search =
          new FutureTask<>(() -> engine.analyse(START, SearchLimit.none()));
      new Thread(search).start();
      while (!search.isDone()) {
        Thread.sleep(50);
        engine.stop();
      }
      assertEquals("e2e4", search.get().best().orElseThrow().toString());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "mute, did not send uciok within 1.0 s",
    "dies, 'has died, with exit code 3'",
    "illegal, played the illegal move 'e2e5'",
    "floods, floods its output",
    "never-ends-its-line, floods its output"
  })
  @Tag("slow")
  void aFaultIsAClearErrorAndLeavesNothingBehind(String fault, String message) {
    String found =
        assertThrows(EngineException.class, () -> start(fault).analyse(START, SHALLOW))
            .getMessage();
    assertTrue(found.contains(message), found);
    assertEquals(0, ProcessHandle.current().children().filter(ProcessHandle::isAlive).count());
    assertFalse(
        Thread.getAllStackTraces().keySet().stream()
            .anyMatch(thread -> thread.getName().equals("engine-output")));
  }

  private UciEngine parrot(Duration patience, String... script) throws EngineException {
    return UciEngine.start(ParrotEngine.command(folder.resolve("log"), script), patience);
  }

  private UciEngine parrot(String... script) throws EngineException {
    return parrot(Duration.ofSeconds(30), script);
  }

  private String heard() throws IOException {
    return String.join("; ", Files.readAllLines(folder.resolve("log")));
  }

  @Test
  void sendsWhatAGameNeedsAndOnlyWhenItChanges() throws IOException {
    RuleSet rules = RuleSet.chess960().with(Variants.THREE_CHECK);
    Game game = Game.of(rules, Fen.parse(rules, "k7/8/8/8/8/8/8/6KR w K"));
    Game castled = game.play(Move.of(Square.G1, Square.H1));
    try (UciEngine engine = parrot("uci", OPTIONS, "go", "bestmove a8b8", "go", "bestmove g1g2")) {
      engine.analyse(
          castled,
          SearchLimit.none().withLines(2).withDepth(1).withNodes(1).withTime(Duration.ofMillis(1)));
      engine.set("clear hash", "now");
      engine.analyse(castled.pass(), SearchLimit.none().withLines(2));
    }
    assertEquals(
        "uci; ucinewgame; isready; setoption name UCI_Variant value 3check; isready; setoption name UCI_Chess960 value true; isready; "
            + "position fen k7/8/8/8/8/8/8/6KR w K - 3+3 0 1 moves g1h1; setoption name MultiPV value 2; isready; isready; go depth 1 nodes 1 movetime 1; "
            + "setoption name Clear Hash; isready; position fen k7/8/8/8/8/8/8/5RK1 w - - 3+3 2 2; isready; go infinite; quit",
        heard());
  }

  @Test
  void knowsWhatEachOptionTakes() throws IOException {
    try (UciEngine engine = parrot("uci", OPTIONS)) {
      assertEquals(
          List.of(
              Optional.of(""),
              OptionalLong.of(1),
              OptionalLong.empty(),
              OptionalLong.empty(),
              List.of("chess", "3check")),
          List.of(
              engine.options().get("log file").initial(),
              engine.options().get("MultiPV").min(),
              engine.options().get("Odd").min(),
              engine.options().get("Odd").max(),
              engine.options().get("UCI_Variant").choices()));
      for (String setting :
          List.of(
              "MultiPV=1",
              "MultiPV=5",
              "UCI_Chess960=true",
              "UCI_Chess960=false",
              "UCI_Variant=3CHECK",
              "Log File=a b")) {
        List<String> sides = Splitter.on('=').splitToList(setting);
        engine.set(sides.get(0), sides.get(1));
      }
      for (String setting :
          List.of(
              "MultiPV=0", "MultiPV=few", "UCI_Chess960=yes", "UCI_Variant=shogi", "Missing=1")) {
        List<String> sides = Splitter.on('=').splitToList(setting);
        assertThrows(
            IllegalArgumentException.class, () -> engine.set(sides.get(0), sides.get(1)), setting);
      }
      RuleSet added = RuleSet.standard().with(PieceType.of('A', "amazon"), Catalog.AMAZON);
      assertThrows(IllegalArgumentException.class, () -> engine.analyse(Game.of(added), SHALLOW));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   info depth 3 score cp +12 lowerbound pv e2e4 | [3 true [e2e4] Evaluation{centipawns=12}]
   info score cp 5 pv d2d4; info depth 9 score mate 2 | [0 false [d2d4] Evaluation{centipawns=5}]
   info score cp 5; info score mate 2 depth | [0 false [] Evaluation{mateIn=2}]
   info multipv 0 score cp 1; info multipv 2 score cp 2; score cp 3; info cp 4; info score cp 5 mate 5; info score | [0 false [] Evaluation{centipawns=1}]
   """)
  void keepsTheLastWholeThingSaidOfEachLine(String said, String lines) throws IOException {
    try (UciEngine engine = parrot("go", said.replace("; ", "\r\n") + "\nbestmove e2e4")) {
      assertEquals(
          lines,
          Lists.transform(
                  engine.analyse(START, SHALLOW).lines(),
                  line ->
                      line.depth()
                          + " "
                          + line.isBound()
                          + " "
                          + line.moves()
                          + " "
                          + line.evaluation())
              .toString());
    }
  }

  @Test
  void aBestMoveIsNeededUnlessTheGameIsOver() throws IOException {
    try (UciEngine engine = parrot("go", "bestmove (none)", "go", "bestmove")) {
      assertEquals(
          Optional.empty(),
          engine
              .analyse(Game.of(RuleSet.standard(), Fen.parse("k7/2Q5/8/8/8/8/8/4K3 b")), SHALLOW)
              .best());
      assertTrue(
          assertThrows(EngineException.class, () -> engine.analyse(START, SHALLOW))
              .getMessage()
              .contains("played the illegal move ''"));
      assertThrows(IllegalStateException.class, engine::newGame);
      engine.stop();
    }
  }

  @Test
  void readsPerftCountsOrSaysThatThereAreNone() throws IOException {
    try (UciEngine engine =
        parrot(
            "go perft 1",
            "a2a3: 1\na2a3 2\nN@f3: 7\nb10b9+: 4\n\nNodes searched: 10",
            "go perft 2",
            "bestmove e2e4")) {
      assertEquals(Map.of("a2a3", 3L, "N@f3", 7L, "b10b9+", 4L), engine.perft(START, 1));
      assertThrows(IllegalArgumentException.class, () -> engine.perft(START, 0));
      assertTrue(
          assertThrows(EngineException.class, () -> engine.perft(START, 2))
              .getMessage()
              .endsWith("does not know 'go perft'"));
    }
    assertTrue(heard().contains("position fen " + START.position() + "; go perft 1"), heard());
  }

  @Test
  @Tag("slow")
  void aLongSearchGoesOnWhileTheEngineAnswersPings() throws IOException {
    try (UciEngine engine =
        parrot(
            Duration.ofSeconds(2),
            "go",
            "",
            "isready",
            "readyok\nbestmove e2e4",
            "go",
            ParrotEngine.HANGS)) {
      assertEquals("e2e4", engine.analyse(START, SHALLOW).best().orElseThrow().toString());
      assertTrue(
          assertThrows(EngineException.class, () -> engine.analyse(START, SHALLOW))
              .getMessage()
              .endsWith("did not send bestmove within 2.0 s"));
    }
    assertTrue(heard().endsWith("go depth 2; isready; quit"), heard());
  }

  @Test
  void anInterruptStopsTheEngineAndIsKept() throws IOException {
    try (UciEngine engine = parrot()) {
      Thread.currentThread().interrupt();
      assertTrue(
          assertThrows(EngineException.class, () -> engine.analyse(START, SHALLOW))
              .getMessage()
              .contains("interrupted"));
      assertTrue(Thread.interrupted());
    }
  }

  @Test
  void refusesWhatMakesNoSense() {
    List<Executable> mistakes =
        List.of(
            () -> SHALLOW.withDepth(0),
            () -> SHALLOW.withNodes(0),
            () -> SHALLOW.withLines(0),
            () -> SHALLOW.withTime(Duration.ZERO),
            () -> SHALLOW.withTime(Duration.ofDays(366)),
            () -> parrot(Duration.ZERO),
            UciEngine::start);
    mistakes.forEach(mistake -> assertThrows(IllegalArgumentException.class, mistake));
    assertEquals(365, SHALLOW.withTime(Duration.ofDays(365)).time().orElseThrow().toDays());
    assertTrue(
        assertThrows(
                EngineException.class, () -> UciEngine.start(folder.resolve("missing").toString()))
            .getMessage()
            .contains("cannot be started"));
  }

  @Test
  void sendsClocksAndSearchMovesAndReportsEachInfoLine() throws IOException {
    SearchLimit limit =
        SearchLimit.none()
            .withClock(Color.WHITE, Duration.ofSeconds(60), Duration.ofSeconds(1))
            .withClock(Color.BLACK, Duration.ofSeconds(50), Duration.ofSeconds(2))
            .withMovesToGo(9)
            .withSearchMoves(List.of(Move.of(Square.E2, Square.E4)));
    List<EngineInfo> infos = new ArrayList<>();
    try (UciEngine engine =
        parrot(
            "go",
            "info nodes 7\ninfo score cp 30 lowerbound wdl 100 850 50 pv e2e4\nbestmove e2e4")) {
      EngineLine line = engine.analyse(START, limit, infos::add).lines().get(0);
      assertEquals(Optional.of(new WinDrawLoss(100, 850, 50)), line.winDrawLoss());
      assertTrue(line.isLowerBound());
      assertEquals(
          List.of(Optional.empty(), Optional.of(line)), Lists.transform(infos, EngineInfo::line));
      assertEquals(OptionalLong.of(7), infos.get(0).number("nodes"));
      assertThrows(
          IllegalArgumentException.class,
          () ->
              engine.analyse(
                  START, SHALLOW.withSearchMoves(List.of(Move.of(Square.E2, Square.E5)))));
    }
    String go = heard().substring(heard().indexOf("go "));
    Stream.of(
            "wtime 60000",
            "btime 50000",
            "winc 1000",
            "binc 2000",
            "movestogo 9",
            "searchmoves e2e4;")
        .forEach(part -> assertTrue(go.contains(part), go));
  }

  @Test
  void aSecondBestMoveDoesNotAnswerTheNextSearchAndMultiPvIsKept() throws IOException {
    try (UciEngine engine =
        parrot("uci", OPTIONS, "go", "bestmove e2e4\nbestmove e2e4", "go", "bestmove d2d4")) {
      engine.set("MultiPV", "3");
      engine.analyse(START, SHALLOW);
      assertEquals("d2d4", engine.analyse(START, SHALLOW).best().orElseThrow().toString());
    }
    assertFalse(heard().contains("MultiPV value 1"), heard());
  }

  @Test
  @Tag("slow")
  void anEngineThatIgnoresStopFails() throws IOException {
    try (UciEngine engine = parrot(Duration.ofSeconds(2), "go", "info depth 1")) {
      assertTrue(
          assertThrows(
                  EngineException.class,
                  () -> engine.analyse(START, SearchLimit.none(), info -> engine.stop()))
              .getMessage()
              .contains("after stop"));
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  @Tag("slow")
  void theChildOfAnEngineThatFailsIsStopped() throws Exception {
    Path pid = folder.resolve("pid");
    assertThrows(
        EngineException.class,
        () ->
            UciEngine.start(
                List.of(
                    "sh", "-c", "sleep 60 >/dev/null 2>&1 & echo $! >\"$0\"; wait", pid.toString()),
                Duration.ofSeconds(1)));
    long child = Long.parseLong(Files.readString(pid).strip());
    // The kill takes a moment. A dead process that nobody has collected yet has no command.
    assertTimeoutPreemptively(
        Duration.ofSeconds(10),
        () -> {
          while (ProcessHandle.of(child).flatMap(each -> each.info().command()).isPresent()) {
            Thread.sleep(10);
          }
        });
  }

  @Test
  void refusesWhatTheEngineCannotPlayAndAsksForWinningChances() throws IOException {
    String options = "option name UCI_ShowWDL type check default false\n" + OPTIONS;
    Game walled =
        Game.of(
            RuleSet.standard(),
            START.position().withBoard(START.position().board().withObstacles(SquareSet.of(D4))));
    try (UciEngine engine =
        parrot("uci", options, "go", "info score cp 5 lowerbound\nbestmove e2e4")) {
      for (Game game : List.of(Game.of(RuleSet.standard().with(Variants.ATOMIC)), walled)) {
        assertThrows(IllegalArgumentException.class, () -> engine.analyse(game, SHALLOW));
      }
      SearchLimit otherClock =
          SearchLimit.none().withClock(BLACK, Duration.ofDays(365), Duration.ZERO);
      assertThrows(IllegalArgumentException.class, () -> engine.analyse(START, otherClock));
      assertThrows(
          IllegalArgumentException.class,
          () -> otherClock.withClock(WHITE, Duration.ofSeconds(-1), Duration.ZERO));
      assertTrue(engine.analyse(START, SHALLOW).lines().get(0).isLowerBound());
    }
    assertTrue(heard().contains("setoption name UCI_ShowWDL value true"), heard());
  }

  @Test
  void aListenerThatThrowsClosesTheEngine() throws IOException {
    try (UciEngine engine = parrot("go", "info depth 1")) {
      assertThrows(
          ArithmeticException.class,
          () ->
              engine.analyse(
                  START,
                  SHALLOW,
                  info -> {
                    throw new ArithmeticException();
                  }));
      assertThrows(IllegalStateException.class, engine::newGame);
    }
  }

  @Test
  void aVariantFileAddsToTheEnginesVariants() throws IOException {
    String withPath = "option name VariantPath type string default <empty>\nuciok";
    try (UciEngine engine = parrot("uci", withPath, "ucinewgame", "", "uci", OPTIONS)) {
      engine.set("VariantPath", "my.ini");
      assertTrue(engine.options().containsKey("UCI_Variant"));
    }
  }

  private static final String VARIANTS =
      "option name VariantPath type string\noption name UCI_Variant type combo default chess var chess var atomic var antichess var amazon";

  @Test
  void theVariantIsSentAgainAfterAHandshake() throws IOException {
    Game atomic = Game.of(RuleSet.standard().with(Variants.ATOMIC));
    try (UciEngine engine =
        parrot("uci", VARIANTS + "\nuciok", "go", "bestmove e2e4", "go", "bestmove e2e4")) {
      engine.analyse(atomic, SHALLOW);
      engine.set("VariantPath", "my.ini");
      engine.analyse(atomic, SHALLOW);
    }
    assertEquals(
        "setoption name UCI_Variant value atomic",
        Splitter.on("; uci; ").splitToList(heard()).get(1).substring(0, 39));
  }

  @Test
  void anEnginesOwnVariantIsNotTakenForAUsersOfTheSameName() throws IOException {
    VariantFile file =
        VariantFile.parse(
            "[amazon:chess]\nmustCapture = true\n[mine:chess]\npass = true", Fen::parse);
    try (UciEngine engine =
        parrot(
            "uci",
            VARIANTS + "\nuciok",
            "ucinewgame",
            "",
            "uci",
            VARIANTS + " var mine\nuciok",
            "go depth 2 searchmoves e1e1",
            "bestmove e1e1",
            "go",
            "bestmove e2e4")) {
      engine.set("VariantPath", "my.ini");
      Game amazon = Game.of(file.rules("amazon"));
      assertThrows(IllegalArgumentException.class, () -> engine.analyse(amazon, SHALLOW));
      SearchLimit onlyPass = SHALLOW.withSearchMoves(List.of(Move.PASS));
      assertEquals(
          Optional.of(Move.PASS), engine.analyse(Game.of(file.rules("mine")), onlyPass).best());
      engine.set("UCI_Variant", "amazon");
      assertEquals("e2e4", engine.analyse(amazon, SHALLOW).best().orElseThrow().toString());
    }
  }

  @Test
  void theRulesSayWhoHasWonAMateInZero() throws IOException {
    RuleSet rules = RuleSet.standard().with(Variants.ANTICHESS);
    Game game = Game.of(rules, Fen.parse(rules, "8/8/8/8/8/p7/P7/8 w"));
    try (UciEngine engine =
        parrot(
            "uci",
            VARIANTS + "\nuciok",
            "go",
            "info depth 0 multipv 0 score mate 0\nbestmove (none)")) {
      assertEquals(
          Optional.of(WHITE), engine.analyse(game, SHALLOW).lines().get(0).evaluation().winner());
    }
  }

  @Test
  void aLimitOfOneLineOverridesTheOption() throws IOException {
    String lines =
        "info multipv 1 score cp 9 pv e2e4\ninfo multipv 2 score cp 5 pv d2d4\nbestmove e2e4";
    try (UciEngine engine = parrot("uci", OPTIONS, "go", lines, "go", lines)) {
      engine.set("MultiPV", "3");
      assertEquals(2, engine.analyse(START, SHALLOW).lines().size());
      assertEquals(1, engine.analyse(START, SHALLOW.withLines(1)).lines().size());
    }
  }
}
