package dev.rookery.puzzles.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SelectionTest {
  private static final String SAME_MOVES =
      """
      [White "Ann"] [Black "Ben"] 1. e4 e5 *
      [White "Cy"] [Black "Dan"] 1. e4 e5 *
      [White "CY"] [Black "dan"] 1. e4 e5 *
      [White "Eve"] [Black "Fay"] 1-0
      [White "Gus"] [Black "Hal"] 1-0
      """;

  private static List<Integer> selected(String games, String... flags) {
    Run run =
        Run.withInput(
            games, ObjectArrays.concat(new String[] {"pgn", "-", "--json"}, flags, String.class));
    assertEquals(0, run.status(), run.err());
    return run.out().lines().map(line -> Run.parse(line).get("game").getAsInt()).toList();
  }

  @Test
  void aDuplicateHasTheSamePlayersAsAnEarlierSelectedGame() {
    assertEquals(List.of(1, 2, 4, 5), selected(SAME_MOVES, "--unique"));
    assertEquals(List.of(1, 4), selected(SAME_MOVES, "--unique-moves"));
    assertEquals(List.of(2), selected(SAME_MOVES, "--player", "cy", "--unique-moves"));
  }

  @Test
  void aBarePlacementMatchesWithEitherSideToMove() {
    String placement = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR";
    assertEquals(List.of(1, 2, 3), selected(SAME_MOVES, "--position", placement));
    assertEquals(List.of(), selected(SAME_MOVES, "--position", placement + " w"));
  }

  @Test
  void anObstacleIsNoMaterial() {
    String duck = "[Variant \"Duck\"] [FEN \"4k3/8/8/8/3*4/8/8/R3K3 w - - 0 1\"] *";
    assertEquals(List.of(1), selected(duck, "--material", "KRvK"));
  }

  @Test
  void aPieceWithoutAValueMakesTheLossUnknown() {
    String game = "[Variant \"Seirawan\"] [FEN \"4k3/8/8/e7/8/8/8/R3K3[] w - - 0 1\"] 1. Rxa5 *";
    assertEquals(
        Run.parse("{white:0,black:null}"),
        Run.withInput(game, "pgn", "-", "--json").json().get("lost"));
    assertEquals(
        Run.parse("{white:0,black:8}"),
        Run.withInput(game, "pgn", "-", "--json", "--value", "E=8").json().get("lost"));
  }

  @Test
  void aTargetThatKeepsItsOldGamesIsAFailure(@TempDir Path folder) throws IOException {
    Path old = Files.writeString(folder.resolve("old.pgn"), "1. d4 *");
    for (String flag : List.of("--write", "--book")) {
      assertEquals(
          1,
          Run.withInput(SAME_MOVES, "pgn", "-", "--player", "nobody", flag, old.toString())
              .status());
      assertEquals("1. d4 *", Files.readString(old));
    }
  }

  @Test
  void aFlagThatWouldHaveNoEffectIsRefused() {
    Run.withInput(SAME_MOVES, "pgn", "-", "--book-plies", "4").assertRefuses("needs --book");

    Run.of("verify", "A=BN", "--option", "Hash=1").assertRefuses("need --engine");
  }
}
