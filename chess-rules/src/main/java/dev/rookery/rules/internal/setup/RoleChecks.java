package dev.rookery.rules.internal.setup;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.SquareSet;

/** Rejects a setup whose roles contradict each other. */
public final class RoleChecks {
  private RoleChecks() {}

  /** Throws if a role names a missing type, or a promotion or castling could not be played. */
  public static void check(Setup setup) {
    for (Color side : Color.values()) {
      Roles roles = setup.roles(side);
      checkPawnPromotions(roles);
      Iterables.concat(roles.promotions(), roles.royals(), roles.pawns(), setup.castlingPartners())
          .forEach(setup::requireType);
      setup
          .piecePromotions()
          .forEach((type, promotion) -> checkPiecePromotion(setup, roles, type, promotion));
    }
    setup.kingside().ifPresent(targets -> checkCastlingTargets(targets, setup.size()));
    setup.queenside().ifPresent(targets -> checkCastlingTargets(targets, setup.size()));
    if (!setup.castlingPartners().isEmpty()) {
      setup.requireType(setup.castlingKing());
    }
  }

  private static void checkPawnPromotions(Roles roles) {
    for (PieceType choice : roles.promotions()) {
      boolean isRoyalKing =
          choice.equals(PieceType.KING)
              && roles.royals().contains(choice)
              && !roles.hasSpareRoyals();
      checkArgument(
          !roles.pawns().contains(choice) && !isRoyalKing, "a pawn cannot promote to a %s", choice);
      checkNotBarred(choice, roles);
    }
  }

  private static void checkPiecePromotion(
      Setup setup, Roles roles, PieceType type, PiecePromotion promotion) {
    setup.requireType(type);
    boolean hasChoices = roles.pawns().contains(type) || !promotion.choices().isEmpty();
    checkArgument(hasChoices, "the %s needs a piece to promote to", type);
    for (PieceType choice : promotion.choices()) {
      setup.requireType(choice);
      checkNotBarred(choice, roles);
      boolean isEitherRoyal = roles.royals().contains(type) || roles.royals().contains(choice);
      checkArgument(
          !choice.equals(type) && !roles.pawns().contains(choice) && !isEitherRoyal,
          "the %s cannot promote to the %s, since the new type must be different and not a pawn, and neither type may be royal",
          type,
          choice);
    }
  }

  private static void checkNotBarred(PieceType choice, Roles roles) {
    checkArgument(
        roles.barredSquares().getOrDefault(choice, SquareSet.of()).isEmpty(),
        "nothing can promote to the %s, which is barred from some squares",
        choice);
  }

  private static void checkCastlingTargets(CastlingTargets targets, BoardSize size) {
    checkArgument(
        targets.kingFile() != targets.partnerFile()
            && Math.max(targets.kingFile(), targets.partnerFile()) < size.files(),
        "the king and its partner must land on two different squares of the board");
  }
}
