package dev.rookery.puzzles.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import dev.rookery.notation.Fen;
import dev.rookery.notation.engine.ParrotEngine;
import dev.rookery.notation.engine.ScriptedEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineCommandsTest {

  @TempDir Path folder;

  private String program(String fault) throws IOException {
    return program(ScriptedEngine.command(fault));
  }

  private String parrot(String... script) throws IOException {
    return program(ParrotEngine.command(folder.resolve("log"), script));
  }

  private String program(List<String> command) throws IOException {
    Path script =
        Files.writeString(
            folder.resolve("engine"), "#!/bin/sh\nexec '" + String.join("' '", command) + "'\n");
    assertTrue(script.toFile().setExecutable(true));
    return script.toString();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void analyseGivesTheMoveTheScoreAndTheLine() throws IOException {
    assertEquals(
        Run.parse(
            "{best:e2e4,centipawns:20,mate:null,line:[e2e4],bound:null,wdl:null,lines:[{centipawns:20,mate:null,line:[e2e4],bound:null,wdl:null}]}"),
        Run.of("analyse", "start", "--engine", program("none"), "--json").json());
    JsonObject bounded =
        Run.of(
                "analyse",
                "start",
                "--json",
                "--engine",
                parrot("go", "info score cp 5 upperbound wdl 305 600 95\nbestmove e2e4"))
            .json();
    assertEquals("\"upper\" [305,600,95]", bounded.get("bound") + " " + bounded.get("wdl"));
    Run.of("analyse", "start", "--engine", "unused", "--depth", "0")
        .assertRefuses("must be positive");
    Run.of("analyse", "start", "--engine", folder.resolve("missing; true").toString())
        .assertRefuses("cannot be started");
  }

  @ParameterizedTest
  @DisabledOnOs(OS.WINDOWS)
  @CsvSource({"no-knights, 0", "always-a-queen, 1"})
  @Tag("slow")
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

  @ParameterizedTest
  @DisabledOnOs(OS.WINDOWS)
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   start | --depth=3 | go depth 3 | info score cp -25 pv e2e4 e7e5; bestmove e2e4 | Best move: e4; Score: -0.25 for white; Line: e4 e5
   start | --time=0.25 | go movetime 250 | info score mate -4; bestmove g1f3 | Best move: Nf3; Score: black mates in 4
   start | --depth=2 | go depth 2 | info score cp 5 wdl 305 600 95; bestmove e2e4 | Best move: e4; Score: +0.05 for white; Chances for white: win 30.5%, draw 60.0%, loss 9.5%
          start | --chess960=false | go movetime 1000 | info score mate 1; bestmove g1f3 | Best move: Nf3; Score: white mates in 1
   k7/2Q5/8/8/8/8/8/4K3 b | --depth=1 | go depth 1 | bestmove (none) | no move: stalemate
   """)
  void analyseAnswersInWords(
      String position, String option, String asked, String said, String answer) throws IOException {
    Run.of("analyse", position, option, "--engine", parrot("go", said.replace("; ", "\n")))
        .assertAnswers(answer.replace("; ", "\n"));
    assertTrue(Files.readAllLines(folder.resolve("log")).contains(asked));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  @Tag("slow")
  void verifyShowsTheDifferenceAsACommandForTheEngine() throws IOException {
    Run run = Run.of("verify", "--engine", program("always-a-queen"));
    assertTrue(
        run.out()
            .matches(
                "(?s)8 .*h\\nposition fen [^\\n]+ moves \\w{5}\\nHere the engine lacks \\[\\w.*, and should not have \\[.*"),
        run.out());
    Run.of("verify", "--engine", parrot("go", "bestmove e2e4"))
        .assertRefuses("does not know 'go perft', at depth ");
  }

  @Test
  void aBookIsListedAndHoldsOnlyStandardChess() throws IOException {
    String book = folder.resolve("book.bin").toString();
    Run written =
        Run.withInput(
            "e4 e5 * [Variant \"Atomic\"] d4 *", "pgn", "-", "--book", book, "--book-plies", "1");
    assertTrue(
        written.err().contains(book) && written.err().endsWith("not standard chess: 1\n"),
        written.err());
    Run.of("book", book, "start").assertAnswers("e4      1");
    Run.of("book", book, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq")
        .assertAnswers("no book move");
    Run.of("book", book, "start", "--variant", "atomic")
        .assertRefuses("for standard chess and Chess960 only");
    Run.of("book", folder.toString(), "start").assertRefuses("not a folder or a pipe");
    Run.of("pgn", "-", "--book", "-").assertRefuses("--book needs a file");
    Run.of("pgn", "-", "--book", book, "--write", book).assertRefuses("need different files");
    Run.of("pgn", "missing.pgn", "--book", book).assertRefuses("cannot read");
    assertEquals(List.of("book.bin"), List.of(folder.toFile().list()));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void analyseRefusesChangedPiecesAndMarksABound() throws IOException {
    Run.of("analyse", "4k3/8/8/8/8/8/8/3QK3 w", "--piece", "Q=ferz", "--engine", parrot())
        .assertRefuses("other rules");
    Run.of(
            "analyse",
            "start",
            "--engine",
            parrot("go", "info score cp 30 lowerbound\nbestmove e2e4"))
        .assertAnswers("Best move: e4\nScore: +0.30 for white (a lower bound)");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void analyseSendsArgumentsOptionsAndAFilesVariant() throws IOException {
    String file =
        Files.writeString(folder.resolve("my.ini"), "[NoCastle:chess]\ncastling = false\n")
            .toString();
    String options =
        "option name VariantPath type string default <empty>\noption name Hash type spin min 1 max 9\noption name MultiPV type spin default 1 min 1 max 9\noption name UCI_Variant type combo default chess var chess";
    List<String> command =
        ParrotEngine.command(
            folder.resolve("log"),
            "uci",
            options + "\nuciok",
            "ucinewgame",
            "",
            "uci",
            options + " var NoCastle\nuciok",
            "go",
            "info multipv 1 score cp 9\ninfo multipv 2 score cp 8\nbestmove e2e4");
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "analyse",
                "start",
                "--json",
                "--variants",
                file,
                "--variant",
                "nocastle",
                "--option",
                "Hash=8",
                "--lines",
                "2",
                "--engine",
                command.get(0)));
    command.stream().skip(1).forEach(argument -> arguments.add("--engine-arg=" + argument));
    assertEquals(2, Run.of(arguments.toArray(String[]::new)).json().getAsJsonArray("lines").size());
    assertTrue(
        Files.readAllLines(folder.resolve("log"))
            .containsAll(
                List.of(
                    "setoption name Hash value 8", "setoption name UCI_Variant value NoCastle")));
  }
}
