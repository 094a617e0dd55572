package dev.rookery.rules.internal.paths;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.definition.Definition;
import dev.rookery.rules.internal.definition.Pieces;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the moves that are possible and safe. Each method counts them, and also adds them to a list
 * unless that is null. Castling and en passant are left to the definition.
 */
final class SafePathMoves {
  private final Setup setup;
  private final Stages stages;
  private final Definition definition;

  private final PathPiece[] white;
  private final PathPiece[] black;
  private final @Nullable Piece whiteRoyal;
  private final @Nullable Piece blackRoyal;

  SafePathMoves(Setup setup, Stages stages, Pieces pieces, Definition definition) {
    this.setup = setup;
    this.stages = stages;
    this.definition = definition;
    this.white = tables(pieces, WHITE);
    this.black = tables(pieces, BLACK);
    this.whiteRoyal = royal(setup, WHITE);
    this.blackRoyal = royal(setup, BLACK);
  }

  private static @Nullable Piece royal(Setup setup, Color side) {
    return setup.roles(side).royals().stream()
        .findAny()
        .map(type -> Piece.of(side, type))
        .orElse(null);
  }

  private static PathPiece[] tables(Pieces pieces, Color side) {
    return pieces.movements().stream()
        .filter(movement -> movement.piece().color() == side)
        .map(movement -> PathPiece.of(movement, pieces))
        .toArray(PathPiece[]::new);
  }

  private PathPiece[] pieces(Color side) {
    return side == WHITE ? white : black;
  }

  SquareSet royals(Board board, Color side) {
    Piece royal = side == WHITE ? whiteRoyal : blackRoyal;
    return royal == null ? SquareSet.of() : board.squares(royal);
  }

  int all(Position position, @Nullable List<Move> out) {
    return between(position, SquareSet.all(), SquareSet.all(), out);
  }

  /** Finds the moves from some origins to some targets, and the drops on those targets. */
  int between(Position position, SquareSet origins, SquareSet targets, @Nullable List<Move> out) {
    Board board = position.board();
    Color side = position.turn();
    SquareSet enemies = board.squares(side.opposite());
    KingSafety safety =
        new KingSafety(board, royals(board, side), pieces(side.opposite()), enemies);
    SquareSet victims = enemies.difference(royals(board, side.opposite()));
    Square passed = position.enPassant().filter(targets::contains).orElse(null);
    SquareSet capturers =
        passed == null
            ? SquareSet.of()
            : enPassantCapturers(board, side, passed).intersection(origins);
    int count =
        pieceMoves(
            position,
            origins.difference(capturers),
            new PieceMoves(board, safety, Destinations.among(targets, board.occupied(), victims)),
            out);
    if (passed != null) {
      count +=
          pieceMoves(
              position,
              capturers,
              new PieceMoves(
                  board,
                  safety,
                  Destinations.among(targets.without(passed), board.occupied(), victims)),
              out);
      for (Square from : capturers) {
        count += byDefinition(position, from, passed, out);
      }
    }
    return count
        + castlings(position, origins, targets, out)
        + drops(position, safety, targets, out);
  }

  private int pieceMoves(
      Position position, SquareSet origins, PieceMoves moves, @Nullable List<Move> out) {
    int count = 0;
    for (PathPiece piece : pieces(position.turn())) {
      count += moves.find(piece, origins, out);
    }
    return count;
  }

  /** Returns false if the side to move has no piece on a square from which it could promote. */
  boolean mayPromote(Position position) {
    for (PathPiece piece : pieces(position.turn())) {
      if (!piece.promotingFrom().isEmpty()
          && !piece.squares(position.board()).intersection(piece.promotingFrom()).isEmpty()) {
        return true;
      }
    }
    return position.enPassant().isPresent();
  }

  /** Returns the pieces of a side that could capture en passant on a square, ignoring pins. */
  SquareSet enPassantCapturers(Board board, Color side, Square passed) {
    SquareSet capturers = SquareSet.of();
    for (PathPiece piece : pieces(side)) {
      if (piece.movement().takesEnPassant()) {
        capturers = capturers.union(piece.movement().enPassantCapturers(board, passed));
      }
    }
    return capturers;
  }

  private int castlings(
      Position position, SquareSet origins, SquareSet targets, @Nullable List<Move> out) {
    Board board = position.board();
    if (position.castlingRooks().isEmpty()) {
      return 0;
    }
    SquareSet home = board.squares(position.turn()).intersection(setup.homeRank(position.turn()));
    int count = 0;
    for (Square rook : position.castlingRooks().intersection(home).intersection(targets)) {
      for (Square king :
          board.squares(setup.castlingKing()).intersection(home).intersection(origins)) {
        if (SquareSet.between(king, rook).intersection(board.occupied()).isEmpty()) {
          count += byDefinition(position, king, rook, out);
        }
      }
    }
    return count;
  }

  private int byDefinition(Position position, Square from, Square to, @Nullable List<Move> out) {
    List<Move> moves = definition.safeMoves(position, from, to);
    if (out != null) {
      out.addAll(moves);
    }
    return moves.size();
  }

  private int drops(
      Position position, KingSafety safety, SquareSet targets, @Nullable List<Move> out) {
    Pockets pockets = position.get(Part.POCKETS);
    if (pockets.isEmpty()) {
      return 0;
    }
    SquareSet empty =
        safety.safe(
            null,
            targets.intersection(setup.size().squares()).difference(position.board().occupied()));
    int count = 0;
    for (PathPiece piece : pieces(position.turn())) {
      PieceType type = piece.movement().piece().type();
      if (pockets.count(piece.movement().piece()) > 0) {
        SquareSet squares =
            empty.intersection(piece.dropRegion()).intersection(stages.dropSquares(position, type));
        count += squares.size();
        if (out != null) {
          squares.forEach(to -> out.add(Move.drop(type, to)));
        }
      }
    }
    return count;
  }
}
