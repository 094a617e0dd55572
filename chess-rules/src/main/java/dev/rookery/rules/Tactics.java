package dev.rookery.rules;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.Implementation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds the checks, the wins and the pins in a position, for {@link RuleSet}. */
final class Tactics {
  private Tactics() {}

  static List<Move> checkingMoves(Implementation rules, Position position) {
    ImmutableList.Builder<Move> checking = ImmutableList.builder();
    for (Ply ply : rules.pliesThatMayCheckOrWin(position)) {
      if (ply.givesCheck()) {
        checking.add(ply.move());
      }
    }
    return checking.build();
  }

  static List<Move> winningMoves(RuleSet rules, Position position) {
    List<Move> winning = new ArrayList<>();
    for (Ply ply : rules.implementation(position).pliesThatMayCheckOrWin(position)) {
      if (rules.winner(ply.after()).orElse(null) == position.turn()) {
        winning.add(ply.move());
      }
    }
    return Collections.unmodifiableList(winning);
  }

  /** A piece is pinned if removing it from the board adds a checker. */
  static ImmutableList<Pin> pins(RuleSet rules, Position position) {
    Board board = position.board();
    SquareSet royals = board.squares(position.turn(), rules.royalTypes(position.turn()));
    SquareSet checkers = rules.checkers(position);
    ImmutableList.Builder<Pin> pins = ImmutableList.builder();
    for (Square shield : board.squares(position.turn()).difference(royals)) {
      SquareSet uncovered = rules.checkers(position.withBoard(board.without(shield)));
      uncovered.difference(checkers).forEach(pinner -> pins.add(Pin.of(shield, pinner)));
    }
    return pins.build();
  }
}
