package dev.rookery.notation.internal.pgn;

import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import java.util.ArrayList;
import java.util.List;

/** A start and the legal moves played from it. It builds a position only when asked for one. */
public final class PlayedLine {
  public final List<Move> moves = new ArrayList<>(128);
  private final Rules rules;
  private Position position;
  private int plies;

  public PlayedLine(Rules rules, Position start) {
    this.rules = rules;
    this.position = start;
  }

  /** Plays on until the given number of plies, and returns the position. It never goes back. */
  public Position after(int wanted) {
    for (; plies < wanted; plies++) {
      Move move = moves.get(plies);
      position = move.isPass() ? rules.pass(position) : rules.play(position, move);
    }
    return position;
  }
}
