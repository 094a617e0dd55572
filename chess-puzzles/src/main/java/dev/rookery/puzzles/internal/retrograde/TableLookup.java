package dev.rookery.puzzles.internal.retrograde;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;

/** Finds the value of a {@link Position} in a set of tables. */
public record TableLookup(RuleSet rules, ImmutableMap<Material, TableView> views) {
  /** Tables hold no en passant square, so a position that has one is valued by its moves. */
  public int value(Position position) {
    return position.enPassant().isPresent()
        ? valueByMoves(position)
        : view(Material.of(rules, position.board())).value(position);
  }

  /** Computes a value by definition: the best result of any legal move. */
  int valueByMoves(Position position) {
    int best = TableValue.ILLEGAL;
    for (Ply ply : rules.legalPlies(position)) {
      best = TableValue.best(best, TableValue.before(value(ply.after())));
    }
    if (best != TableValue.ILLEGAL) {
      return best;
    }
    return rules.checkers(position).isEmpty() ? TableValue.DRAW : TableValue.MATED;
  }

  public TableView view(Material material) {
    TableView view = views.get(material);
    checkArgument(view != null, "this table does not cover %s", material);
    return view;
  }
}
