package dev.rookery.puzzles;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import dev.rookery.core.Claim;
import dev.rookery.core.Color;
import dev.rookery.core.Counts;
import dev.rookery.core.Direction;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.notation.Fen;
import dev.rookery.notation.San;
import dev.rookery.notation.ValueText;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JacksonTest {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  @Test
  void writesEachValueAsItsTextWithNoSetUp() throws IOException {
    Game game =
        San.play(
            Game.of(RuleSet.standard(), Fen.parse("4k3/P7/8/8/8/8/8/4K2R w K")), "O-O -- a8=Q");
    assertEquals(
        "{\"start\":\"4k3/P7/8/8/8/8/8/4K2R w K - 0 1\",\"moves\":[\"e1h1\",\"0000\",\"a7a8q\"]}",
        "{\"start\":%s,\"moves\":%s}"
            .formatted(
                MAPPER.valueToTree(game).get("start"), MAPPER.valueToTree(game).get("moves")));
    assertEquals(2, MAPPER.valueToTree(game).size());
    assertEquals(
        "[{\"e8\":\"black king\"},[\"a1\",\"b2\"],\"white\",\"checkmate\",\"a7a8q\"]",
        MAPPER.writeValueAsString(
            List.of(
                Map.of(Square.E8, Piece.of(Color.BLACK, PieceType.KING)),
                SquareSet.of(Square.A1, Square.B2),
                Color.WHITE,
                Outcome.CHECKMATE,
                game.lastPly().orElseThrow())));
    Violation why =
        game.rules().whyIllegal(game.position(), Move.of(Square.A1, Square.A2)).orElseThrow();
    assertEquals(
        Map.of(
            "reason", "no-piece", "message", "there is no piece on a1", "squares", List.of("a1")),
        MAPPER.convertValue(why, Map.class));
  }

  @Test
  void readsSquaresAndColoursInEitherCase() throws IOException {
    record Stored(Square square, Color side, SquareSet marks, Map<Square, Color> owners) {}
    Stored expected =
        new Stored(
            Square.E4, Color.BLACK, SquareSet.of(Square.A1), Map.of(Square.J10, Color.WHITE));
    assertEquals(expected, MAPPER.readValue(MAPPER.writeValueAsString(expected), Stored.class));
    assertEquals(
        expected,
        MAPPER.readValue(
            "{\"square\":\"E4\",\"side\":\"BLACK\",\"marks\":[\"A1\"],\"owners\":{\"J10\":\"WHITE\"}}",
            Stored.class));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "chess",
        "crazyhouse",
        "seirawan",
        "duck",
        "3check",
        "atomic",
        "grand",
        "minishogi"
      })
  void everyTextOfAGameReadsBack(String variant) {
    RuleSet rules = (RuleSet) Variants.knownTo(RuleSet.standard()).variant(variant).orElseThrow();
    Random random = new Random(1);
    Game game = Game.of(rules);
    List<Object> values =
        Lists.newArrayList(
            Move.PASS,
            Claim.FIFTY_MOVES,
            Reason.PINNED,
            Direction.of(-1, 2),
            Counts.of(-3, 2),
            Outcome.STALEMATE,
            Outcome.win("stalemate"));
    while (game.plies() < 60 && game.outcome().isEmpty()) {
      Move move = game.legalMoves().get(random.nextInt(game.legalMoves().size()));
      game = game.play(move);
      Position position = game.position();
      values.addAll(
          List.of(
              move,
              move.to(),
              position,
              position.board(),
              position.turn(),
              position.size(),
              position.get(Part.POCKETS)));
      move.placement().ifPresent(values::add);
      position
          .board()
          .pieceAt(move.to())
          .ifPresent(piece -> values.addAll(List.of(piece, piece.type())));
      game.outcome().ifPresent(values::add);
    }
    for (Object value : values) {
      Class<?> type =
          ValueText.TYPES.stream().filter(each -> each.isInstance(value)).findFirst().orElseThrow();
      assertEquals(value, ValueText.parse(rules, type, MAPPER.valueToTree(value).textValue()));
    }
    assertEquals(game, Game.of(rules, game.start(), game.moves()));
  }
}
