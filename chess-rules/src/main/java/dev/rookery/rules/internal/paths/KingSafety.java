package dev.rookery.rules.internal.paths;

import dev.rookery.core.Board;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.geometry.Path;
import dev.rookery.rules.internal.geometry.SquareBuffer;
import org.jspecify.annotations.Nullable;

/** Decides which moves leave the mover's one royal piece attacked, without playing them. */
final class KingSafety {
  /** An enemy's path to the king that is open, or that one move could open. */
  private record Threat(Square enemy, Path path, @Nullable Threat next) {}

  private final @Nullable Square king;
  private final SquareSet occupied;
  private final PathPiece[] enemies;

  private final Board board;
  private final SquareSet enemySquares;

  private @Nullable Threat threats;

  /** A move is safe if it neither starts on a risky origin nor ends on a risky target. */
  private SquareSet riskyOrigins;

  private SquareSet riskyTargets = SquareSet.of();

  KingSafety(Board board, SquareSet royals, PathPiece[] enemies, SquareSet enemySquares) {
    this.king = royals.isEmpty() ? null : royals.first();
    this.board = board;
    this.riskyOrigins = royals;
    this.occupied = board.occupied();
    this.enemies = enemies;
    this.enemySquares = enemySquares;
    for (PathPiece enemy : enemies) {
      if (king != null && enemy.isAimedAt(king, enemySquares)) {
        addThreats(enemy, king);
      }
    }
  }

  /** A move changes the number of pieces on a path by at most one. */
  private void addThreats(PathPiece piece, Square royal) {
    for (Square enemy : piece.squares(board).intersection(piece.attacks().sourcesOf(royal))) {
      for (Path path : piece.attacks().between(enemy, royal)) {
        if (path.excess(occupied.lowBits(), occupied.highBits()) <= 1) {
          threats = new Threat(enemy, path, threats);
          boolean isCheck = path.isOpen(occupied.lowBits(), occupied.highBits());
          riskyOrigins = riskyOrigins.union(path.way());
          // Without a check, a piece that arrives does harm only as a hurdle.
          if (isCheck || path.isHop()) {
            riskyTargets = isCheck ? SquareSet.all() : riskyTargets.union(path.way());
          }
        }
      }
    }
  }

  /** Returns whether every move of some pieces is safe without a closer look. */
  boolean areSurelySafe(SquareBuffer pieces) {
    return riskyTargets.isEmpty() && !pieces.intersects(riskyOrigins);
  }

  /** Returns the same for the moves of one piece to some targets. */
  boolean areSurelySafe(Square from, SquareBuffer targets) {
    return !riskyOrigins.contains(from) && !targets.intersects(riskyTargets);
  }

  /** Returns the targets that a piece can safely move to. The origin of a drop is null. */
  SquareSet safe(@Nullable Square from, SquareSet targets) {
    boolean isKing = from != null && from == king;
    SquareSet doubtful = riskyOrigins.contains(from) ? targets : targets.intersection(riskyTargets);
    return doubtful.isEmpty() ? targets : targets.difference(unsafe(from, isKing, doubtful));
  }

  private SquareSet unsafe(@Nullable Square from, boolean isKing, SquareSet targets) {
    SquareSet rest = from == null ? occupied : occupied.without(from);
    return targets.filter(to -> isKing ? isAttacked(to, rest) : opensAThreat(to, rest.with(to)));
  }

  private boolean opensAThreat(Square captured, SquareSet after) {
    for (Threat threat = threats; threat != null; threat = threat.next) {
      if (threat.enemy != captured && threat.path.isOpen(after.lowBits(), after.highBits())) {
        return true;
      }
    }
    return false;
  }

  private boolean isAttacked(Square square, SquareSet withoutKing) {
    for (PathPiece enemy : enemies) {
      if (enemy.isAimedAt(square, enemySquares)
          && enemy.attacks(square, enemy.squares(board), withoutKing)) {
        return true;
      }
    }
    return false;
  }
}
