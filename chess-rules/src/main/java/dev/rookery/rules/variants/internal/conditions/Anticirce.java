package dev.rookery.rules.variants.internal.conditions;

import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Reason;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.Violation;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** See {@code Conditions.ANTICIRCE}. */
public record Anticirce(boolean isCheylan)
    implements RuleChange.Capture, RuleChange.CaptureEffect, RuleChange.Filter, RestoredCastling {
  @Override
  public String name() {
    return isCheylan ? "AnticirceCheylan" : "Anticirce";
  }

  @Override
  public Optional<Square> landing(
      RuleSet rules, Board board, Square from, Square victim, Square landing) {
    Piece piece = board.pieceAt(from).orElseThrow();
    boolean promotes =
        rules.pawnTypes().contains(piece.type())
            && rules.promotionSquares(piece.color()).contains(landing);
    for (PieceType type : promotes ? rules.promotions(piece.color()) : List.of(piece.type())) {
      if (isHomeFree(rules, board, Piece.of(piece.color(), type), from, victim)) {
        return Optional.of(landing);
      }
    }
    return Optional.empty();
  }

  @Override
  public String whyForbidden() {
    return "the capturer's home is occupied";
  }

  private boolean isHomeFree(Rules rules, Board board, Piece piece, Square from, Square victim) {
    Square home = HomeSquares.of(rules, piece, victim);
    return home == from || (home == victim && !isCheylan) || !board.occupied().contains(home);
  }

  @Override
  public Board affect(Ply ply) {
    Board board = ply.after().board();
    Optional<Square> square = Capturer.after(ply);
    if (square.isEmpty() || !mayGoHome(ply)) {
      return board;
    }
    Piece piece = board.pieceAt(square.get()).orElseThrow();
    return board
        .without(square.get())
        .with(HomeSquares.of(ply.rules(), piece, captureSquare(ply)), piece);
  }

  /** Of several victims, the one on the target square decides where the capturer's home is. */
  private static Square captureSquare(Ply ply) {
    return ply.victims().contains(ply.move().to()) ? ply.move().to() : ply.victims().first();
  }

  /** A pawn may capture if any promotion has a free home. This filter rejects the other ones. */
  @Override
  public Predicate<Ply> allowed(Turn turn) {
    return this::mayGoHome;
  }

  private boolean mayGoHome(Ply ply) {
    Optional<PieceType> promotion = ply.move().promotion();
    return promotion.isEmpty()
        || !ply.isCapture()
        || isHomeFree(
            ply.rules(),
            ply.before().board(),
            Piece.of(ply.mover(), promotion.get()),
            ply.move().from(),
            captureSquare(ply));
  }

  @Override
  public Violation refusal(Ply ply) {
    Piece piece = Piece.of(ply.mover(), ply.move().promotion().orElseThrow());
    Square home = HomeSquares.of(ply.rules(), piece, captureSquare(ply));
    String message = "the " + piece.type() + " would go home to " + home + ", which is occupied";
    return Violation.of(Reason.of("home-occupied"), message, List.of(home));
  }

  @Override
  public Optional<String> conflict(RuleSet rules) {
    if (rules.changes().contains(new Anticirce(!isCheylan))) {
      return Optional.of("Anticirce has only one type at a time");
    }
    return rules.changes().contains(new Andernach())
        ? Optional.of("a capturer cannot both go to its own home and change colour")
        : HomeSquares.conflict(this, rules);
  }
}
