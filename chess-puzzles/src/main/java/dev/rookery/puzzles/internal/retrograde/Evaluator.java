package dev.rookery.puzzles.internal.retrograde;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleSet;
import java.util.Arrays;
import java.util.stream.Stream;

/** Evaluates a table's positions by making and unmaking moves. Each thread has its own. */
final class Evaluator {
  /** A conversion, with the table that it leads to. */
  private record Exit(int victim, boolean promotes, TableView view) {}

  private final Table table;
  private final Indexing indexing;
  private final TableLookup lookup;
  private final BoardSize size;
  private final PieceMover[] movers;
  private final Exit[][] exits;
  private final boolean hasPawns;
  private final Arrangement at;
  private final int[] squares;

  Evaluator(Table table, TableLookup lookup) {
    RuleSet rules = lookup.rules();
    Material material = table.material;
    this.table = table;
    this.indexing = table.indexing;
    this.lookup = lookup;
    size = rules.initialPosition().size();
    at = new Arrangement(material);
    squares = at.squares;
    movers = new PieceMover[material.size()];
    exits = new Exit[material.size()][];
    Arrays.setAll(movers, slot -> new PieceMover(rules, material, slot));
    hasPawns = Stream.of(movers).anyMatch(mover -> mover.isPawn);
    ListMultimap<Integer, Exit> exitsBySlot = ArrayListMultimap.create();
    for (Conversion each : Conversion.allOf(rules, material)) {
      TableView view = lookup.view(Material.of(rules, each.pieces())).reordered(each.pieces());
      exitsBySlot.put(each.mover(), new Exit(each.victim(), each.promotes(), view));
    }
    Arrays.setAll(exits, slot -> exitsBySlot.get(slot).toArray(new Exit[0]));
  }

  boolean isLegal(int index) {
    indexing.decode(index, at);
    if (Long.bitCount(at.occupied()) < squares.length) {
      return false;
    }
    long waitingRoyal = 1L << squares[at.isWhitesTurn ? 1 : 0];
    for (PieceMover mover : movers) {
      if (mover.isWhite == at.isWhitesTurn && (mover.attacks(at) & waitingRoyal) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether the rules give some move from a legal position an en passant square. */
  boolean allowsEnPassant(int index) {
    if (!hasPawns) {
      return false;
    }
    indexing.decode(index, at);
    for (int slot = 0; slot < movers.length; slot++) {
      if (movers[slot].isPawn && movers[slot].isWhite == at.isWhitesTurn) {
        Square from = Square.ofIndex(squares[slot]);
        for (Square to : SquareSet.ofBits(movers[slot].moves(at))) {
          if (Math.max(Math.abs(to.rank() - from.rank()), Math.abs(to.file() - from.file())) > 1) {
            return lookup.rules().legalPlies(at.position(size)).stream()
                .anyMatch(ply -> ply.after().enPassant().isPresent());
          }
        }
      }
    }
    return false;
  }

  /** Evaluates a legal position with the rule set's moves, which is slow but handles en passant. */
  int valueByRules(int index) {
    indexing.decode(index, at);
    return lookup.valueByMoves(at.position(size));
  }

  /**
   * Evaluates a legal position from its moves, given what the tables know so far.
   *
   * @param seeksLoss whether to give up, and answer with a draw, as soon as one move does not lose
   */
  int value(int index, boolean seeksLoss) {
    indexing.decode(index, at);
    int best = TableValue.ILLEGAL;
    for (int slot = 0; slot < movers.length; slot++) {
      PieceMover mover = movers[slot];
      if (mover.isWhite != at.isWhitesTurn) {
        continue;
      }
      int from = squares[slot];
      long moves = mover.moves(at);
      for (long each = moves & mover.standingSquares & ~mover.promotionSquares;
          each != 0;
          each &= each - 1) {
        squares[slot] = Long.numberOfTrailingZeros(each);
        int after = table.value(indexing.afterMove(index, squares, slot, from));
        if (seeksLoss && after % 2 == 0) {
          return TableValue.DRAW;
        }
        best = TableValue.best(best, TableValue.before(after));
      }
      squares[slot] = from;
      best = TableValue.best(best, bestConversion(slot, moves));
    }
    if (best != TableValue.ILLEGAL) {
      return best;
    }
    boolean isCheck =
        table.value(indexing.index(squares, !at.isWhitesTurn, 0)) == TableValue.ILLEGAL;
    return isCheck ? TableValue.MATED : TableValue.DRAW;
  }

  private int bestConversion(int slot, long moves) {
    PieceMover mover = movers[slot];
    int from = squares[slot];
    long attacks = exits[slot].length == 0 ? 0 : mover.attacks(at);
    int best = TableValue.ILLEGAL;
    for (Exit exit : exits[slot]) {
      long targets =
          exit.victim() < squares.length ? attacks & (1L << squares[exit.victim()]) : moves;
      targets &=
          exit.promotes()
              ? mover.promotionSquares
              : mover.standingSquares & ~mover.promotionSquares;
      for (; targets != 0; targets &= targets - 1) {
        squares[slot] = Long.numberOfTrailingZeros(targets);
        best =
            TableValue.best(
                best,
                TableValue.before(exit.view().value(squares, exit.victim(), !at.isWhitesTurn)));
      }
    }
    squares[slot] = from;
    return best;
  }

  /** Marks each position that has a move to the given one, unless its value is already final. */
  void markPredecessors(int index, IndexSet marks) {
    int value = table.value(index);
    indexing.decode(index, at);
    for (int slot = 0; slot < movers.length; slot++) {
      PieceMover mover = movers[slot];
      if (mover.isWhite == at.isWhitesTurn) {
        continue;
      }
      int to = squares[slot];
      for (long origins = mover.origins(at); origins != 0; origins &= origins - 1) {
        squares[slot] = Long.numberOfTrailingZeros(origins);
        int predecessor = indexing.afterMove(index, squares, slot, to);
        if (!marks.contains(predecessor)
            && canStillChange(table.value(predecessor), value)
            && (mover.moves(at) & (1L << to)) != 0) {
          for (int image = 0; image < indexing.imageCount(squares); image++) {
            marks.add(indexing.index(squares, mover.isWhite, image));
          }
        }
      }
      squares[slot] = to;
    }
  }

  private static boolean canStillChange(int value, int finalValue) {
    return value == TableValue.DRAW || value > finalValue + 1;
  }
}
