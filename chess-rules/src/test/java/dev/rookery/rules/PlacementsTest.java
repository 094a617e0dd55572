package dev.rookery.rules;

import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A2;
import static dev.rookery.core.Square.B1;
import static dev.rookery.core.Square.B3;
import static dev.rookery.core.Square.D4;
import static dev.rookery.core.Square.E7;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.testing.EqualsTester;
import dev.rookery.core.Move;
import dev.rookery.core.Placement;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PlacementsTest {
  private static final SquareSet CORNER = SquareSet.of(A1);

  private static RuleSet placing(Placements choices) {
    return RuleSet.standard().with((RuleChange.Placing) ply -> choices);
  }

  private static String whyIllegal(RuleSet rules, String fen, Move move) {
    return rules.whyIllegal(Fens.parse(rules, fen), move).orElseThrow().message();
  }

  @Test
  void placementsAreValues() {
    new EqualsTester()
        .addEqualityGroup(Placements.obstacle(CORNER), Placements.obstacle(CORNER))
        .addEqualityGroup(Placements.NONE)
        .addEqualityGroup(Placements.movedObstacle(CORNER))
        .addEqualityGroup(Placements.obstacle(CORNER).required())
        .addEqualityGroup(Placements.obstacle(CORNER).onSquareLeft())
        .addEqualityGroup(Placements.piece(PAWN, CORNER))
        .addEqualityGroup(Placements.piece(ROOK, CORNER))
        .testEquals();
    assertEquals("required rook on [a1]", Placements.piece(ROOK, CORNER).required().toString());
    assertEquals(
        "optional piece in hand on the square left among [a1]",
        Placements.pieceInHand(CORNER).onSquareLeft().toString());
  }

  static Stream<Arguments> choices() {
    SquareSet squares = SquareSet.of(A1, A2, B1, D4);
    return Stream.of(
        Arguments.of(Placements.obstacle(squares), "[a1a2, a1a2,a2a1, a1a2,a2d4]"),
        Arguments.of(Placements.obstacle(squares).onSquareLeft().required(), "[a1a2,a2a1]"),
        Arguments.of(Placements.piece(ROOK, squares).required(), "[a1a2,R@d4, a1a2r]"),
        Arguments.of(Placements.piece(KING, squares), "[a1a2]"));
  }

  @ParameterizedTest
  @MethodSource("choices")
  void aMoveComesWithEachPlacementThatIsOffered(Placements choices, String expected) {
    Position position = Fens.parse("7k/8/8/8/8/8/8/KN6 w");
    for (RuleSet rules : List.of(placing(choices), placing(choices).withoutFastPaths())) {
      Stream<Move> moves = rules.legalMoves(position).stream().filter(move -> move.to() == A2);
      assertEquals(expected, moves.map(Move::toString).sorted().toList().toString());
    }
  }

  @Test
  void aWrongPlacementIsExplained() {
    String fen = "4k3/4r3/8/8/4*3/8/8/N3K3 w";
    Move step = Move.of(A1, B3);
    RuleSet rules = placing(Placements.movedObstacle(SquareSet.all()).required());
    assertTrue(whyIllegal(rules, fen, step).contains("put an obstacle"));
    assertTrue(
        whyIllegal(rules, fen, step.with(Placement.obstacle(A1)))
            .endsWith("would then be in check"));
    assertTrue(
        whyIllegal(rules, fen, step.with(Placement.of(ROOK, E7)))
            .endsWith("the rook on the rook on e7"));
  }

  @Test
  void aPieceInHandIsUsedOnlyOnce() {
    RuleSet rules = RuleSet.standard().with(new RandomRules.Reinforcements());
    Position position = Fens.parse(rules, "4k3/8/8/8/8/8/8/4K3[B] w");
    for (RuleSet each : List.of(rules, rules.withoutFastPaths())) {
      List<Move> drops =
          each.legalMoves(position).stream().filter(move -> move.dropped().isPresent()).toList();
      assertEquals(62, drops.size());
    }
  }
}
