package dev.rookery.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.rules.Betza;
import dev.rookery.rules.RandomGames;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PieceLettersTest {
  private static final RuleSet RULES = RuleSet.standard();
  private static final PieceLetters GERMAN = PieceLetters.of("KDTLS");
  private static final List<PieceLetters> LANGUAGES =
      Lists.transform(
          List.of("KQRBN", "KDTLS", "RDTFC", "KDTLP", "KVBFH", "Кр Ф Л С К", "♔♕♖♗♘"),
          PieceLetters::of);

  @Property(tries = 200)
  void whatIsWrittenInALanguageIsReadBack(@ForAll long seed, @ForAll boolean hasDrops)
      throws IOException {
    RuleSet rules = hasDrops ? RULES.with(Variants.CRAZYHOUSE) : RULES;
    Game game = RandomGames.play(rules, seed, 150);
    PieceLetters letters = LANGUAGES.get(Math.floorMod(seed, LANGUAGES.size()));
    String moves = letters.fromEnglish(San.formatMoves(game));
    assertEquals(game, San.play(Game.of(rules), moves, letters));
    try (PgnReader reader =
        PgnReader.of(
            "[Event \"a\"]\n" + moves + " *\n", PgnOptions.of(rules).withPieceLetters(letters))) {
      assertEquals(game, ((PgnEntry.Parsed) reader.next()).game().toGame());
    }
    Move last = game.lastMove().orElseThrow();
    assertEquals(
        last,
        San.parse(game.undo(), letters.fromEnglish(San.formatLong(game.undo(), last)), letters));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      KDTLS | Bc4   | a move whose pieces are each one of K D T L S
      KDTLS | nf3   | a move whose pieces are each one of K D T L S
      RDTFC | Kd1   | a move whose pieces are each one of R D T F C
      RDTFC | a7a8b | a move whose pieces are each one of R D T F C
      KDTLS | Sd2   | Sbd2 or Sfd2
      KDTLS | S     | a move such as e4, Sf3, O-O or e7e8q
      """)
  void neverGuesses(String letters, String move, String expected) {
    Game game = Game.of(RULES, Fen.parse("7k/P7/8/8/8/5N2/8/1N2KB2 w"));
    assertEquals(
        expected,
        assertThrows(NotationException.class, () -> San.parse(game, move, PieceLetters.of(letters)))
            .expected());
  }

  @Test
  void aLetterThatAnAddedPieceAlsoHasIsRefused() {
    Game game = Game.of(RULES.with(PieceType.of('S', "soldier"), Betza.parse("W")));
    assertEquals(
        "piece letters that no added piece has",
        assertThrows(NotationException.class, () -> San.parse(game, "Sf3", GERMAN)).expected());
    assertThrows(IllegalArgumentException.class, () -> GERMAN.fromEnglish("Sf3"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "KDTL", "KDTLSB", "KDTLK", "kdtls", "KDTLO", "KDTLS!"})
  void needsFiveDifferentCapitals(String letters) {
    assertThrows(IllegalArgumentException.class, () -> PieceLetters.of(letters));
  }

  @Test
  void areEqualHoweverTheyAreSpaced() {
    assertEquals(
        ImmutableSet.of(GERMAN, PieceLetters.ENGLISH),
        ImmutableSet.of(PieceLetters.of("K D T L S"), PieceLetters.of("KQRBN")));
  }

  @Test
  void aLongerLetterIsReadBeforeOneThatItStartsWith() {
    assertEquals(Optional.of("Nf3"), PieceLetters.of("KQRBKt").toEnglish("Ktf3"));
  }

  @Test
  void aPgnKeepsItsNullMovesNoveltiesAndErrors() throws IOException {
    try (PgnReader reader =
        PgnReader.of(
            "Sf3N -- ♘c3 * [A \"b\"]\n1. Nf3 *\n", PgnOptions.of(RULES).withPieceLetters(GERMAN))) {
      assertEquals(
          "1. Nf3 -- 2. Nc3", San.formatMoves(((PgnEntry.Parsed) reader.next()).game().toGame()));
      assertEquals(
          "game 2, line 2, column 4: 'Nf3': expected a move whose pieces are each one of K D T L S",
          reader.next().toString());
    }
  }

  @ParameterizedTest
  @CsvSource({"Nbd2, Nb1-d2", "a8=Q, a7-a8=Q+", "exd6, e5xd6", "O-O, O-O"})
  void longNotationNamesTheOrigin(String san, String expected) {
    Game game = Game.of(RULES, Fen.parse("6k1/P7/8/3pP3/8/5N2/8/1N2K2R w K d6"));
    assertEquals(expected, San.formatLong(game, San.parse(game, san)));
  }
}
