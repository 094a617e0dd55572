package dev.rookery.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.io.Resources;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.rules.RuleSet;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class VectorsTest {
  /** What the message says for each cause that the vectors name. */
  private static final Map<String, String> CAUSES =
      Map.ofEntries(
          Map.entry(
              "king would cross an attacked square",
              "cannot castle across f1, which is attacked by the rook on f8"),
          Map.entry("king is in check", "cannot castle while in check from the pawn on f2"),
          Map.entry("no rook to castle with", "has its king and rook"),
          Map.entry("own king would be in check", "the king would be in check on"),
          Map.entry("ambiguous move", "expected Rad1 or Rhd1, found the ambiguous 'Rd1'"),
          Map.entry("piece is pinned", "the knight on c3 is pinned by the bishop on a5"),
          Map.entry("no pawn can reach that square", "the pawn on h2 cannot move to h5"),
          Map.entry("pawn is blocked", "the pawn on f4 is blocked by the knight on f5"),
          Map.entry("path is blocked", "the bishop on f1 is blocked by the pawn on e2"),
          Map.entry("promotion piece is missing", "must name a piece"),
          Map.entry("cannot pass while in check", "cannot pass while in check"),
          Map.entry("needs eight ranks", "found 7 ranks"),
          Map.entry("rank is too long", "8 squares in rank 2, found 9"),
          Map.entry("king is missing", "black has no king"),
          Map.entry(
              "side not to move is in check", "black is not to move, but is in check from e2"));

  private static Stream<JsonObject> vectors(String file) throws IOException {
    return Resources.readLines(Resources.getResource(file), UTF_8).stream()
        .map(line -> JsonParser.parseString(line).getAsJsonObject());
  }

  private static Game start(JsonObject vector) {
    return Game.of(
        vector.get("chess960").getAsBoolean() ? RuleSet.chess960() : RuleSet.standard(),
        Fen.parse(vector.get("fen").getAsString()));
  }

  @Test
  void positions() throws IOException {
    assertAll(
        vectors("positions.jsonl")
            .map(
                vector ->
                    () ->
                        assertAll(vector.get("fen").getAsString(), () -> assertPosition(vector))));
  }

  private static void assertPosition(JsonObject vector) {
    Game game = start(vector);
    JsonObject moves = new JsonObject();
    for (Move move : game.legalMoves()) {
      moves.addProperty(Uci.format(game, move), San.format(game, move));
      assertEquals(move, San.parse(game, San.format(game, move)));
      assertEquals(move, Uci.parse(game, Uci.format(game, move)));
    }
    assertEquals(vector.get("moves"), moves);
    assertEquals(vector.get("check").getAsBoolean(), game.isCheck());
    assertOutcome(vector, game);
  }

  @TestFactory
  Stream<DynamicTest> typedMoves() throws IOException {
    return vectors("moves.jsonl")
        .map(
            vector ->
                dynamicTest(
                    vector.get("note").getAsString(),
                    () -> {
                      JsonObject expected = vector.getAsJsonObject("expect");
                      if (expected.has("error")) {
                        String message =
                            assertThrows(IllegalArgumentException.class, () -> play(vector))
                                .getMessage();
                        assertTrue(
                            message.contains(CAUSES.get(expected.get("error").getAsString())),
                            message);
                      } else {
                        Game game = play(vector);
                        assertEquals(expected.get("fen").getAsString(), Fen.format(game));
                        assertEquals(
                            expected.get("claims"),
                            JsonParser.parseString(game.claims().toString()));
                        assertOutcome(expected, game);
                      }
                    }));
  }

  private static Game play(JsonObject vector) {
    Game game = start(vector);
    for (JsonElement move : vector.getAsJsonArray("play")) {
      game = game.play(San.parse(game, move.getAsString()));
    }
    return game;
  }

  private static void assertOutcome(JsonObject expected, Game game) {
    assertEquals(
        expected.get("outcome").toString().replace("\"", ""),
        game.outcome().map(Outcome::toString).orElse("null"));
  }
}
