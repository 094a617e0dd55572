package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.rules.laws.internal.checks.BrokenLaw.require;

import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;

/** Checks that what a {@link Ply} says about a move agrees with what the move does. */
final class PlyChecks {
  private PlyChecks() {}

  /** Returns everything that a ply says, in a form that can be compared and printed. */
  static String description(Ply ply) {
    String kind =
        (ply.isCastling() ? " by castling" : "") + (ply.isEnPassant() ? " en passant" : "");
    String action = ply.isCapture() ? " as a capture" : "";
    return ply.move().isPass()
        ? "a pass"
        : "landing on " + ply.landing() + kind + action + " with the victims " + ply.victims();
  }

  static void describeTheirMoves(TestedRules tested, Position position) {
    Rules rules = tested.rules();
    for (Ply ply : TestedRules.sampled(rules.legalPlies(position), Ply::move)) {
      Move move = ply.move();
      String listed = description(ply);
      String alone = description(rules.ply(position, move));
      require(
          listed.equals(alone), "%s is listed as %s, but asked alone as %s.", move, listed, alone);
      require(fitsItsKind(ply), "%s cannot be described as %s.", move, listed);
      if (!move.isPass() && !hasEffects(rules)) {
        Piece piece = ply.piece().orElseThrow();
        Piece arrived = Piece.of(ply.mover(), move.promotion().orElse(piece.type()));
        boolean isThere = ply.after().board().squares(arrived).contains(ply.landing());
        require(isThere, "%s should leave the %s on %s.", move, arrived, ply.landing());
      }
    }
  }

  private static boolean fitsItsKind(Ply ply) {
    Position before = ply.before();
    SquareSet victims = ply.victims();
    return ply.isCapture() == !victims.isEmpty()
        && before.board().pieceSquares().containsAll(victims)
        && (!ply.isCastling() || before.castlingRooks().contains(ply.move().to()))
        && (!ply.isEnPassant() || before.enPassantVictim().filter(victims::contains).isPresent());
  }

  /** An effect may revive a victim or remove other pieces, so then only the clock is checked. */
  static void captureTheirVictims(TestedRules tested, Position position) {
    Rules rules = tested.rules();
    for (Ply ply : TestedRules.sampled(rules.legalPlies(position), Ply::move)) {
      Move move = ply.move();
      int clock = ply.after().halfmoveClock();
      require(
          !ply.isCapture() || clock == 0, "%s captures, but leaves the clock at %s.", move, clock);
      if (!hasEffects(rules) && !move.isPass()) {
        Color enemy = ply.mover().opposite();
        SquareSet enemies = position.board().squares(enemy);
        SquareSet gone = enemies.difference(ply.after().board().squares(enemy));
        boolean agree = gone.equals(ply.victims().intersection(enemies));
        require(agree, "%s has the victims %s, but removes %s.", move, ply.victims(), gone);
      }
    }
  }

  /** Rules that are not a rule set may do anything to the board, as far as the kit knows. */
  private static boolean hasEffects(Rules rules) {
    return !(rules instanceof RuleSet set)
        || set.changes().stream().anyMatch(RuleChange.Effect.class::isInstance);
  }
}
