package dev.rookery.rules.internal.definition;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.Placements;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a safe move may or must also put on the board, and what that does to the position. */
record PossiblePlacements(Stages stages, Pieces pieces, Setup setup) {
  /**
   * Returns the choices of a move that has no placement yet.
   *
   * @param ply leads to the position after the move and its effects
   */
  Placements choices(Ply ply) {
    return ply.move().isPass() || !stages.hasPlacements()
        ? Placements.NONE
        : stages.placements(ply);
  }

  /** Returns the ply's move with each placement, and also with none if placing is optional. */
  List<Move> all(Ply ply) {
    Placements choices = choices(ply);
    SquareSet onBoard = choices.squares().intersection(setup.size().squares());
    SquareSet empty = onBoard.difference(ply.after().board().occupied());
    if (choices.isOnSquareLeft()) {
      SquareSet touched = SquareSet.of(ply.move().from(), ply.move().to());
      empty = empty.intersection(touched).intersection(ply.before().board().squares(ply.mover()));
    }
    List<Move> moves = new ArrayList<>(choices.isRequired() ? List.of() : List.of(ply.move()));
    if (choices.isObstacle()) {
      empty.forEach(square -> moves.add(ply.move().with(Placement.obstacle(square))));
    }
    for (Piece piece : piecesToPlace(ply, choices)) {
      for (Square square : empty.intersection(pieces.dropRegion(piece))) {
        moves.add(ply.move().with(Placement.of(piece.type(), square)));
      }
    }
    return moves;
  }

  /** A royal piece is never placed, and neither is the one that the move has just dropped. */
  List<Piece> piecesToPlace(Ply ply, Placements choices) {
    Color side = ply.mover();
    Stream<Piece> offered =
        choices.kind() == Placements.Kind.PIECE_IN_HAND
            ? ply.after().get(Part.POCKETS).pieces().stream().filter(piece -> piece.color() == side)
            : choices.type().stream().map(type -> Piece.of(side, type));
    Set<PieceType> royals = setup.roles(side).royals();
    return offered.filter(piece -> !royals.contains(piece.type())).distinct().toList();
  }

  /** Returns the position after a ply and one of its placements. */
  Position after(Ply ply, Placement placement) {
    Placements.Kind kind = choices(ply).kind();
    Position position = ply.after();
    Board board = position.board();
    if (placement.type().isEmpty()) {
      Board rest =
          kind == Placements.Kind.MOVED_OBSTACLE ? board.without(board.obstacles()) : board;
      return position.withBoard(rest.withObstacles(SquareSet.of(placement.square())));
    }
    Piece piece = Piece.of(ply.mover(), placement.type().get());
    Position.Builder next = position.toBuilder().board(board.with(placement.square(), piece));
    if (kind == Placements.Kind.PIECE_IN_HAND) {
      next.set(Part.POCKETS, position.get(Part.POCKETS).minus(piece));
    }
    return next.build();
  }
}
