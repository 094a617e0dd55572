package dev.rookery.puzzles.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingTest {
  private static final Charset CYRILLIC = Charset.forName("windows-1251");
  private static final String GAMES =
      "[White \"Карпов\"] 1. e4 *\n[White \"Таль\"] 1. d4 *\n[White \"Ann\"] 1. c4 *\n";
  private static final String BOARD = "Карпов\n8/3p4/3R3p/8/8/3p4/8/8\n";

  @Test
  void aGameWithInvalidBytesIsNotWritten() {
    Run run = Run.withInput(GAMES.getBytes(CYRILLIC), "pgn", "-", "--write", "-");
    assertEquals(1, run.status());
    assertEquals(
        List.of("[White \"Ann\"]"),
        run.out().lines().filter(line -> line.startsWith("[White")).toList());
    assertEquals(
        """
        chess: standard input: game 1, line 1, column 9: these bytes are not valid in UTF-8
        chess: standard input: game 2, line 2, column 9: these bytes are not valid in UTF-8
        chess: standard input: if the file is in another encoding, name it, as in --encoding windows-1252
        chess: 3 games: 1 good, 2 bad
        """,
        run.err());
  }

  @Test
  void everyKindOfFileTakesAnEncoding() {
    String named = "--encoding=windows-1251";
    Run.withInput(GAMES.getBytes(CYRILLIC), "pgn", "-", named, "--player", "карпов")
        .assertAnswers("3 games: 3 good, 0 bad, 1 selected");
    Run.withInput(BOARD.getBytes(CYRILLIC), "rook-captures", "-", named).assertAnswers("3");
    Run.withInput(BOARD.getBytes(CYRILLIC), "show", "-", named, "--json")
        .assertAnswers("{\"fen\":\"8/3p4/3R3p/8/8/3p4/8/8 w - - 0 1\"}");
    Run.withInput(
            "# Карпов\n[my:chess]".getBytes(CYRILLIC),
            "perft",
            "start",
            "1",
            "--variants",
            "-",
            "--variant",
            "my",
            named)
        .assertAnswers("20");
    Run.withInput(BOARD.getBytes(CYRILLIC), "rook-captures", "-")
        .assertRefuses("--encoding windows-1252");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void aByteOrderMarkDecides(Charset charset) {
    Run.withInput(("\uFEFF" + BOARD).getBytes(charset), "rook-captures", "-").assertAnswers("3");
    Run.withInput(
            ("\uFEFF" + GAMES).getBytes(charset),
            "pgn",
            "-",
            "--player",
            "таль",
            "--encoding",
            "windows-1252")
        .assertAnswers("3 games: 3 good, 0 bad, 1 selected");
  }

  @Test
  void invalidBytesSpoilOnlyTheirOwnProblem() {
    String mate = "Forsyth k7/8/1K6/39R Stipulation #1\n";
    byte[] file =
        (mate + "NextProblem\nAuthor Карпов\n" + mate + "NextProblem\n" + mate + "EndProblem")
            .getBytes(CYRILLIC);
    Run run = Run.withInput(file, "solve", "--file", "-", "--json");
    assertEquals(
        List.of(false, true, false),
        run.out().lines().map(line -> Run.parse(line).has("error")).toList());
    assertEquals(1, run.status());
    assertLinesMatch(List.of(".*--encoding windows-1252"), run.err().lines().toList());
    String named = Run.withInput(file, "solve", "--file", "-", "--encoding", "windows-1251").out();
    assertEquals(1, named.lines().filter(line -> line.contains("Карпов")).count(), named);
  }
}
