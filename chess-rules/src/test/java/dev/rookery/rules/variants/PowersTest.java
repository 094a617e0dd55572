package dev.rookery.rules.variants;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.ROOK;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RandomGames;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares each power with a reference that plays every capture out on a map of squares. */
class PowersTest {
  private static final RuleSet PLAIN =
      RuleSet.standard().withoutCastling().withEnPassantSquares(SquareSet.of());

  enum Kind {
    RIFLE(Powers::rifle),
    LOCUST(Powers::locust),
    FREEZER(Powers::freezer),
    IRON(Powers::iron);

    @SuppressWarnings("ImmutableEnumChecker") // A method reference has no state.
    final Function<PieceType, RuleChange> power;

    Kind(Function<PieceType, RuleChange> power) {
      this.power = power;
    }
  }

  record Reference(Kind kind, PieceType type) {
    /** Returns every board that a side's move could leave, whatever becomes of the kings. */
    List<Board> successors(Board board, Color side) {
      List<Board> boards = new ArrayList<>();
      for (Square from : board.squares(side)) {
        Piece piece = board.pieceAt(from).orElseThrow();
        Movement movement = PLAIN.movement(piece.type());
        if (isFrozen(board, from, side)) {
          continue;
        }
        movement
            .moves(board, from, side)
            .forEach(to -> arrive(board.without(from), to, piece, boards));
        for (Square victim :
            movement.attacks(board, from, side).intersection(board.squares(side.opposite()))) {
          landing(board, from, victim)
              .ifPresent(to -> arrive(board.without(from).without(victim), to, piece, boards));
        }
      }
      return boards;
    }

    private boolean isFrozen(Board board, Square square, Color side) {
      return kind == Kind.FREEZER
          && board.squares(Piece.of(side.opposite(), type)).stream()
              .anyMatch(
                  other ->
                      Math.abs(other.file() - square.file()) <= 1
                          && Math.abs(other.rank() - square.rank()) <= 1);
    }

    private Optional<Square> landing(Board board, Square from, Square victim) {
      boolean hasPower = board.squares(type).contains(from);
      if (kind == Kind.IRON && board.squares(type).contains(victim)) {
        return Optional.empty();
      } else if (kind == Kind.LOCUST && hasPower) {
        int files = victim.file() - from.file();
        int ranks = victim.rank() - from.rank();
        Direction step =
            type.equals(KNIGHT)
                ? Direction.of(files, ranks)
                : Direction.of(Integer.signum(files), Integer.signum(ranks));
        return victim.step(step, board.size()).filter(beyond -> board.pieceAt(beyond).isEmpty());
      }
      return Optional.of(kind == Kind.RIFLE && hasPower ? from : victim);
    }

    private static void arrive(Board board, Square to, Piece piece, List<Board> boards) {
      boolean promotes = piece.type().equals(PAWN) && to.rank() == (piece.color() == WHITE ? 7 : 0);
      for (PieceType type : promotes ? PLAIN.promotions() : List.of(piece.type())) {
        boards.add(board.with(to, Piece.of(piece.color(), type)));
      }
    }

    boolean isInCheck(Board board, Color side) {
      return successors(board, side.opposite()).stream()
          .anyMatch(next -> next.squares(Piece.of(side, KING)).isEmpty());
    }
  }

  static Stream<Arguments> everyPowerOfEveryPiece() {
    return Arrays.stream(Kind.values())
        .flatMap(kind -> PieceType.STANDARD.stream().map(type -> Arguments.of(kind, type)));
  }

  @ParameterizedTest
  @MethodSource("everyPowerOfEveryPiece")
  @Tag("slow")
  void movesAndChecksAreThoseOfTheReference(Kind kind, PieceType type) {
    RuleSet rules = PLAIN.with(kind.power.apply(type));
    Reference reference = new Reference(kind, type);
    for (int seed = 0; seed < 2; seed++) {
      for (Position position : RandomGames.play(rules, seed, 100).positions()) {
        List<Board> expected = reference.successors(position.board(), position.turn());
        expected.removeIf(board -> reference.isInCheck(board, position.turn()));
        assertEquals(
            HashMultiset.create(expected),
            HashMultiset.create(
                Lists.transform(rules.legalPlies(position), ply -> ply.after().board())),
            position::toString);
        assertEquals(
            reference.isInCheck(position.board(), position.turn()),
            rules.isCheck(position),
            position::toString);
      }
    }
  }

  @Test
  void aSenselessPowerIsRefused() {
    assertThrows(
        IllegalArgumentException.class,
        () -> PLAIN.with(Powers.iron(PieceType.of('X', "stranger"))));
    assertThrows(
        IllegalArgumentException.class,
        () -> PLAIN.with(Powers.rifle(ROOK)).with(Powers.locust(ROOK)));
  }
}
