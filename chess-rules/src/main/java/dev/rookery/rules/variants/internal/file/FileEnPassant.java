package dev.rookery.rules.variants.internal.file;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static java.lang.Math.abs;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.SquareSet;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * Checks that a variant's en passant rule is one that a rule set can express. In Fairy-Stockfish,
 * any piece can be captured on every square that its first move crosses. The capturing pawn must
 * use a step that can capture but cannot also move.
 */
final class FileEnPassant {
  private static final String UNSUPPORTED_STEP =
      "en passant is supported only after a pawn's first move of two squares, forwards or sideways";
  private static final String UNSUPPORTED_CAPTURE =
      "en passant is not supported for a piece that moves and captures by the same step";

  private FileEnPassant() {}

  /** Returns the squares on which en passant is possible, or throws if the rule is unsupported. */
  static SquareSet squares(VariantDefinition definition) {
    Collection<FilePiece> pieces = definition.pieces().values();
    List<FilePiece> takers = pieces.stream().filter(definition::takesEnPassant).toList();
    List<FilePiece> victims =
        pieces.stream().filter(piece -> crossingSteps(piece).findAny().isPresent()).toList();
    SquareSet region = definition.get("enPassantRegion").squares();
    if (!hasVictims(definition) || region.isEmpty()) {
      return region;
    } else if (takers.stream().allMatch(taker -> taker.captures().allMatch(taker::canMove))) {
      return SquareSet.of();
    }
    for (FilePiece victim : victims) {
      if (!definition.isPawn(victim, WHITE)
          || !definition.isPawn(victim, BLACK)
          || !crossingSteps(victim).allMatch(step -> length(step) == 2 && step.ranks() >= 0)) {
        throw victim.setting().error(UNSUPPORTED_STEP);
      }
    }
    for (FilePiece taker : takers) {
      if (taker.captures().anyMatch(taker::canMove)) {
        throw taker.setting().error(UNSUPPORTED_CAPTURE);
      }
    }

    for (Color side : Color.values()) {
      Setting doubleSteps = definition.get("doubleStepRegion", side);
      if (!region.equals(SquareSet.all())
          && !doubleSteps.squares().intersection(BoardSize.STANDARD.rank(5, side)).isEmpty()) {
        throw doubleSteps.error("under horde, a double step from the fifth rank is not supported");
      }
    }
    return region;
  }

  /** Returns whether any piece can make a first move that crosses a square. */
  static boolean hasVictims(VariantDefinition definition) {
    return definition.pieces().values().stream()
            .flatMap(FileEnPassant::crossingSteps)
            .findAny()
            .isPresent()
        && Stream.of(Color.values())
            .anyMatch(side -> !definition.get("doubleStepRegion", side).squares().isEmpty());
  }

  /** Returns the steps that cross a square and that the piece can make only as a first move. */
  private static Stream<Direction> crossingSteps(FilePiece piece) {
    return piece
        .firstMoves()
        .flatMap(first -> FilePiece.steps(from -> first.moves(Board.empty(), from, WHITE)))
        .filter(step -> length(step) > 1 && !piece.canMove(step))
        .filter(step -> step.files() * step.ranks() == 0 || abs(step.files()) == abs(step.ranks()));
  }

  private static int length(Direction step) {
    return Math.max(abs(step.files()), abs(step.ranks()));
  }
}
