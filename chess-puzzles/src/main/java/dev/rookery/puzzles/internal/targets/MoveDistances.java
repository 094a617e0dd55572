package dev.rookery.puzzles.internal.targets;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.Booleans;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.rules.RuleSet;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The fewest moves that one side's pieces need between any two squares of an empty board.
 *
 * <p>A <em>state</em> encodes a type and a square in one number, since a pawn can change both.
 * Three special goals are numbered after the states: {@code anywhere} (no constraint), {@code away}
 * (the piece must leave its square) and {@code taken} (it must be captured).
 */
final class MoveDistances {
  /** More moves than any problem has. */
  static final byte NEVER = 100;

  final ImmutableList<PieceType> types;
  final int anywhere;
  final int away;
  final int taken;

  /** The distances of a piece that has been captured. */
  final byte[] captured;

  private final PieceLines[] pieceLines;
  private final boolean[] isPawn;
  private final int[] promotions;
  private final long promotionSquares;
  private final long lastRank;
  private final boolean canCapture;
  private final byte[][] distances;

  private MoveDistances(RuleSet rules, Board board, Color side, Map<PieceType, PieceLines> lines) {
    BoardSize size = rules.initialPosition().size();
    types = ImmutableList.copyOf(lines.keySet());
    pieceLines = lines.values().toArray(new PieceLines[0]);
    anywhere = types.size() * 64;
    away = anywhere + 1;
    taken = away + 1;
    isPawn = Booleans.toArray(Lists.transform(types, rules.pawnTypes()::contains));
    promotions = rules.promotions(side).stream().mapToInt(types::indexOf).toArray();
    promotionSquares = rules.promotionSquares(side).bits();
    lastRank = size.rank(size.ranks(), side).bits();
    Color enemy = side.opposite();
    canCapture = !board.squares(rules.royalTypes(enemy)).containsAll(board.squares(enemy));
    captured = new byte[taken + 1];
    Arrays.fill(captured, 0, anywhere, NEVER);
    distances = new byte[anywhere][];
    Arrays.setAll(distances, this::measure);
  }

  /** Returns the distances for a side's types and promotions, if all have {@link PieceLines}. */
  static Optional<MoveDistances> of(RuleSet rules, Board board, Color side) {
    Set<PieceType> types = new LinkedHashSet<>();
    board.squares(side).forEach(square -> types.add(board.pieceAt(square).orElseThrow().type()));
    if (!Collections.disjoint(types, rules.pawnTypes())) {
      types.addAll(rules.promotions(side));
    }
    Map<PieceType, PieceLines> lines = new LinkedHashMap<>();
    for (PieceType type : types) {
      PieceLines.of(rules, Piece.of(side, type)).ifPresent(found -> lines.put(type, found));
    }
    return lines.size() == types.size()
        ? Optional.of(new MoveDistances(rules, board, side, lines))
        : Optional.empty();
  }

  static int square(int state) {
    return state & 63;
  }

  static int state(int type, int square) {
    return type * 64 + square;
  }

  int state(PieceType type, Square square) {
    return state(types.indexOf(type), square.index());
  }

  /** Returns the state of the same type on another square. */
  static int movedTo(int state, int square) {
    return state - square(state) + square;
  }

  PieceLines linesOf(int state) {
    return pieceLines[state / 64];
  }

  /** Returns the distances from one state, indexed by goal. */
  byte[] from(int state) {
    return distances[state];
  }

  private byte[] measure(int origin) {
    byte[] distance = captured.clone();
    long[] seen = new long[pieceLines.length];
    long[] frontier = new long[pieceLines.length];
    frontier[origin / 64] = 1L << square(origin);
    for (byte moves = 0;
        moves < NEVER && !Arrays.equals(frontier, new long[pieceLines.length]);
        moves++) {
      long[] next = new long[pieceLines.length];
      for (int type = 0; type < pieceLines.length; type++) {
        for (long each = frontier[type] & ~seen[type]; each != 0; each &= each - 1) {
          int square = Long.numberOfTrailingZeros(each);
          distance[state(type, square)] = moves;
          addMoves(type, square, next);
        }
        seen[type] |= frontier[type];
      }
      frontier = next;
    }
    return distance;
  }

  private void addMoves(int type, int from, long[] reached) {
    long destinations =
        pieceLines[type].steps.destinations(from)
            | (canCapture ? pieceLines[type].attacks.destinations(from) : 0);
    // Before the last rank, an en passant capture does not promote.
    reached[type] |= isPawn[type] ? destinations & ~(promotionSquares & lastRank) : destinations;
    for (int i = 0; isPawn[type] && i < promotions.length; i++) {
      reached[promotions[i]] |= destinations & promotionSquares;
    }
  }
}
