package dev.rookery.rules.internal.paths;

import static java.util.Objects.requireNonNull;

import dev.rookery.core.Board;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.geometry.Path;
import org.jspecify.annotations.Nullable;

/** Decides which moves leave the mover's one royal piece attacked, without playing them. */
final class KingSafety {
  private final @Nullable Square king;
  private final SquareSet occupied;
  private final PathPiece[] enemies;

  /** The squares of each of the {@link #enemies}. */
  private final SquareSet[] enemySquares;

  /** A move that neither starts nor ends on one of these squares is safe. */
  private final SquareSet risky;

  KingSafety(Board board, SquareSet royals, PathPiece[] enemies) {
    this.king = royals.isEmpty() ? null : royals.first();
    this.occupied = board.occupied();
    this.enemies = enemies;
    this.enemySquares = new SquareSet[enemies.length];
    for (int i = 0; i < enemies.length; i++) {
      enemySquares[i] = board.squares(enemies[i].movement().piece());
    }
    this.risky = king == null ? SquareSet.of() : riskySquares(king);
  }

  /** A move changes the number of pieces on a path by at most one. */
  private SquareSet riskySquares(Square royal) {
    SquareSet squares = SquareSet.of(royal);
    for (int i = 0; i < enemies.length; i++) {
      for (Square enemy : enemies[i].aimedAt(royal, enemySquares[i])) {
        for (Path path : enemies[i].attacks().between(enemy, royal)) {
          if (path.isOpen(occupied.lowBits(), occupied.highBits())) {
            return SquareSet.all();
          } else if (path.excess(occupied.lowBits(), occupied.highBits()) <= 1) {
            squares = squares.union(path.way());
          }
        }
      }
    }
    return squares;
  }

  /** Returns the targets that a piece can safely move to. The origin of a drop is null. */
  SquareSet safe(@Nullable Square from, SquareSet targets) {
    SquareSet doubtful = risky.contains(from) ? targets : targets.intersection(risky);
    return doubtful.isEmpty() ? targets : targets.difference(unsafe(from, doubtful));
  }

  private SquareSet unsafe(@Nullable Square from, SquareSet targets) {
    SquareSet rest = from == null ? occupied : occupied.without(from);
    SquareSet unsafe = SquareSet.of();
    for (Square to : targets) {
      if (isAttacked(from == king ? to : requireNonNull(king), rest.with(to), to)) {
        unsafe = unsafe.with(to);
      }
    }
    return unsafe;
  }

  private boolean isAttacked(Square royal, SquareSet after, Square captured) {
    for (int i = 0; i < enemies.length; i++) {
      for (Square enemy : enemies[i].aimedAt(royal, enemySquares[i]).without(captured)) {
        for (Path path : enemies[i].attacks().between(enemy, royal)) {
          if (path.isOpen(after.lowBits(), after.highBits())) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
