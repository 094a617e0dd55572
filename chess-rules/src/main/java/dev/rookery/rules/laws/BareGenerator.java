package dev.rookery.rules.laws;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.rules.laws.internal.checks.RulesLaw;
import dev.rookery.rules.laws.internal.checks.TestedRules;
import java.util.List;
import java.util.Optional;

/** Adapts a move generator to {@link Rules}, taking everything else from its reference. */
record BareGenerator(GeneratorLaws generator) implements Rules {
  static void check(GeneratorLaws generator, RulesLaw law, Position position) {
    Rules rules = new BareGenerator(generator);
    law.checkAlone(TestedRules.withoutClaims(rules, generator.reference()), position);
  }

  @Override
  public List<Move> legalMoves(Position position) {
    return generator.legalMoves(position);
  }

  @Override
  public Position play(Position position, Move move) {
    return generator.play(position, move);
  }

  @Override
  public Position initialPosition() {
    return generator.reference().initialPosition();
  }

  @Override
  public ImmutableSet<PieceType> pieceTypes() {
    return generator.reference().pieceTypes();
  }

  @Override
  public Optional<Violation> whyIllegal(Position position, Move move) {
    return generator.reference().whyIllegal(position, move);
  }

  @Override
  public SquareSet checkers(Position position) {
    return generator.reference().checkers(position);
  }

  @Override
  public Optional<Outcome> outcome(Position position) {
    return generator.reference().outcome(position);
  }

  @Override
  public ImmutableList<Violation> validate(Position position) {
    return generator.reference().validate(position);
  }
}
