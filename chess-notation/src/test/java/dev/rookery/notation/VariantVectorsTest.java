package dev.rookery.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.io.Resources;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rookery.core.Game;
import dev.rookery.core.Rules;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnGame;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class VariantVectorsTest {
  private static final RuleSet KNOWING = Variants.knownTo(RuleSet.standard());

  static List<JsonObject> lines(String resource) throws IOException {
    return Resources.readLines(Resources.getResource(resource), UTF_8).stream()
        .map(line -> JsonParser.parseString(line).getAsJsonObject())
        .toList();
  }

  @Test
  void listsAndWritesEveryMove() throws IOException {
    assertAll(
        lines("variants/positions.jsonl").stream()
            .map(
                vector ->
                    () ->
                        assertAll(
                            vector.get("variant") + " " + vector.get("fen"),
                            () -> assertPosition(vector))));
  }

  private static void assertPosition(JsonObject expected) {
    Rules rules = KNOWING.variant(expected.get("variant").getAsString()).orElseThrow();
    Game game = Game.of(rules, Fen.parse(rules, expected.get("fen").getAsString()));
    JsonObject moves = new JsonObject();
    game.legalMoves()
        .forEach(move -> moves.addProperty(Uci.format(game, move), San.format(game, move)));
    assertEquals(expected.get("moves"), moves);
    assertEquals(expected.get("fen").getAsString(), Fen.format(game));
    assertEquals(expected.get("check").getAsBoolean(), game.isCheck());
    assertEquals(expected.get("result").getAsString(), PgnGame.of(game).result().toString());
  }

  @Test
  void readsAFileOfMixedGames() throws IOException {
    List<JsonObject> found = new ArrayList<>();
    try (PgnReader reader =
        PgnReader.of(
            Resources.getResource("variants/games.pgn").openStream(), PgnOptions.of(KNOWING))) {
      reader.forEachRemaining(
          entry -> {
            PgnGame record = ((PgnEntry.Parsed) entry).game();
            JsonObject end = new JsonObject();
            end.addProperty("plies", record.toGame().plies());
            end.addProperty("fen", Fen.format(record.toGame()));
            end.addProperty("result", record.result().toString());
            found.add(end);
          });
    }
    assertEquals(lines("variants/games.expected.jsonl"), found);
  }
}
