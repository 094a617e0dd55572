package dev.rookery.puzzles.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import com.google.gson.JsonObject;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Square;
import dev.rookery.notation.Fen;
import dev.rookery.notation.engine.Analysis;
import dev.rookery.notation.engine.EngineException;
import dev.rookery.notation.engine.SearchLimit;
import dev.rookery.notation.engine.UciEngine;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineTest {
  private static final Game START = Game.of(RuleSet.standard());
  private static final SearchLimit SHALLOW = SearchLimit.none().withDepth(2);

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

  private String program(String fault) throws IOException {
    Path script =
        Files.writeString(
            folder.resolve("engine"),
            "#!/bin/sh\nexec '" + String.join("' '", ScriptedEngine.command(fault)) + "'\n");
    assertTrue(script.toFile().setExecutable(true));
    return script.toString();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void analyseGivesTheMoveTheScoreAndTheLine() throws IOException {
    assertEquals(
        Run.parse("{best:e2e4,centipawns:20,mate:null,line:[e2e4]}"),
        Run.of("analyse", "start", "--engine", program("none"), "--json").json());
    Run.of("analyse", "start", "--engine", folder.resolve("missing; true").toString())
        .assertRefuses("cannot be started");
  }

  @ParameterizedTest
  @DisabledOnOs(OS.WINDOWS)
  @CsvSource({"no-knights, 0", "always-a-queen, 1"})
  void verifyShrinksADifferenceToAFewPiecesAndOneMove(String fault, int played) throws IOException {
    Run run = Run.of("verify", "--engine", program(fault), "--json");
    JsonObject report = run.json();
    assertEquals(
        List.of(1, false, played),
        List.of(
            run.status(),
            report.get("agrees").getAsBoolean(),
            report.getAsJsonArray("play").size()));
    assertEquals(3, Fen.parse(report.get("fen").getAsString()).board().occupied().size());
    assertFalse(report.getAsJsonArray("missing").isEmpty(), run.out());
  }

  @Test
  void aBookIsWrittenAndRead() {
    String book = folder.resolve("book.bin").toString();
    Run.withInput("e4 e5 * e4 * d4 *", "pgn", "-", "--book", book)
        .assertAnswers("3 games: 3 good, 0 bad");
    assertEquals(
        Run.parse("{moves:{e2e4:2,d2d4:1}}"), Run.of("book", book, "start", "--json").json());
    assertEquals(
        "463b96181691fc9c", Run.of("moves", "start", "--json").json().get("key").getAsString());
  }
}
