package dev.rookery.rules.internal.legality;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.rules.Internals;
import dev.rookery.rules.RandomGames;
import dev.rookery.rules.RandomRules;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.internal.mechanics.Checks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every fast path to {@link Legality}, which is asked about each conceivable move. */
class FastPathsTest {
  @Property(tries = 150)
  void inStandardChess(@ForAll Position position) {
    assertFastPathsAgree(RuleSet.standard(), position);
  }

  @Property(tries = 120)
  void inCombinationsOfVariants(@ForAll long seed) {
    assertAlongAGame(RandomRules.combination(seed), seed);
  }

  @Property(tries = 200)
  void inDesignsWithOtherRolesAndPowers(@ForAll long seed) {
    assertAlongAGame(RandomRules.design(seed), seed);
  }

  @ParameterizedTest
  @MethodSource({
    "dev.rookery.rules.variants.Variants#all",
    "dev.rookery.rules.variants.Conditions#all"
  })
  @Tag("slow")
  void inEachVariant(RuleChange variant) {
    for (int seed = 0; seed < 5; seed++) {
      assertAlongAGame(RuleSet.standard().with(variant), seed);
    }
  }

  private static void assertAlongAGame(RuleSet rules, long seed) {
    List<Position> positions = RandomGames.play(rules, seed, 120).positions();
    for (int i = 0; i < positions.size(); i++) {
      Position position = positions.get(i);
      assertEquals(List.of(), rules.validate(position), () -> rules + " " + position);
      if (i % 5 == 0 || position.enPassant().isPresent() || rules.isCheck(position)) {
        assertFastPathsAgree(rules, position);
      }
    }
  }

  private static void assertFastPathsAgree(RuleSet rules, Position position) {
    Supplier<String> where = () -> rules + " " + rules.changes() + " " + position;
    Referee referee = Internals.referee(rules);
    Candidates turn = referee.candidates.of(position);
    Multiset<Move> safe = HashMultiset.create();
    Multiset<Move> legal = HashMultiset.create();
    for (Move move : conceivableMoves(rules, position)) {
      Refusal refusal = referee.legality.whyIllegal(turn, move);
      safe.add(move, referee.legality.whyNotSafe(position, move) == null ? 1 : 0);
      legal.add(move, refusal == null ? 1 : 0);
      if (referee.ordinary.canJudge(position, move)) {
        assertEquals(refusal == null, rules.isLegal(position, move), where);
      }
      assertTrue(refusal == null || !refusal.violation().message().isBlank(), where);
    }
    assertEquals(turn.count() > 0, turn.hasEvasion(), where);
    if (referee.candidates.generator().showsAKingsStep(position)) {
      assertTrue(
          safe.stream()
              .anyMatch(move -> position.board().squares(PieceType.KING).contains(move.from())),
          where);
    }
    MoveBuffer generated = referee.candidates.generator().list(position, null);
    assertEquals(
        safe, HashMultiset.create(MoveList.ofMoves(generated, referee.mechanics.codes())), where);
    assertEquals(legal, HashMultiset.create(rules.legalMoves(position)), where);
    assertEquals(legal.size(), rules.legalMoveCount(position), where);
    assertEquals(
        safe.stream()
            .filter(
                move ->
                    referee
                            .candidates
                            .transition()
                            .victim(position, referee.mechanics.codes().encode(move))
                        != Checks.NONE)
            .count(),
        referee.candidates.generator().countCaptures(position),
        where);

    Set<Move> checking = new HashSet<>();
    Set<Move> winning = new HashSet<>();
    for (Ply ply : rules.legalPlies(position)) {
      Position after = rules.play(position, ply.move());
      assertEquals(after, ply.after(), where);
      if (rules.isCheck(after)) {
        checking.add(ply.move());
      }
      if (rules
          .outcome(after)
          .flatMap(outcome -> outcome.winner(after))
          .equals(Optional.of(position.turn()))) {
        winning.add(ply.move());
      }
    }
    assertEquals(checking, Set.copyOf(rules.checkingMoves(position)), where);
    assertEquals(winning, Set.copyOf(rules.winningMoves(position)), where);
    for (Ply ply : turn.moves()) {
      assertEquals(
          referee
              .candidates
              .safety()
              .afterAnyMove(position, referee.mechanics.codes().encode(ply.move())),
          ply.after(),
          where);
      assertEquals(rules.isCheck(ply.after()), ply.givesCheck(), where);
    }
  }

  private static List<Move> conceivableMoves(RuleSet rules, Position position) {
    List<Move> moves = new ArrayList<>();
    for (Square to : Square.values()) {
      rules.pieceTypes().forEach(type -> moves.add(Move.drop(type, to)));
      for (Square from : position.board().squares(position.turn())) {
        moves.add(Move.of(from, to));
        if (position.board().squares(rules.pawnTypes()).contains(from)
            && (Math.abs(to.rank() - from.rank()) < 3
                || position.board().occupied().contains(to)
                || rules.promotionSquares(position.turn()).contains(to))) {
          rules.pieceTypes().forEach(type -> moves.add(Move.of(from, to, type)));
        }
      }
    }
    return moves;
  }
}
