package dev.rookery.core;

import java.util.Optional;

/** A ply under any rules, described by comparing the positions before and after it. */
final class PlayedPly extends Ply {
  private final Rules rules;
  private final Position before;
  private final Move move;

  PlayedPly(Rules rules, Position before, Move move) {
    this.rules = rules;
    this.before = before;
    this.move = move;
  }

  @Override
  public Rules rules() {
    return rules;
  }

  @Override
  public Position before() {
    return before;
  }

  @Override
  public Move move() {
    return move;
  }

  @Override
  public Position after() {
    return move.isPass() ? rules.pass(before) : rules.play(before, move);
  }

  @Override
  public Square landing() {
    return isCastling() ? rules.castlingTarget(before, move) : move.to();
  }

  @Override
  public SquareSet victims() {
    Color enemy = mover().opposite();
    SquareSet survivors = after().board().squares(enemy).without(move.to());
    return move.isPass() ? SquareSet.of() : before.board().squares(enemy).difference(survivors);
  }

  @Override
  public boolean isCastling() {
    return piece().filter(piece -> piece.type().equals(rules.castlingKing())).isPresent()
        && before.castlingRooks().intersection(before.board().squares(mover())).contains(move.to());
  }

  @Override
  public boolean isEnPassant() {
    return before.enPassant().equals(Optional.of(move.to()))
        && before.enPassantVictim().filter(victims()::contains).isPresent();
  }
}
