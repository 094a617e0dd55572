package dev.rookery.rules.internal.legality;

import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.rules.internal.mechanics.Checks;
import dev.rookery.rules.internal.mechanics.Mechanics;
import dev.rookery.rules.internal.mechanics.MoveCodes;
import dev.rookery.rules.internal.mechanics.Sides;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The one definition of a legal move: the game is not over, the move is {@linkplain PossibleMoves
 * possible}, it is {@linkplain Safety safe}, and every filter lets it pass. {@link MoveGenerator}
 * and {@link OrdinaryMoves} are fast ways to the same answers.
 */
final class Legality {
  private final Sides sides;
  private final Checks checks;
  private final MoveCodes codes;
  private final PossibleMoves possible;
  private final Safety safety;

  Legality(Mechanics mechanics, PossibleMoves possible, Safety safety) {
    this.sides = mechanics.sides();
    this.checks = mechanics.checks();
    this.codes = mechanics.codes();
    this.possible = possible;
    this.safety = safety;
  }

  /** Returns why a move is illegal among some candidates' position, or null if it is legal. */
  @Nullable Refusal whyIllegal(Candidates turn, Move move) {
    Position position = turn.position();
    Optional<Outcome> ending = turn.ending();
    if (ending.isPresent()) {
      return new Refusals(position.board()).gameOver(ending.get());
    }
    Refusal refusal = whyNotSafe(position, move);
    return refusal != null ? refusal : turn.whyFiltered(codes.encode(move));
  }

  /** Returns why a move is not among those that the filters are shown, or null if it is. */
  @Nullable Refusal whyNotSafe(Position position, Move move) {
    if (move.isPass()) {
      return new Refusals(position.board()).pass(checks.checkers(position, position.turn()) != 0);
    }
    Optional<PieceType> dropped = move.dropped();
    Refusal impossible =
        dropped.isPresent()
            ? possible.whyNoDrop(position, dropped.get(), move.to())
            : possible.whyNoMove(position, move.from(), move.to());
    if (impossible != null) {
      return impossible;
    }
    int code = codes.encode(move);
    if (dropped.isEmpty() && possible.promotes(position, code)) {
      return whyNoPromotion(position, move, code);
    }
    return move.promotion().isPresent() ? noPromotion(position) : safety.whyUnsafe(position, code);
  }

  private @Nullable Refusal whyNoPromotion(Position position, Move move, int code) {
    Refusals refusals = new Refusals(position.board());
    List<PieceType> choices = Arrays.asList(sides.toMove(position).promotions);
    Optional<PieceType> named = move.promotion();
    if (named.isPresent()) {
      return choices.contains(named.get())
          ? safety.whyUnsafe(position, code)
          : refusals.wrongPromotion(named.get());
    } else if (choices.isEmpty()) {
      return refusals.nothingToPromoteTo(move.from(), move.to());
    }
    // A pin matters more to the player than a missing letter.
    Refusal unsafe = safety.whyUnsafe(position, MoveCodes.promoting(code, choices.get(0)));
    return unsafe != null ? unsafe : refusals.promotionMissing(move.from(), move.to());
  }

  private Refusal noPromotion(Position position) {
    return new Refusals(position.board())
        .noPromotion(sides.toMove(position).promotionSquares == sides.waiting(position).homeRank);
  }
}
