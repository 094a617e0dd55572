package dev.rookery.rules.variants.internal.file;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.SquareSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a variant file's en passant is ours. In the format, any piece may be taken on every square
 * that its first move passes, by a pawn's step that captures and cannot also move.
 */
final class FileEnPassant {
  private FileEnPassant() {}

  /** Returns the squares on which a capture en passant can be made, or refuses the variant. */
  static SquareSet squares(VariantDefinition definition) {
    List<FilePiece> takers =
        definition.pieces().values().stream().filter(definition::takesEnPassant).toList();
    boolean hasFirstMoves =
        Stream.of(Color.values())
            .anyMatch(side -> !definition.get("doubleStepRegion", side).squares().isEmpty());
    List<FilePiece> passers =
        definition.pieces().values().stream()
            .filter(piece -> hasFirstMoves && passing(piece).findAny().isPresent())
            .toList();
    if (passers.isEmpty()) {
      return definition.get("enPassantRegion").squares();
    } else if (takers.stream().allMatch(taker -> taker.captures().allMatch(taker::canMove))) {
      return SquareSet.of();
    }
    for (FilePiece piece : passers) {
      if (!definition.isPawn(piece)
          || !passing(piece).allMatch(step -> length(step) == 2 && step.ranks() >= 0)) {
        throw piece
            .setting()
            .fault(
                "en passant is supported only after a pawn's first move of two squares, forwards or sideways");
      }
    }
    for (FilePiece taker : takers) {
      if (taker.captures().anyMatch(taker::canMove)) {
        throw taker
            .setting()
            .fault(
                "en passant is not supported for a piece that moves and captures by the same step");
      }
    }
    for (FilePiece pawn : definition.pieces().values()) {
      if (definition.isPawn(pawn) && !definition.takesEnPassant(pawn)) {
        throw definition
            .get("promotionPawnTypes")
            .fault("where there is en passant, it must name only pieces that take so");
      }
    }
    SquareSet region = definition.get("enPassantRegion").squares();
    for (Color side : Color.values()) {
      Setting doubleSteps = definition.get("doubleStepRegion", side);
      if (!region.equals(SquareSet.all())
          && !doubleSteps.squares().intersection(BoardSize.STANDARD.rank(5, side)).isEmpty()) {
        throw doubleSteps.fault("under horde, a double step from the fifth rank is not supported");
      }
    }
    return region;
  }

  /** Returns the first moves that pass over a square, and that the piece cannot make later too. */
  private static Stream<Direction> passing(FilePiece piece) {
    return piece.firstMoves().stream()
        .flatMap(first -> FilePiece.steps(from -> first.moves(Board.empty(), from, WHITE)))
        .filter(step -> length(step) > 1 && !piece.canMove(step))
        .filter(
            step ->
                step.files() * step.ranks() == 0
                    || Math.abs(step.files()) == Math.abs(step.ranks()));
  }

  private static int length(Direction step) {
    return Math.max(Math.abs(step.files()), Math.abs(step.ranks()));
  }
}
