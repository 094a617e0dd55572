package dev.rookery.rules;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static dev.rookery.core.PieceType.QUEEN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.definition.Definition;
import dev.rookery.rules.internal.masks.MaskRules;
import dev.rookery.rules.internal.standard.StandardChess;
import dev.rookery.rules.laws.ChessArbitraries;
import dev.rookery.rules.laws.internal.scenes.PositionGenerator;
import dev.rookery.rules.variants.Variants;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the fast implementations to the definition, and checks that each is used where it can be.
 */
class ImplementationsTest {
  private static final RuleSet STANDARD = RuleSet.standard();

  @Property(tries = 400)
  void agreeInStandardChess(@ForAll Position position) {
    assertAgree(STANDARD, position);
    assertAgree(STANDARD.with(PieceType.of('A', "absent"), Catalog.CAMEL), position);
  }

  @Property(tries = 300)
  void agreeInChess960(@ForAll("chess960") Position position) {
    assertAgree(RuleSet.chess960(), position);
  }

  @Provide
  Arbitrary<Position> chess960() {
    return ChessArbitraries.positions(RuleSet.chess960(100));
  }

  @Property(tries = 30, shrinking = ShrinkingMode.OFF)
  void agreeInCombinationsOfVariants(@ForAll long seed) {
    assertAgreeAlongAGame(RandomRules.combination(seed), seed);
  }

  @Property(tries = 150, shrinking = ShrinkingMode.OFF)
  void agreeWithRandomPiecesRolesBoardsAndChanges(@ForAll long seed) {
    assertAgreeAlongAGame(RandomRules.design(seed), seed);
  }

  @ParameterizedTest
  @MethodSource({
    "dev.rookery.rules.variants.Variants#all",
    "dev.rookery.rules.variants.Conditions#all"
  })
  void agreeInTheScenesOfEachVariant(RuleChange variant) {
    RuleSet rules = STANDARD.with(variant);
    new PositionGenerator(rules)
        .sample(0, rules.hasObstacles() ? 8 : 60)
        .forEach(position -> assertAgree(rules, position));
  }

  @ParameterizedTest
  @ValueSource(strings = {"NN", "gQ", "mRcpR"})
  void agreeOnCastlingWhereverAnAddedPieceStands(String betza) {
    PieceType added = PieceType.of('X', "added");
    RuleSet rules = RuleSet.standard().with(added, Betza.parse(betza));
    Position start = Fens.parse("4k3/8/8/8/8/8/2P1PPP1/R3K2R w KQ");
    for (Square square : start.board().occupied().complement()) {
      assertAgree(rules, start.withBoard(start.board().with(square, Piece.of(Color.BLACK, added))));
    }
  }

  private static void assertAgreeAlongAGame(RuleSet rules, long seed) {
    List<Position> positions = RandomGames.play(rules, seed, 120).positions();
    // A duck can be placed in a thousand ways, so the moves are counted and not the positions.
    for (int i = 0, moves = 0; i < positions.size() && moves < 1500; i++) {
      Position position = positions.get(i);
      assertEquals(List.of(), rules.validate(position), () -> rules + " " + position);
      if (i % 8 == 0
          || i == positions.size() - 1
          || position.enPassant().isPresent()
          || rules.isCheck(position)) {
        assertAgree(rules, position);
        moves += rules.legalMoveCount(position);
      }
    }
  }

  private static void assertAgree(RuleSet rules, Position position) {
    Supplier<String> where = () -> rules + " " + rules.changes() + " " + position;
    RuleSet definition = rules.withoutFastPaths();
    Map<Move, List<Object>> expected = results(definition.legalPlies(position));
    assertEquals(expected, results(rules.legalPlies(position)), where);
    assertEquals(
        HashMultiset.create(expected.keySet()),
        HashMultiset.create(rules.legalMoves(position)),
        where);
    assertEquals(
        HashMultiset.create(definition.legalCaptures(position)),
        HashMultiset.create(rules.legalCaptures(position)),
        where);
    assertEquals(expected.size(), rules.legalMoveCount(position), where);
    assertEquals(definition.checkers(position), rules.checkers(position), where);
    assertEquals(definition.outcome(position), rules.outcome(position), where);
    assertEquals(
        Set.copyOf(definition.checkingMoves(position)),
        Set.copyOf(rules.checkingMoves(position)),
        where);
    assertEquals(
        Set.copyOf(definition.winningMoves(position)),
        Set.copyOf(rules.winningMoves(position)),
        where);
    List<Move> placing =
        expected.keySet().stream().filter(move -> move.placement().isPresent()).limit(5).toList();
    for (Move move :
        Iterables.concat(conceivableMoves(rules, position), withOtherPlacements(placing))) {
      Optional<Object> after = Optional.ofNullable(expected.get(move)).map(result -> result.get(0));
      assertEquals(after, rules.tryPlay(position, move), () -> move + " " + where.get());
    }
  }

  private static Map<Move, List<Object>> results(List<Ply> plies) {
    return plies.stream()
        .collect(
            toImmutableMap(Ply::move, ply -> List.of(ply.after(), ply.victim(), ply.givesCheck())));
  }

  private static List<Move> withOtherPlacements(List<Move> placing) {
    List<Move> moves = new ArrayList<>(placing);
    for (Move move : placing) {
      for (Square square : List.of(move.from(), move.to(), Square.D4)) {
        moves.add(move.with(Placement.obstacle(square)));
        moves.add(move.with(Placement.of(PieceType.PAWN, square)));
      }
    }
    return moves;
  }

  private static List<Move> conceivableMoves(RuleSet rules, Position position) {
    List<Move> moves = new ArrayList<>(List.of(Move.PASS));
    SquareSet pawns = position.board().squares(rules.pawnTypes());
    for (Square to : Square.values()) {
      moves.add(
          Move.drop(rules.pieceTypes().asList().get(to.index() % rules.pieceTypes().size()), to));
      for (Square from : position.board().squares(position.turn())) {
        moves.add(Move.of(from, to));
        if (rules.promotionSquares(position.turn()).contains(to)
            && (pawns.contains(from) || rules.hasSpecialRoles())) {
          rules.pieceTypes().forEach(type -> moves.add(Move.of(from, to, type)));
        }
      }
    }
    return moves;
  }

  static Stream<Arguments> choices() {
    return Stream.of(
        Arguments.of(STANDARD, StandardChess.class),
        Arguments.of(RuleSet.chess960(7).withName("Mine").withMoveRule(0, 0), StandardChess.class),
        Arguments.of(STANDARD.with(Variants.ATOMIC).with(Variants.CRAZYHOUSE), MaskRules.class),
        Arguments.of(STANDARD.withPromotions(List.of(QUEEN)), MaskRules.class),
        Arguments.of(STANDARD.withoutFastPaths().with(Variants.HORDE), Definition.class));
  }

  @ParameterizedTest
  @MethodSource("choices")
  void theFastestImplementationThatFitsIsChosen(RuleSet rules, Class<?> expected) {
    assertInstanceOf(expected, rules.implementation(rules.initialPosition()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "8/8/8/4k3/8/8/PPPPPPPP/RNBQK3 w",
        "rnbqk3/pppppppp/8/8/4K3/8/8/8 b",
        "8/8/4k3/8/8/4N3/8/K3R3 w",
        "8/8/8/4k3/8/1n3n2/2P1P3/K7 w"
      })
  void masksRuleOutEveryOrdinaryMoveThatGivesNoCheck(String fen) {
    Position position = Fens.parse(fen);
    for (RuleSet rules : List.of(STANDARD, STANDARD.withoutCastling())) {
      assertEquals(
          rules.checkingMoves(position),
          Lists.transform(
              rules.implementation(position).pliesThatMayCheckOrWin(position), Ply::move));
    }
  }
}
