package dev.rookery.rules.internal.paths;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.Implementation;
import dev.rookery.rules.internal.definition.Definition;
import dev.rookery.rules.internal.definition.Pieces;
import dev.rookery.rules.internal.setup.PieceMovement;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Applies a rule set's filters and endings to the {@link SafePathMoves}. */
public final class PathRules implements Implementation {
  final Setup setup;
  final Stages stages;
  final Pieces pieces;
  final Definition definition;
  final SafePathMoves safeMoves;
  final BiPredicate<Position, Move> isSafeReply = this::isSafe;
  private final BiPredicate<Position, Move> isLegalReply;
  private final PieceType[] addedTypes;
  private final PieceType[] removedTypes;

  public PathRules(Setup setup, Stages stages, Pieces pieces, Definition definition) {
    this.setup = setup;
    this.stages = stages;
    this.pieces = pieces;
    this.definition = definition;
    this.safeMoves = new SafePathMoves(setup, stages, pieces, definition);
    this.isLegalReply = stages.rules::isLegal;
    this.addedTypes = Sets.difference(setup.types(), PieceType.STANDARD).toArray(new PieceType[0]);
    this.removedTypes =
        Sets.difference(PieceType.STANDARD, setup.types()).toArray(new PieceType[0]);
  }

  /**
   * Returns whether every movement is a pattern, and no side can have or get a second royal piece.
   */
  public static boolean handles(Setup setup, Pieces pieces) {
    for (PieceMovement movement : pieces.movements()) {
      Color side = movement.piece().color();
      boolean isRoyal = setup.roles(side).royals().contains(movement.piece().type());
      if (!movement.isPattern()
          || (isRoyal && movement.isPawn())
          || setup.mostRoyals(side) > 1
          || setup.royalsInHand(setup.start(), side) > 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public boolean accepts(Position position) {
    Board board = position.board();
    return board.size().equals(setup.size())
        && count(board, addedTypes) == board.addedSquares().size()
        && count(board, removedTypes) == 0
        && hasItsRoyal(board, WHITE)
        && hasItsRoyal(board, BLACK)
        && (position.enPassant().isEmpty() || definition.hasEnPassantVictim(position));
  }

  private static int count(Board board, PieceType[] types) {
    int count = 0;
    for (PieceType type : types) {
      count += board.squares(type).size();
    }
    return count;
  }

  private boolean hasItsRoyal(Board board, Color side) {
    return safeMoves.royals(board, side).size() == setup.roles(side).royals().size();
  }

  @Override
  public List<Move> legalMoves(Position position) {
    PathTurn turn = PathTurn.of(this, position);
    return stages.ending(turn).isPresent() ? List.of() : Collections.unmodifiableList(turn.list());
  }

  @Override
  public List<Ply> legalPlies(Position position) {
    List<Ply> plies = new ArrayList<>(64);
    for (Move move : legalMoves(position)) {
      plies.add(new PathPly(this, position, move, isLegalReply));
    }
    return Collections.unmodifiableList(plies);
  }

  @Override
  public int legalMoveCount(Position position) {
    PathTurn turn = PathTurn.of(this, position);
    return stages.ending(turn).isPresent() ? 0 : turn.count();
  }

  @Override
  public boolean isLegal(Position position, Move move) {
    PathTurn turn = PathTurn.of(this, position);
    return isSafe(position, move) && stages.ending(turn).isEmpty() && turn.allows(move);
  }

  private boolean isSafe(Position position, Move move) {
    List<Move> moves = new ArrayList<>();
    safeMoves.between(position, SquareSet.of(move.from()), SquareSet.of(move.to()), moves);
    return moves.contains(move);
  }

  @Override
  public @Nullable Position tryPlay(Position position, Move move) {
    return isLegal(position, move) ? new PathPly(this, position, move, isLegalReply).after() : null;
  }

  @Override
  public SquareSet checkers(Position position) {
    return definition.checkers(position);
  }

  @Override
  public Optional<Outcome> ending(Position position) {
    return stages.ending(PathTurn.of(this, position));
  }
}
