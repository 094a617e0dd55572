package dev.rookery.rules.variants.internal.blocks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.MapMaker;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Part;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The two kings may not face each other along an open file or rank, as in xiangqi. As in
 * Fairy-Stockfish, only a capture en passant may leave them so.
 */
public record FacingKings() implements RuleChange.Filter, RuleChange.Symmetric {
  /** Remembers the answer for each class, because testing an interface is slow when it fails. */
  private static final Map<Class<?>, Boolean> MOVES_OTHER_PIECES =
      new MapMaker().weakKeys().makeMap();

  private static final ImmutableList<Class<?>> STAGES_THAT_MOVE_OTHERS =
      ImmutableList.of(
          Effect.class, Victims.class, Capture.class, SelfCapture.class, Swap.class, Placing.class);

  @Override
  public Predicate<Ply> allowed(Turn turn) {
    RuleSet rules = turn.rules();
    SquareSet watched = watchedPieces(rules, turn.position());
    if (watched.isEmpty() && turn.position().get(Part.POCKETS).isEmpty()) {
      return ANY;
    }
    return ply ->
        (ply.move().from() != ply.move().to() && !watched.contains(ply.move().from()))
            || ply.isEnPassant()
            || (!areFacing(rules, ply.after().board()) && !castlesAcrossTheLine(rules, ply));
  }

  /** Returns the mover's pieces that may be able to make the kings face each other. */
  private static SquareSet watchedPieces(RuleSet rules, Position position) {
    Board board = position.board();
    SquareSet kings = board.squares(position.turn(), rules.royalTypes(position.turn()));
    Color waiting = position.turn().opposite();
    SquareSet enemyKings = board.squares(waiting, rules.royalTypes(waiting));
    if (kings.size() != 1
        || enemyKings.size() != 1
        || !position.castlingRooks().isEmpty()
        || movesOtherPieces(rules.changes())) {
      return SquareSet.all();
    }
    Square king = kings.first();
    Square enemy = enemyKings.first();
    SquareSet others = board.occupied().without(king);
    if (areFacing(king, enemy, others)) {
      return SquareSet.all();
    }
    SquareSet shields = SquareSet.between(king, enemy).intersection(others);
    SquareSet targets = rules.moves(board, king).union(rules.attacks(board, king));
    boolean mayStepIntoLine = !targets.filter(to -> areFacing(to, enemy, others)).isEmpty();
    return board
        .squares(rules.pawnTypes()) // A pawn may promote to a royal piece.
        .union(shields.size() == 1 ? shields : SquareSet.of())
        .union(mayStepIntoLine ? kings : SquareSet.of())
        .intersection(board.squares(position.turn()));
  }

  private static boolean areFacing(Square one, Square other, SquareSet occupied) {
    return (one.file() == other.file() || one.rank() == other.rank())
        && SquareSet.between(one, other).intersection(occupied).isEmpty();
  }

  private static boolean movesOtherPieces(List<RuleChange> changes) {
    for (int i = 0; i < changes.size(); i++) {
      if (MOVES_OTHER_PIECES.computeIfAbsent(
          changes.get(i).getClass(),
          change ->
              STAGES_THAT_MOVE_OTHERS.stream().anyMatch(stage -> stage.isAssignableFrom(change)))) {
        return true;
      }
    }
    return false;
  }

  private static boolean castlesAcrossTheLine(RuleSet rules, Ply ply) {
    Board board = ply.before().board();
    Square king = ply.move().from();
    return ply.isCastling()
        && SquareSet.between(king, ply.landing()).stream()
            .anyMatch(square -> areFacing(rules, board.move(king, square)));
  }

  private static boolean areFacing(RuleSet rules, Board board) {
    for (Square white : board.squares(WHITE, rules.royalTypes(WHITE))) {
      for (Square black : board.squares(BLACK, rules.royalTypes(BLACK))) {
        if (areFacing(white, black, board.occupied())) {
          return true;
        }
      }
    }
    return false;
  }

  @Override
  public Violation refusal(Ply ply) {
    return Violation.of(
        Reason.of("facing-kings"), "the kings may not face each other on an open line", List.of());
  }
}
