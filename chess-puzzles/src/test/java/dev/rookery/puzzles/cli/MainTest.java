package dev.rookery.puzzles.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.puzzles.cli.io.InputFile;
import java.nio.file.AccessDeniedException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MainTest {
  static Set<String> commands() {
    return Main.parser().getSubcommands().keySet();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyCommandHasHelpWithAnExample(String command) {
    Run run = Run.of(command, "--help");
    assertEquals(0, run.status());
    assertTrue(run.out().matches("(?s).*Example:\\s.*chess " + command + ".*"), run.out());
    assertTrue(Run.of("--help").out().contains(command));
  }

  @Test
  void badUsageIsOneLine() {
    Run.of().assertRefuses("expected a command");
    Run.of("castle").assertRefuses("Unmatched argument at index 0: 'castle'");
    Run.of("help", "pgn").assertRefuses("(see 'chess pgn --help')");
    Run.of("check", "a1", "a2", "--loud").assertRefuses("(see 'chess check --help')");
    Run.of("rook-captures", "no-such-file").assertRefuses("cannot read no-such-file: no such file");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          show k7/8/8/8/8/8/8/K7 w - - 0 1      | Unmatched arguments from index 2: 'w'
          moves start e4                        | Unmatched argument at index 2: 'e4'
          show strat                            | a position is a FEN
          show start --variants atomic          | use --variant
          perft start five                      | (DEPTH): 'five' is not an int
          analyse start --engine none --time 5s | '--time': '5s' is not a double
          analyse start --engine none --depth 0 | --depth
          pgn - --encoding klingon              | cannot convert 'klingon'
          pgn - --limit 10                      | '--limit' (NAME=N)
          """)
  void aTypicalMistakeIsExplained(String command, String hint) {
    Run.of(command.split(" ")).assertRefuses(hint);
  }

  @Test
  void inputCannotSteerTheTerminal() {
    Run.of("rook-captures", "\u001b[2J\n\u202e").assertRefuses("\\u001b[2J\\u000a\\u202e");
  }

  @Test
  void knowsItsVersion() {
    assertTrue(Run.of("--version").out().startsWith("Rookery "));
  }

  @Test
  void aTerminalGetsColourAndSymbols() {
    List<String> lines = Run.onTerminal("check", "a8", "b8", "--explain").out().lines().toList();
    assertTrue(
        lines
            .get(0)
            .startsWith(
                "8 \u001b[48;5;108m \u001b[38;5;231m♚ \u001b[48;5;65m \u001b[38;5;16m♛ "
                    + "\u001b[48;5;180m   \u001b[48;5;137m   "),
        lines.get(0));
    assertEquals("   a  b  c  d  e  f  g  h", lines.get(8));
  }

  @Test
  void onlyTheNamedCommandIsLoaded() {
    assertEquals(Set.of("check"), Main.parser("check", "a1").getSubcommands().keySet());
  }

  @Test
  void aFileErrorIsToldWithoutJavasWords() {
    assertEquals("permission denied", InputFile.cause(new AccessDeniedException("/secret")));
  }

  @Test
  void printsACompletionScript() {
    String script = Run.of("--completion").out();
    assertTrue(
        script.contains("function _complete_chess()")
            && script.contains("rook-captures")
            && script.contains("--promote-to"),
        script);
  }
}
