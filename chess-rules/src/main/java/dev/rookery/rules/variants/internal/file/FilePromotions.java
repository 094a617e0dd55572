package dev.rookery.rules.variants.internal.file;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.variants.internal.blocks.PromotionLimit;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Adds the rules for pawns and promotion. */
record FilePromotions(RulesBuilder builder, VariantDefinition definition) {
  void add() {
    addPawns();
    definition.pieces().values().forEach(this::addBarredSquares);
    definition.pieces().values().forEach(this::addPromotion);
    if (!definition.promotionLimits().isEmpty()) {
      builder.add("promotionLimit", new PromotionLimit(definition.promotionLimits()));
    }
  }

  private void addPawns() {
    for (Color side : Color.values()) {
      List<PieceType> pawns = definition.pawnTypes(side);
      if (!Collections.disjoint(builder.kings, pawns)) {
        throw definition.get("promotionPawnTypes", side).error("the king cannot be a pawn");
      }
      builder.rules = builder.rules.withPawns(side, pawns.toArray(new PieceType[0]));
      Setting setting = definition.get("promotionPieceTypes", side);
      Set<PieceType> choices = definition.types(definition.role("promotionPieceTypes", side));
      if (!Collections.disjoint(builder.kings, choices) && !builder.hasSpareKings) {
        throw setting.error("a pawn cannot promote to the king");
      }
      builder.change(setting, rules -> rules.withPromotions(side, choices));
      builder.rules =
          builder.rules.withPromotionSquares(side, builder.region("promotionRegion", side));
      builder.rules = builder.rules.withDoubleStep(side, builder.region("doubleStepRegion", side));
    }
    SquareSet enPassant = FileEnPassant.squares(definition);
    builder.rules = builder.rules.withEnPassantSquares(enPassant);
    for (FilePiece pawn : definition.pawns()) {
      if (!enPassant.isEmpty()
          && !definition.takesEnPassant(pawn)
          && FileEnPassant.hasVictims(definition)) {
        for (Color side : Color.values()) {
          builder.rules = builder.rules.withoutEnPassant(Piece.of(side, definition.type(pawn)));
        }
      }
    }
  }

  /** A pawn may stand only where it can in standard chess, unless these keys say otherwise. */
  private void addBarredSquares(FilePiece piece) {
    boolean barsDeadSquares = definition.is("immobilityIllegal");
    boolean freesPawns =
        !definition.is("mandatoryPawnPromotion")
            || definition.is("firstRankPawnDrops")
            || definition.is("promotionZonePawnDrops");
    if (barsDeadSquares && piece.hopsToEmptySquares()) {
      throw definition.error(
          "immobilityIllegal", "it is not supported for a piece that moves by hopping");
    }
    for (Color side : Color.values()) {
      SquareSet dead = barsDeadSquares ? deadSquares(piece, side) : SquareSet.of();
      if ((freesPawns && definition.isPawn(piece, side)) || !dead.isEmpty()) {
        Piece barred = Piece.of(side, definition.type(piece));
        builder.change("immobilityIllegal", rules -> rules.withBarredSquares(barred, dead));
      }
    }
  }

  /** Returns the squares from which a piece could not move even on an empty board. */
  private SquareSet deadSquares(FilePiece piece, Color side) {
    Board empty = Board.empty(builder.size());
    return empty
        .size()
        .squares()
        .filter(from -> piece.movement().moves(empty, from, side).isEmpty());
  }

  private void addPromotion(FilePiece piece) {
    Set<String> keys = definition.promotedType(piece);
    PieceType[] choices = definition.types(keys).toArray(new PieceType[0]);
    boolean isPawn = definition.isPawn(piece);
    boolean isForced = definition.is(isPawn ? "mandatoryPawnPromotion" : "mandatoryPiecePromotion");
    if (keys.isEmpty() && (!isPawn || isForced)) {
      return;
    }
    if (definition.isPawn(piece, WHITE) != definition.isPawn(piece, BLACK) && !keys.isEmpty()) {
      throw definition.error("promotedPieceType", "it cannot name a pawn of only one side");
    }
    builder.require(
        definition.isPawn(piece, WHITE) == definition.isPawn(piece, BLACK),
        "mandatoryPawnPromotion",
        "it must be true if a piece is a pawn of only one side");
    if (choices.length != keys.size()) {
      throw definition.error("promotedPieceType", "it names a piece that has been removed");
    }
    for (PieceType choice : choices) {
      if (isPawn && (!piece.key().equals("pawn") || builder.rules.promotions().contains(choice))) {
        throw definition.error(
            "promotedPieceType",
            "among pawns, it is supported only for the predefined one, and only for a type that is not in promotionPieceTypes");
      } else if ((isForced || isPawn) && definition.promotionLimits().containsKey(choice)) {
        throw definition.error(
            "promotionLimit",
            "it is not supported for a promotedPieceType that is mandatory, or is that of a pawn");
      }
    }
    PieceType type = definition.type(piece);
    if (isForced) {
      builder.change("promotedPieceType", rules -> rules.withForcedPromotion(type, choices));
    } else {
      builder.change("promotedPieceType", rules -> rules.withOptionalPromotion(type, choices));
    }
  }
}
