package dev.rookery.puzzles.internal.retrograde;

import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;

/** Finds the value of a {@link Position} among some tables. */
public record TableLookup(RuleSet rules, ImmutableMap<Material, TableView> views) {
  /** Tables hold no en passant square, so a position that has one is valued by its moves. */
  public int value(Position position) {
    return position.enPassant().isPresent()
        ? valueByMoves(position)
        : view(Material.of(rules, position.board())).value(position);
  }

  /** The plain definition of a value: the best that any legal move gives. */
  int valueByMoves(Position position) {
    int best = TableValue.ILLEGAL;
    for (Ply ply : rules.legalPlies(position)) {
      best = TableValue.best(best, TableValue.before(value(ply.after())));
    }
    return best != TableValue.ILLEGAL
        ? best
        : rules.checkers(position).isEmpty() ? TableValue.DRAW : TableValue.MATED;
  }

  public TableView view(Material material) {
    TableView view = views.get(material);
    if (view == null) {
      throw new IllegalArgumentException("this table does not cover " + material);
    }
    return view;
  }
}
