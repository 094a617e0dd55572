package dev.rookery.rules.internal.masks;

import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.rules.Placements;
import dev.rookery.rules.internal.definition.Definition;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.setup.Stages;
import dev.rookery.rules.internal.standard.MoveBuffer;
import dev.rookery.rules.internal.standard.MoveCodes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns safe moves into moves with placements. The placements of one move are a set of squares for
 * each thing to be placed, so they can be counted without being listed.
 */
final class PlacingMoves {
  private final Stages stages;
  private final Definition definition;
  private final MovePlayer player;
  private final SafeMoves safeMoves;

  PlacingMoves(Stages stages, Definition definition, MovePlayer player, SafeMoves safeMoves) {
    this.stages = stages;
    this.definition = definition;
    this.player = player;
    this.safeMoves = safeMoves;
  }

  /** Counts the moves with their placements, and adds them to a buffer unless that is null. */
  int all(Position position, @Nullable MoveBuffer out) {
    List<Piece> inHand = piecesInHand(position);
    Placements shared = stages.uniformPlacements(position);
    if (shared != null && !shared.isRequired() && shared.kind() == Placements.Kind.PIECE_IN_HAND) {
      if (inHand.isEmpty()) {
        return safeMoves.all(position, out);
      } else if (out == null
          && eachMoveEmptiesItsOrigin(position)
          && shared.isOnSquareLeft()
          && !mayExposeARoyal(position, shared)) {
        return countByOrigin(position, shared.squares().lowBits(), inHand);
      }
    }
    MoveBuffer moves = new MoveBuffer(null);
    safeMoves.all(position, moves);
    int count = 0;
    for (int i = 0; i < moves.size(); i++) {
      count += placements(position, moves.get(i), inHand, out);
    }
    return count;
  }

  /** Castling empties two squares, and an effect may fill the origin again. */
  private boolean eachMoveEmptiesItsOrigin(Position position) {
    Board board = position.board();
    long kings = board.bits(position.turn()) & board.bits(player.castlingKing);
    return !stages.hasEffects()
        && Bits.isSingle(kings)
        && (position.castlingRooks().bits()
                & player.side(position.turn()).homeRank
                & Bits.nearestOnEachSide(kings, board.bits()))
            == 0;
  }

  /** Counts each move, plus once more for each piece in hand that may enter on its origin. */
  private int countByOrigin(Position position, long squares, List<Piece> inHand) {
    long origins = squares & position.board().bits(position.turn());
    int count = safeMoves.all(position, null);
    int fromAll = safeMoves.countFrom(position, origins);
    for (int i = 0; i < inHand.size(); i++) {
      long open = origins & player.dropRegion(inHand.get(i));
      count += open == origins ? fromAll : safeMoves.countFrom(position, open);
    }
    return count;
  }

  /** Returns whether an otherwise safe move has an allowed placement, or may omit one. */
  boolean allows(Position position, Move move) {
    MoveBuffer moves = new MoveBuffer(null);
    placements(position, MoveCodes.encode(move.withoutPlacement()), piecesInHand(position), moves);
    int code = MoveCodes.encode(move);
    return IntStream.range(0, moves.size()).anyMatch(i -> moves.get(i) == code)
        && player.codes.decode(code).equals(move);
  }

  private List<Piece> piecesInHand(Position position) {
    List<Piece> pieces = new ArrayList<>(2);
    for (Piece piece : position.get(Part.POCKETS).pieces()) {
      if (piece.color() == position.turn()
          && !pieces.contains(piece)
          && !player.side(piece.color()).isRoyal(piece.type())) {
        pieces.add(piece);
      }
    }
    return pieces;
  }

  private int placements(
      Position position, int move, List<Piece> inHand, @Nullable MoveBuffer out) {
    if (move == MoveCodes.PASS) {
      return MoveBuffer.addMove(move, out);
    }
    Ply ply = player.beforePlacement(position, move);
    Placements choices = stages.placements(ply);
    if (mayExposeARoyal(position, choices)) {
      return byDefinition(position, ply.move(), out);
    }
    long squares =
        choices.squares().lowBits()
            & player.side(position.turn()).area
            & ~player.occupiedAfter(ply, move);
    if (choices.isOnSquareLeft()) {
      squares &=
          (bit(MoveCodes.from(move)) | bit(MoveCodes.to(move)))
              & position.board().bits(position.turn());
    }
    int count = choices.isRequired() ? 0 : MoveBuffer.addMove(move, out);
    if (choices.isObstacle()) {
      return count + add(move, null, squares, out);
    }
    List<Piece> pieces =
        choices.kind() == Placements.Kind.PIECE_IN_HAND && !MoveCodes.isDrop(move)
            ? inHand
            : definition.piecesToPlace(ply, choices);
    for (int i = 0; i < pieces.size(); i++) {
      count += add(move, pieces.get(i).type(), squares & player.dropRegion(pieces.get(i)), out);
    }
    return count;
  }

  /** An obstacle that leaves may open a line, and anything that arrives may be a hurdle. */
  private boolean mayExposeARoyal(Position position, Placements choices) {
    Color side = position.turn();
    return (choices.kind() == Placements.Kind.MOVED_OBSTACLE
            || stages.mayWaiveChecks
            || player.side(side.opposite()).hasIrregularPieces())
        && !stages.rules.royalTypes(side).isEmpty();
  }

  private int byDefinition(Position position, Move move, @Nullable MoveBuffer out) {
    int count = 0;
    for (Move placing : definition.withSafePlacements(position, move)) {
      count += MoveBuffer.addMove(MoveCodes.encode(placing), out);
    }
    return count;
  }

  private static int add(
      int move, @Nullable PieceType type, long squares, @Nullable MoveBuffer out) {
    for (long each = squares; out != null && each != 0; each = withoutFirst(each)) {
      out.add(MoveCodes.placing(move, type, first(each)));
    }
    return Long.bitCount(squares);
  }
}
