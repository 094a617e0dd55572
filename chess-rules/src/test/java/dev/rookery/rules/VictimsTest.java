package dev.rookery.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Lists;
import com.google.common.reflect.Reflection;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.laws.ChessArbitraries;
import dev.rookery.rules.variants.Changes;
import dev.rookery.rules.variants.Variants;
import java.lang.reflect.InvocationHandler;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VictimsTest {
  private static final PieceType WITHDRAWER = PieceType.of('W', "withdrawer");
  private static final RuleSet ULTIMA =
      RuleSet.standard()
          .withoutCastling()
          .with(WITHDRAWER, MovePattern.QUEEN.moveOnly())
          .with(new RandomRules.Withdrawal(WITHDRAWER));

  @Provide
  Arbitrary<Position> positions() {
    return ChessArbitraries.positions(ULTIMA).map(Position::withoutEnPassant);
  }

  @Property(tries = 2000)
  void theWithdrawerAgreesWithABruteForce(@ForAll("positions") Position position) {
    Board board = position.board();
    Color side = position.turn();
    Map<List<Square>, Set<Square>> expected = new HashMap<>();
    for (Square from : board.squares(side)) {
      victimsByTarget(board, from)
          .forEach(
              (to, victims) -> {
                if (!isInCheck(board.without(SquareSet.copyOf(victims)).move(from, to), side)) {
                  expected.put(List.of(from, to), victims);
                }
              });
    }
    Map<List<Square>, Set<Square>> found = new HashMap<>();
    ULTIMA
        .legalPlies(position)
        .forEach(ply -> found.put(List.of(ply.move().from(), ply.move().to()), ply.victims()));
    assertEquals(expected, found);
    assertEquals(isInCheck(board, side), ULTIMA.isCheck(position));
  }

  private static boolean isInCheck(Board board, Color side) {
    Square king = board.squares(Piece.of(side, PieceType.KING)).first();
    return board.squares(side.opposite()).stream()
        .flatMap(from -> victimsByTarget(board, from).values().stream())
        .anyMatch(victims -> victims.contains(king));
  }

  private static Map<Square, Set<Square>> victimsByTarget(Board board, Square from) {
    Piece piece = board.pieceAt(from).orElseThrow();
    Map<Square, Set<Square>> victims = new HashMap<>();
    ULTIMA.captures(board, from).forEach(to -> victims.put(to, Set.of(to)));
    for (Square to : ULTIMA.moves(board, from)) {
      Direction back =
          Direction.of(
              Integer.signum(from.file() - to.file()), Integer.signum(from.rank() - to.rank()));
      Optional<Square> behind =
          from.step(back, board.size()).filter(board.squares(piece.color().opposite())::contains);
      victims.put(
          to,
          piece.type().equals(WITHDRAWER) && behind.isPresent() ? Set.of(behind.get()) : Set.of());
    }
    return victims;
  }

  @Test
  void aVictimAtADistanceIsCapturedInEveryRespect() {
    RuleSet rules = ULTIMA.with(Variants.CRAZYHOUSE).with(Changes.COMPULSORY_CAPTURE);
    Game game = Game.of(rules, Fens.parse(rules, "7k/8/8/8/8/3n4/3W4/K7[] w - - 9 20"));
    assertEquals(List.of(Move.of(Square.D2, Square.D1)), game.legalMoves());
    game = game.play(game.legalMoves().get(0));
    assertEquals("7k/8/8/8/8/8/8/K2W4[N] b - - 0 20", Fens.format(game));
    assertEquals(List.of(Piece.of(Color.BLACK, PieceType.KNIGHT)), game.captured());
    assertEquals(List.of(SquareSet.of(Square.D3)), Lists.transform(game.history(), Ply::victims));
  }

  @Test
  void aPieceThatChangesItsTypeIsNotCaptured() {
    RuleChange.Effect toBishop =
        ply -> ply.after().board().with(ply.landing(), Piece.of(ply.mover(), PieceType.BISHOP));
    Game game = Game.of(RuleSet.standard().with(toBishop)).play(Move.of(Square.G1, Square.F3));
    assertEquals(List.of(), game.captured());
  }

  @Test
  void aCheckStageCannotAddCheckers() {
    record Fearful() implements RuleChange.Check {
      @Override
      public SquareSet checkers(
          RuleSet rules, Position position, Square royal, SquareSet attackers) {
        return attackers.with(Square.D8);
      }
    }
    RuleSet rules = RuleSet.standard().with(new Fearful());
    var error =
        assertThrows(IllegalStateException.class, () -> rules.isCheck(rules.initialPosition()));
    assertEquals(
        "Fearful returns [d8] from its Check stage, which can only choose among the attackers; to add a way of giving check, implement RuleChange.Victims",
        error.getMessage());
  }

  @ParameterizedTest
  @CsvSource({
    "k6k/8/8/8/8/8/8/R3K3 b, false",
    "k6k/8/8/8/8/8/8/R3K2R b, true",
    "k7/8/8/8/8/8/8/R3K3 b, true"
  })
  void aSideWithSpareKingsIsInCheckOnlyWhenAllAreAttacked(String fen, boolean isCheck) {
    assertEquals(isCheck, RuleSet.standard().withSpareRoyals(Color.BLACK).isCheck(Fens.parse(fen)));
  }

  @Test
  void aSpareKingMayBeCaptured() {
    Ply ply =
        RuleSet.standard()
            .withSpareRoyals(Color.BLACK)
            .ply(Fens.parse("k6k/8/8/8/8/8/8/R3K3 w"), Move.of(Square.A1, Square.A8));
    assertEquals(List.of(Piece.of(Color.BLACK, PieceType.KING)), ply.captured());
    assertEquals(SquareSet.of(Square.A8), ply.rules().checkers(ply.after()));
  }

  @Property(tries = 300)
  void rulesWithOnlyTheRequiredMethodsDescribePliesAlike(@ForAll Position position) {
    Rules minimal =
        Reflection.newProxy(
            Rules.class,
            (proxy, method, args) ->
                method.isDefault()
                    ? InvocationHandler.invokeDefault(proxy, method, args)
                    : method.invoke(RuleSet.standard(), args));
    for (Ply ply : RuleSet.standard().legalPlies(position)) {
      assertEquals(description(ply), description(minimal.ply(position, ply.move())), ply::toString);
    }
  }

  private static List<Object> description(Ply ply) {
    return List.of(ply.piece(), ply.landing(), ply.victims(), ply.isCastling(), ply.isEnPassant());
  }
}
