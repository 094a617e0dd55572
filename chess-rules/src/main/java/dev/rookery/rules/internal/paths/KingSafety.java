package dev.rookery.rules.internal.paths;

import dev.rookery.core.Board;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.geometry.Path;
import org.jspecify.annotations.Nullable;

/** Decides which moves leave the mover's one royal piece attacked, without playing them. */
final class KingSafety {
  /** An enemy's path to the king that is open, or that one move could open. */
  private record Threat(Square enemy, Path path, @Nullable Threat next) {}

  private final @Nullable Square king;
  private final SquareSet occupied;
  private final PathPiece[] enemies;

  /** The squares of each of the {@link #enemies}. */
  private final SquareSet[] enemySquares;

  private @Nullable Threat threats;

  /** A move of another piece is safe if it neither starts nor ends on one of these squares. */
  private SquareSet risky = SquareSet.of();

  KingSafety(Board board, SquareSet royals, PathPiece[] enemies) {
    this.king = royals.isEmpty() ? null : royals.first();
    this.occupied = board.occupied();
    this.enemies = enemies;
    this.enemySquares = new SquareSet[enemies.length];
    for (int i = 0; i < enemies.length; i++) {
      enemySquares[i] = board.squares(enemies[i].movement().piece());
      if (king != null && enemies[i].isAimedAt(king, enemySquares[i])) {
        addThreats(enemies[i], enemySquares[i], king);
      }
    }
  }

  /** A move changes the number of pieces on a path by at most one. */
  private void addThreats(PathPiece piece, SquareSet squares, Square royal) {
    for (Square enemy : squares.intersection(piece.attacks().sourcesOf(royal))) {
      for (Path path : piece.attacks().between(enemy, royal)) {
        if (path.excess(occupied.lowBits(), occupied.highBits()) <= 1) {
          threats = new Threat(enemy, path, threats);
          boolean isCheck = path.isOpen(occupied.lowBits(), occupied.highBits());
          risky = isCheck ? SquareSet.all() : risky.union(path.way());
        }
      }
    }
  }

  /** Returns the targets that a piece can safely move to. The origin of a drop is null. */
  SquareSet safe(@Nullable Square from, SquareSet targets) {
    boolean isKing = from != null && from == king;
    SquareSet doubtful = isKing || risky.contains(from) ? targets : targets.intersection(risky);
    return doubtful.isEmpty() ? targets : targets.difference(unsafe(from, isKing, doubtful));
  }

  private SquareSet unsafe(@Nullable Square from, boolean isKing, SquareSet targets) {
    SquareSet rest = from == null ? occupied : occupied.without(from);
    SquareSet unsafe = SquareSet.of();
    for (Square to : targets) {
      if (isKing ? isAttacked(to, rest) : opensAThreat(to, rest.with(to))) {
        unsafe = unsafe.with(to);
      }
    }
    return unsafe;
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
    for (int i = 0; i < enemies.length; i++) {
      if (enemies[i].isAimedAt(square, enemySquares[i])
          && enemies[i].attacks(square, enemySquares[i], withoutKing)) {
        return true;
      }
    }
    return false;
  }
}
