package dev.rookery.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Board;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The in-place replay, held to the immutable API of the definition. */
class ReplayTest {
  private static final List<PieceType> TYPES =
      ImmutableList.<PieceType>builder()
          .addAll(PieceType.STANDARD)
          .add(PieceType.of('A', "archbishop"), PieceType.of('N', "nightrider"))
          .build();

  @Property(tries = 60)
  void playsAndRefusesWhatTheImmutableApiDoes(@ForAll long seed) {
    Random random = new Random(seed);
    RuleSet rules = random.nextBoolean() ? RuleSet.standard() : RuleSet.chess960();
    Rules definition = rules.withoutFastPaths();
    Position position =
        rules.isChess960() ? StartingPositions.of(random.nextInt(960)) : rules.initialPosition();

    Replay replay = rules.replay(position);
    for (int ply = 0; ply < 200 && rules.legalMoveCount(position) > 0; ply++) {
      List<Move> legal = definition.legalMoves(position);
      assertRefusesIllegalCastling(rules.replay(position), position, legal);
      Move move = pick(random, legal, position);
      if (position.board().squares(position.turn()).contains(move.to())) {
        replay.play(move);
      } else {
        move = playSomethingLike(move, replay, position, legal, random);
      }

      position = definition.play(position, move);
      assertEquals(position.board().occupied(), replay.occupied());
      assertEquals(position.turn(), replay.turn());
      assertEquals(definition.isCheck(position), replay.isCheck());
      assertEquals(definition.legalMoveCount(position) > 0, replay.hasLegalMove());
      assertEquals(position.castlingRooks(), replay.castlingRooks());
      assertEquals(position.fullmoveNumber(), replay.fullmoveNumber());
      // Asking at every ply would hide a fault in catching up on several moves.
      if (random.nextInt(6) == 0) {
        assertEquals(position, replay.position());
      }
    }
    assertEquals(position, replay.position());
  }

  private static void assertRefusesIllegalCastling(
      Replay replay, Position position, List<Move> legal) {
    Square king = position.board().squares(Piece.of(position.turn(), PieceType.KING)).first();
    for (Square rook : position.castlingRooks()) {
      Move castling = Move.of(king, rook);
      if (!legal.contains(castling)) {
        assertThrows(IllegalMoveException.class, () -> replay.play(castling));
      }
    }
  }

  /** Castling and en passant are rare at random, and so are mostly taken when they are there. */
  private static Move pick(Random random, List<Move> legal, Position position) {
    return legal.stream()
        .filter(
            move ->
                position.board().squares(position.turn()).contains(move.to())
                    || position.enPassant().equals(Optional.of(move.to())))
        .filter(move -> random.nextInt(4) > 0)
        .findFirst()
        .orElse(legal.get(random.nextInt(legal.size())));
  }

  /** Tries descriptions that are mostly wrong until one fits, and at the last an exact one. */
  private static Move playSomethingLike(
      Move move, Replay replay, Position position, List<Move> legal, Random random) {
    Board board = position.board();
    for (int tries = 8; ; tries--) {
      boolean isExact = tries == 0;
      PieceType type =
          isExact || random.nextBoolean()
              ? board.pieceAt(move.from()).orElseThrow().type()
              : TYPES.get(random.nextInt(TYPES.size()));
      SquareSet origins =
          isExact
              ? SquareSet.of(move.from())
              : SquareSet.ofBits(random.longs(2).reduce(0, (some, more) -> some | more));
      Square target =
          isExact || random.nextInt(8) == 0 ? move.to() : Square.ofIndex(random.nextInt(64));
      Optional<PieceType> promotion =
          isExact || random.nextInt(4) > 0
              ? move.promotion()
              : Optional.of(TYPES.get(random.nextInt(TYPES.size())))
                  .filter(each -> random.nextBoolean());
      List<Move> fitting =
          legal.stream()
              .filter(each -> each.to() == target && each.promotion().equals(promotion))
              .filter(each -> origins.intersection(board.squares(type)).contains(each.from()))
              .filter(each -> !board.squares(position.turn()).contains(target))
              .toList();
      Optional<Move> played = Optional.ofNullable(replay.tryPlay(type, origins, target, promotion));
      assertEquals(
          fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty(),
          played,
          () -> type + " to " + target + " in " + position);
      if (played.isPresent()) {
        return played.get();
      }
    }
  }

  @Test
  void anIllegalMoveChangesNothingAndAPassIsAMove() {
    RuleSet rules = RuleSet.standard();
    Replay replay = rules.replay(rules.initialPosition());
    assertThrows(IllegalMoveException.class, () -> replay.play(Move.of(Square.E1, Square.H1)));
    assertEquals(rules.initialPosition(), replay.position());
    replay.play(Move.PASS);
    assertEquals(rules.pass(rules.initialPosition()), replay.position());
  }
}
