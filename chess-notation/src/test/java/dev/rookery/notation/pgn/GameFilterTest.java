package dev.rookery.notation.pgn;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.Fen;
import dev.rookery.notation.San;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameFilterTest {
  private static final RuleSet RULES = RuleSet.standard();
  private static final String GAMES =
      """
      {early} [White "Müller"] [WhiteElo "2400"] [Date "2024.06.01"] [ECO "D00"]
      1. d4 {a} d5 (1... Nf6 $1 2. c4) 2. Nf3 Nf6 1-0

      [Black "MÜLLER, A"] [WhiteElo "?"] [Date "2024.??.??"]
      1. Nf3 Nf6 2. d4 d5 3. c4 *

      [White "Bad"] 1. d4 (1. e5) *

      [WhiteElo "999"] [Date "2023-12-31"] [FEN "3qk3/8/8/8/8/8/3p4/R3K3 w - - 0 1"]
      1. Ke2 d1=N 2. Rxd1 *

      [ECO "d00"] 1. d4 d5 2. Nf3 Nf6 1-0

      1. d4 d5 2. Nf3 Nf6 0-1
      """;

  private static List<PgnEntry> read(String text, int threads, Consumer<PgnReader> selection) {
    try (PgnReader reader = PgnReader.of(text, Pgn.OPTIONS.withThreads(threads))) {
      selection.accept(reader);
      return reader.stream().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Also holds the selection equal to testing each whole game. */
  private static String numbers(GameFilter filter) {
    List<PgnEntry> selected = read(GAMES, 1, reader -> reader.select(filter));
    assertEquals(
        Pgn.read(GAMES).stream()
            .filter(entry -> !(entry instanceof PgnEntry.Parsed good) || filter.test(good.game()))
            .toList(),
        selected);
    return selected.stream()
        .filter(PgnEntry.Parsed.class::isInstance)
        .map(entry -> "" + entry.number())
        .collect(joining(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "ECO=D00, 1",
    "ECO~D0, 1 5",
    "ECO=D0, ''",
    "WhiteElo>=2400, 1",
    "WhiteElo <= 2399.5, 4",
    "Date>=2024.06.01, 1",
    "Date>=2024, 1 2",
    "Date<=2024.06, 1 4",
    "Date<=2023/12/31, 4",
    "Missing~, ''"
  })
  void byTag(String condition, String expected) {
    assertEquals(expected, numbers(GameFilter.tag(condition)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "ECO", "=C01", "WhiteElo>2400", "WhiteElo>=high", "Date>=2024.13.01"})
  void aMalformedConditionGetsAnExample(String condition) {
    String message =
        assertThrows(IllegalArgumentException.class, () -> GameFilter.tag(condition)).getMessage();
    assertTrue(message.contains("Date<=2024.06.01"), message);
  }

  @Test
  void byPlayerLengthPositionAndMaterial() {
    assertEquals("1 2", numbers(GameFilter.player("mu\u0308ller")));
    assertEquals("1 5 6", numbers(GameFilter.minPlies(4).and(GameFilter.maxPlies(4))));
    Position transposed = Fen.parse("rnbqkb1r/ppp1pppp/5n2/3p4/3P4/5N2/PPP1PPPP/RNBQKB1R w");
    assertEquals("1 2 5 6", numbers(GameFilter.position(transposed)));
    assertEquals("", numbers(GameFilter.position(transposed.withTurn(Color.BLACK))));
    assertEquals("4", numbers(GameFilter.position(RULES.initialPosition()).negate()));
    for (String material : List.of("KRvKQ", "KQvKR", "KRvKQP", "knqvkr")) {
      assertEquals("4", numbers(GameFilter.material(RULES, material)), material);
    }
    assertEquals("2 4", numbers(GameFilter.material(RULES, "KRvKQ").or(GameFilter.minPlies(5))));
    assertEquals("", numbers(GameFilter.material(RULES, "KRvKR")));
    assertThrows(IllegalArgumentException.class, () -> GameFilter.material(RULES, "KXvK"));
    assertThrows(IllegalArgumentException.class, () -> GameFilter.material(RULES, "KRKQ"));
  }

  @Test
  @Tag("slow")
  void onlyTheFirstOfEqualGamesIsKeptOnAnyNumberOfThreads() {
    for (int threads = 1; threads <= 3; threads++) {
      assertEquals(
          List.of(1L, 2L, 4L, 6L),
          read(
                  GAMES.repeat(1000),
                  threads,
                  reader -> reader.skipDuplicates(SeenGames.ignoringPlayers()))
              .stream()
              .filter(PgnEntry.Parsed.class::isInstance)
              .map(PgnEntry::number)
              .toList());
    }
  }

  @Test
  void gamesThatDifferInAnyWayAreNoDuplicates() {
    Rules rules = Variants.knownTo(RULES);
    SeenGames seen = SeenGames.create();
    String promoting = "[FEN \"8/P7/8/8/8/8/8/k1K5 w - - 0 1\"] ";
    List<String> games =
        List.of(
            "1. e4 *",
            "1. e4 1-0",
            "1. e4 -- *",
            "[Variant \"Atomic\"] 1. e4 *",
            "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1\"] 1. e4 *",
            "[Variant \"Duck\"] 1. e4,e5 *",
            "[Variant \"Duck\"] 1. e4,d5 *",
            "[Variant \"Seirawan\"] 1. Nf3 *",
            "[Variant \"Seirawan\"] 1. Nf3/H *",
            promoting + "1. a8=N *",
            promoting + "1. a8=B *");
    games.forEach(game -> assertTrue(seen.add(PgnReader.parse(rules, game)), game));
    games.forEach(game -> assertFalse(seen.add(PgnReader.parse(rules, "{again} " + game)), game));
  }

  @Test
  void aNameMustContainTheTextInAnyCaseAndComposition() {
    PgnGame game = PgnGame.of(Game.of(RuleSet.standard())).withTag("Black", "Re\u0301ti, Richard");
    assertTrue(GameFilter.player("RÉTI").test(game));
    assertFalse(GameFilter.player("Lasker").test(game));
    assertFalse(GameFilter.tag("Black~Lasker").test(game));
  }

  @Test
  void aReaderKeepsGamesThatDifferOnlyInTheirMoves() throws IOException {
    try (PgnReader reader = PgnReader.of("1. e4 * 1. d4 * 1. e4 *", Pgn.OPTIONS)) {
      reader.skipDuplicates(SeenGames.create());
      assertEquals(List.of(1L, 2L), reader.stream().map(PgnEntry::number).toList());
      assertEquals(1, reader.skipped());
    }
  }

  @Test
  void aLengthMayBeZeroButNotNegative() {
    assertTrue(GameFilter.maxPlies(0).test(PgnGame.of(Game.of(RuleSet.standard()))));
    assertThrows(IllegalArgumentException.class, () -> GameFilter.minPlies(-1));
    assertThrows(IllegalArgumentException.class, () -> GameFilter.maxPlies(-1));
  }

  @Test
  void aReaderOfTagsRejectsAFilterThatNeedsTheMoves() throws IOException {
    GameFilter byTag = GameFilter.player("Ann");
    GameFilter byMoves = GameFilter.minPlies(1);
    PgnGame game = PgnReader.parse(RULES, "[White \"Ann\"] 1. e4 *");
    try (PgnReader reader =
        PgnReader.of("[White \"Ann\"] 1. e4 *", Pgn.OPTIONS.withDetail(PgnOptions.Detail.TAGS))) {
      for (GameFilter both : List.of(byTag.and(byMoves), byMoves.and(byTag))) {
        assertTrue(both.test(game));
        assertThrows(IllegalStateException.class, () -> reader.select(both));
      }
      assertEquals(1, reader.select(byTag.and(byTag)).stream().count());
    }
  }

  @Test
  void aChess960GameIsADuplicateOfItsWrittenCopy() {
    PgnGame played = PgnGame.of(San.play(Game.of(RuleSet.chess960(7)), "e4 e5"));
    PgnGame copy = Pgn.only(PgnWriter.format(played));
    assertEquals(played.toGame(), copy.toGame());
    SeenGames seen = SeenGames.create();
    assertEquals(List.of(true, false), List.of(seen.add(played), seen.add(copy)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "White = Ann",
        "White==Ann",
        "white=Ann",
        "White=\"Ann\"",
        "WhiteElo>=1500",
        "Date>=20240101",
        "date <= 2024-03-01"
      })
  void aConditionMeansWhatItsAuthorMeant(String condition) {
    GameFilter filter = GameFilter.tag(condition);
    assertTrue(
        filter.test(Pgn.only("[White \"Ann\"] [WhiteElo \"1510?\"] [Date \"2024.02.03\"] *")));
    assertFalse(
        filter.test(Pgn.only("[White \"Ben\"] [WhiteElo \"1490?\"] [Date \"19??.??.??\"] *")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "WhiteElo=>1500",
        "WhiteElo=<1500",
        "White=~Ann",
        "White~=Ann",
        "White!=Ann",
        "Date>=24",
        "Date>=20241301"
      })
  void aMistypedConditionIsRefused(String condition) {
    assertThrows(IllegalArgumentException.class, () -> GameFilter.tag(condition));
  }
}
