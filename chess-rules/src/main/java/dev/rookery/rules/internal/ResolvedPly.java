package dev.rookery.rules.internal;

import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;

/** A resolved move with a known result, which for a stage is the result of the earlier stages. */
public final class ResolvedPly extends Ply {
  private final Rules rules;
  private final ResolvedMove resolved;
  private final Position after;

  public ResolvedPly(Rules rules, ResolvedMove resolved, Position after) {
    this.rules = rules;
    this.resolved = resolved;
    this.after = after;
  }

  @Override
  public Rules rules() {
    return rules;
  }

  @Override
  public Position before() {
    return resolved.before();
  }

  @Override
  public Move move() {
    return resolved.move();
  }

  @Override
  public Position after() {
    return after;
  }

  @Override
  public Square landing() {
    return resolved.landing();
  }

  @Override
  public SquareSet victims() {
    return resolved.victims();
  }

  @Override
  public boolean isCastling() {
    return resolved.kind() == ResolvedMove.Kind.CASTLING;
  }

  @Override
  public boolean isEnPassant() {
    return resolved.kind() == ResolvedMove.Kind.EN_PASSANT;
  }
}
