package dev.rookery.notation;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.io.Resources;
import com.google.gson.JsonObject;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.book.PolyglotKey;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.rules.Perft;
import dev.rookery.rules.RandomGames;
import dev.rookery.rules.RandomRules;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.VariantFile;
import dev.rookery.rules.variants.Variants;
import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class LargeBoardsTest {
  private static final RuleSet KNOWING = Variants.knownTo(RuleSet.standard());

  private static Rules rules(String name) {
    return KNOWING.variant(name).orElseThrow();
  }

  @Test
  void listsAndWritesEveryMoveAsFairyStockfishDoes() throws IOException {
    for (JsonObject expected : VariantVectorsTest.lines("large-boards/positions.jsonl")) {
      Rules rules = rules(expected.get("variant").getAsString());
      Game game = Game.of(rules, Fen.parse(rules, expected.get("fen").getAsString()));
      JsonObject moves = new JsonObject();
      for (Move move : game.legalMoves()) {
        moves.addProperty(Uci.format(game, move), San.format(game, move));
        assertEquals(move, Uci.parse(game, Uci.format(game, move)));
        assertEquals(move, San.parse(game, San.format(game, move)));
      }
      assertEquals(expected.get("moves"), moves, game::toString);
    }
  }

  @Test
  void readsFairyStockfishsGames() throws IOException {
    List<JsonObject> found = new ArrayList<>();
    URL file = Resources.getResource("large-boards/games.pgn");
    try (PgnReader reader = PgnReader.of(file.openStream(), PgnOptions.of(KNOWING))) {
      for (PgnEntry entry : reader.stream().toList()) {
        Game game = assertInstanceOf(PgnEntry.Parsed.class, entry, entry::toString).game().toGame();
        JsonObject end = new JsonObject();
        end.addProperty("plies", game.plies());
        end.addProperty("placement", Fen.format(game).replaceAll("[ \\[].*", ""));
        found.add(end);
      }
    }
    // The marks of promoted pieces mean nothing in these games, and are not written.
    assertEquals(
        VariantVectorsTest.lines("large-boards/games.expected.jsonl").toString().replace("~", ""),
        found.toString());
  }

  @Property(tries = 100, shrinking = ShrinkingMode.OFF)
  void everyFormOfAPositionReadsBack(@ForAll long seed) {
    RuleSet rules = RandomRules.onALargeBoard(seed);
    Game game = RandomGames.play(rules, seed, 30);
    Position position = game.position();
    assertEquals(position, Fen.parse(rules, Fen.format(game)));
    for (Color side : Color.values()) {
      String grid = AsciiBoard.format(Diagram.of(position).withViewpoint(side));
      assertEquals(position.board(), AsciiBoard.parsePosition(rules, grid).board(), grid);
    }
    assertEquals(
        position.board(), AsciiBoard.parsePosition(rules, "See " + Fen.format(game)).board());
    assertEquals(game, San.play(Game.of(rules), San.formatMoves(game)));
    assertEquals(game, Uci.play(Game.of(rules), Uci.formatMoves(game)));
  }

  @Test
  void theKFileIsAFileInSanAndInTheCastlingField() {
    RuleSet rules = RuleSet.standard().withBoardSize(BoardSize.LARGEST).withChess960();
    String fen = "6k5/12/12/12/12/12/12/9n2/10P1/6K3RR w K1 - 0 1";
    Game game = Game.of(rules, Fen.parse(rules, fen));
    assertEquals(SquareSet.of(Square.K1), game.position().castlingRooks());
    assertEquals(fen, Fen.format(game));
    assertEquals(Move.of(Square.K2, Square.J3), San.parse(game, "kxj3"));
    assertEquals(SquareSet.of(Square.L1), Fen.parse(rules, fen.replace("K1", "K")).castlingRooks());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    xiangqi | Hc3 Hc8 Hb1 Hb10 Hc3 Hc8 Hb1 Hb10 Hc3 Hc8 Hb1 Hb10 Hc3 Hc8 Hb1 Hb10 Hc3 Hc8 Hb1 Hb10 | none
    shogi   | Ri2 Ra8 Rh2 Rb8 Ri2 Ra8 Rh2 Rb8                                                       | none
    shogi   | Ri2 Ra8 Rh2 Rb8 Ri2 Ra8 Rh2 Rb8 Ri2 Ra8 Rh2 Rb8                                       | repetition
    """)
  void onlyShogiDrawsByRepetitionWithoutAClaim(String variant, String moves, String outcome) {
    assertEquals(
        outcome,
        San.play(Game.of(rules(variant)), moves).outcome().map(Outcome::toString).orElse("none"));
  }

  @Test
  void perpetualCheckLosesInXiangqi() {
    Rules rules = rules("xiangqi");
    Game game = Game.of(rules, Fen.parse(rules, "4k4/R8/9/9/9/9/9/9/9/3K5 w"));
    game = San.play(game, "Ra10 Ke9 Ra9 Ke10 Ra10 Ke9 Ra9 Ke10");
    assertEquals(Optional.of(Color.BLACK), game.outcome().orElseThrow().winner(game.position()));
  }

  @Test
  void bareKingsAreADrawOnALargeBoardToo() {
    for (String name : List.of("capablanca", "gothic")) {
      Position position = Fen.parse(rules(name), "k9/10/10/10/10/10/10/8NK w");
      assertEquals(Optional.of(Outcome.INSUFFICIENT_MATERIAL), rules(name).outcome(position));
    }
  }

  @Test
  void aLargeBoardHasNoPolyglotKey() {
    assertThrows(
        IllegalArgumentException.class,
        () ->
            PolyglotKey.of(RuleSet.standard().withBoardSize(BoardSize.of(9, 8)).initialPosition()));
  }

  @Test
  void largeBoardsThatDifferOnlyPastH8HaveDifferentKeys() {
    Position start = rules("grand").initialPosition();
    Set<Long> keys =
        start.board().occupied().stream()
            .map(square -> start.withBoard(start.board().without(square)).key())
            .collect(toImmutableSet());
    assertEquals(start.board().occupied().size(), keys.size());
  }

  /** The counts are Fairy-Stockfish's. */
  @ParameterizedTest
  @CsvFileSource(resources = "/large-boards/parents.tsv", delimiter = '\t', numLinesToSkip = 1)
  @Tag("slow")
  void everyParentPlaysByNameAndInAFile(String name, long nodes) {
    Rules inherited = VariantFile.parse("[child:" + name + "]", Fen::parse).rules("child");
    for (Rules rules : List.of(rules(name), inherited)) {
      assertEquals(nodes, Perft.of(rules).count(rules.initialPosition(), 2));
    }
    assertEquals(inherited.initialPosition().toString(), rules(name).initialPosition().toString());
  }
}
