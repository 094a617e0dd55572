package dev.rookery.rules.variants.internal.file;

import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.variants.internal.blocks.PromotionLimit;
import java.util.Collections;
import java.util.Set;

/** The part of a variant file's rules that concerns pawns and promotion. */
record FilePromotions(RulesBuilder made, VariantDefinition definition) {
  void add() {
    addPawns();
    for (FilePiece piece : definition.pieces().values()) {
      addBarredSquares(piece);
    }
    for (FilePiece piece : definition.pieces().values()) {
      addPromotion(piece);
    }
    addLimits();
  }

  private void addPawns() {
    made.rules =
        made.rules.withPawns(
            definition.pieces().values().stream()
                .filter(definition::isPawn)
                .map(definition::type)
                .toArray(PieceType[]::new));
    made.require(
        Collections.disjoint(made.kings, made.rules.pawnTypes()),
        "promotionPawnTypes",
        "the king cannot be a pawn");
    for (Color side : Color.values()) {
      Setting setting = definition.get("promotionPieceTypes", side);
      Set<PieceType> choices = definition.types(definition.role("promotionPieceTypes", side));
      if (!Collections.disjoint(made.kings, choices)) {
        throw setting.fault("a pawn cannot promote to the king");
      }
      made.change(setting, sofar -> sofar.withPromotions(side, choices));
      made.rules =
          made.rules
              .withPromotionSquares(side, made.region("promotionRegion", side))
              .withDoubleStep(side, made.region("doubleStepRegion", side));
    }
    made.rules = made.rules.withEnPassantSquares(FileEnPassant.squares(definition));
  }

  /** Unless one of these keys is used, a pawn stands where it does in standard chess. */
  private void addBarredSquares(FilePiece piece) {
    boolean barsDeadSquares = definition.is("immobilityIllegal");
    boolean isFreePawn =
        definition.isPawn(piece)
            && (!definition.is("mandatoryPawnPromotion")
                || definition.is("firstRankPawnDrops")
                || definition.is("promotionZonePawnDrops"));
    made.require(
        !barsDeadSquares || !piece.hopsToEmptySquares(),
        "immobilityIllegal",
        "it is not supported for a piece that moves by hopping");
    for (Color side : Color.values()) {
      SquareSet dead = barsDeadSquares ? deadSquares(piece, side) : SquareSet.of();
      if (isFreePawn || !dead.isEmpty()) {
        made.change(
            definition.get("immobilityIllegal"),
            sofar -> sofar.withBarredSquares(Piece.of(side, definition.type(piece)), dead));
      }
    }
  }

  /** Returns the squares from which a piece could not move even on an empty board. */
  private SquareSet deadSquares(FilePiece piece, Color side) {
    SquareSet board = made.size().squares();
    return SquareSet.copyOf(
        Sets.filter(
            board,
            from ->
                piece
                    .movement(false)
                    .moves(Board.empty(), from, side)
                    .intersection(board)
                    .isEmpty()));
  }

  private void addPromotion(FilePiece piece) {
    Set<String> keys = definition.promotedType(piece);
    PieceType[] choices = definition.types(keys).toArray(new PieceType[0]);
    boolean isPawn = definition.isPawn(piece);
    boolean isForced = definition.is(isPawn ? "mandatoryPawnPromotion" : "mandatoryPiecePromotion");
    if (keys.isEmpty() && (!isPawn || isForced)) {
      return;
    }
    made.require(
        choices.length == keys.size(),
        "promotedPieceType",
        "it names a piece that has been removed");
    made.require(
        keys.isEmpty()
            || !isPawn
            || (piece.key().equals("pawn") && !made.rules.promotions().contains(choices[0])),
        "promotedPieceType",
        "of the pawns only the predefined one can have it, and only for a type that promotionPieceTypes lacks");
    made.require(
        keys.isEmpty()
            || !(isForced || isPawn)
            || !definition.promotionLimits().containsKey(choices[0]),
        "promotionLimit",
        "it is not supported for a promotedPieceType that is mandatory, or is that of a pawn");
    PieceType type = definition.type(piece);
    made.change(
        definition.get("promotedPieceType"),
        sofar ->
            isForced
                ? sofar.withForcedPromotion(type, choices)
                : sofar.withOptionalPromotion(type, choices));
  }

  private void addLimits() {
    if (!definition.promotionLimits().isEmpty()) {
      made.add("promotionLimit", new PromotionLimit(definition.promotionLimits()));
    }
  }
}
