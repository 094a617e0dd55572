package dev.rookery.puzzles.internal.targets;

import com.google.common.collect.Maps;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Piece;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.RuleSet;
import java.util.Optional;
import java.util.function.Function;

/** Where a piece can go on an empty board, and which squares can block it. */
final class PieceLines {
  /** Either the piece's non-capturing moves or its attacks. */
  static final class Lines {
    private final long[] destinations = new long[64];
    private final long[] origins = new long[64];
    private final long[] routes = new long[64 * 64];

    long destinations(int from) {
      return destinations[from];
    }

    long origins(int to) {
      return origins[to];
    }

    /** Returns the squares that must be empty on the way. */
    long route(int from, int to) {
      return routes[from * 64 + to];
    }

    boolean reaches(int from, int to, long occupied) {
      return (destinations[from] & 1L << to) != 0 && (route(from, to) & occupied) == 0;
    }

    /** Finds the lines from a square by trying blockers. Returns whether every route is unique. */
    private boolean learn(
        Square from, Board alone, Board crowded, Function<Board, SquareSet> reach) {
      SquareSet reached = reach.apply(alone);
      destinations[from.index()] = reached.bits();
      for (Square to : reached) {
        origins[to.index()] |= 1L << from.index();
        Board cleared = crowded.without(to);
        if (!reach.apply(cleared).contains(to)) {
          SquareSet route = blockers(from, to, alone, reach);
          routes[from.index() * 64 + to.index()] = route.bits();
          if (!reach.apply(cleared.without(route)).contains(to)) {
            return false;
          }
        }
      }
      return true;
    }

    /** Only squares in the rectangle between the two ends can be on a route. */
    private static SquareSet blockers(
        Square from, Square to, Board alone, Function<Board, SquareSet> reach) {
      Piece obstacle = alone.pieceAt(from).orElseThrow();
      SquareSet blockers = SquareSet.of();
      for (int file = Math.min(from.file(), to.file());
          file <= Math.max(from.file(), to.file());
          file++) {
        for (int rank = Math.min(from.rank(), to.rank());
            rank <= Math.max(from.rank(), to.rank());
            rank++) {
          Square square = Square.of(file, rank);
          if (square != to && !reach.apply(alone.with(square, obstacle)).contains(to)) {
            blockers = blockers.with(square);
          }
        }
      }
      return blockers;
    }
  }

  final Lines steps = new Lines();
  final Lines attacks = new Lines();

  private PieceLines() {}

  /** Returns a piece's lines, or empty if it hops, has no pattern or has two routes to a square. */
  static Optional<PieceLines> of(RuleSet rules, Piece piece) {
    if (!(rules.movement(piece.type(), piece.color()) instanceof MovePattern pattern)
        || !pattern.isPlain()) {
      return Optional.empty();
    }
    BoardSize size = rules.initialPosition().size();
    SquareSet area = size.squares();
    Board crowded = Board.of(Maps.toMap(area, square -> piece)).withSize(size);
    PieceLines lines = new PieceLines();
    for (Square from : area) {
      Board alone = Board.empty(size).with(from, piece);
      if (!lines.steps.learn(from, alone, crowded, board -> rules.moves(board, from))
          || !lines.attacks.learn(from, alone, crowded, board -> rules.attacks(board, from))) {
        return Optional.empty();
      }
    }
    return Optional.of(lines);
  }
}
