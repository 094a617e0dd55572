package dev.rookery.rules.internal.definition;

import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.Map;
import java.util.Optional;

/** Plays a possible move in four steps: the move itself, effects, placement and tallies. */
public record Transition(
    Setup setup,
    Stages stages,
    Pieces pieces,
    Checks checks,
    Castling castling,
    EnPassant enPassant,
    PossiblePlacements placements) {
  /** The result has an en passant square if any piece can use it, ignoring pins. */
  public Position after(Position position, Move move) {
    Ply ply = beforePlacement(position, move.withoutPlacement());
    Placement placement = move.placement().orElse(null);
    Position placed =
        placement == null ? ply.after() : withFittingRights(placements.after(ply, placement));
    return afterTallies(position, move, placed);
  }

  /** Returns a ply that leads to the position after a move and its effects. */
  public Ply beforePlacement(Position position, Move move) {
    Position affected = afterEffects(position, move, afterMove(position, move));
    return stages.ply(position, move, victim(position, move).orElse(null), affected);
  }

  /** Returns whether a possible move castles, or makes two pieces change places. */
  static boolean movesTwoPieces(Position position, Move move) {
    return position.board().squares(position.turn()).contains(move.to());
  }

  /** Returns where the other piece lands in castling or a swap. */
  private Square partnerLanding(Position position, Move move) {
    return castling.isCastling(position, move) ? setup.partnerTarget(move) : move.from();
  }

  /** Returns the square of the piece that a move captures. */
  Optional<Square> victim(Position position, Move move) {
    if (move.isPass()) {
      return Optional.empty();
    } else if (position.board().squares(position.turn().opposite()).contains(move.to())) {
      return Optional.of(move.to());
    }
    return enPassant.isCapture(position, move) ? position.enPassantVictim() : Optional.empty();
  }

  /** Returns where the moving piece lands, or nothing if a change forbids its capture. */
  Optional<Square> landing(Position position, Move move) {
    if (castling.isCastling(position, move)) {
      return Optional.of(setup.kingTarget(move));
    }
    Optional<Square> victim = victim(position, move);
    return victim.isEmpty()
        ? Optional.of(move.to())
        : checks.landing(stages.captures, position.board(), move, victim.get());
  }

  Position afterMove(Position position, Move move) {
    if (move.isPass()) {
      return position.next().build();
    }
    Board before = position.board();
    Square landing = landing(position, move).orElseThrow();
    Optional<Square> victim = victim(position, move);
    PieceType mover =
        move.dropped().orElseGet(() -> before.pieceAt(move.from()).orElseThrow().type());
    Piece arriving = Piece.of(position.turn(), move.promotion().orElse(mover));
    Board board = moveContents(before, position, move).with(landing, arriving);

    Position.Builder next =
        position.next().board(board).castlingRooks(castling.rightsAfter(position, move));
    if (victim.isPresent() || move.promotion().isPresent() || setup.pawns().contains(mover)) {
      next.halfmoveClock(0);
    }
    if (move.dropped().isPresent()) {
      next.set(Part.POCKETS, position.get(Part.POCKETS).minus(arriving));
    } else if (enPassant.isDoubleStep(before, move.from(), move.to())) {
      next.enPassant(SquareSet.between(move.from(), move.to()).first(), move.to());
    }
    return withFittingRights(withPromotedPieces(next, position, move, mover, landing).build());
  }

  /** Applies a move to any board, such as one that records what promoted pieces were. */
  private Board moveContents(Board before, Position position, Move move) {
    Board board = before.without(move.from()).without(victim(position, move).orElse(move.to()));
    Piece mover = before.pieceAt(move.from()).orElse(null);
    Piece partner = movesTwoPieces(position, move) ? before.pieceAt(move.to()).orElse(null) : null;
    board = mover == null ? board : board.with(landing(position, move).orElseThrow(), mover);
    return partner == null ? board : board.with(partnerLanding(position, move), partner);
  }

  /** Updates the records of promoted pieces, which move with a piece and go when it is captured. */
  private Position.Builder withPromotedPieces(
      Position.Builder next, Position position, Move move, PieceType mover, Square landing) {
    boolean promotesAsPiece =
        move.promotion().filter(stages.rules.piecePromotions(mover)::contains).isPresent();
    if (setup.parts().contains(Part.PROMOTED)) {
      Board marked = position.board().without(position.get(Part.PROMOTED).complement());
      SquareSet marks = moveContents(marked, position, move).occupied();
      marks = move.promotion().isPresent() ? marks.with(landing) : marks;
      next.set(Part.PROMOTED, promotesAsPiece ? marks.without(landing) : marks);
    }
    if (setup.parts().contains(setup.originalTypes())) {
      Board originals = moveContents(position.get(setup.originalTypes()), position, move);
      originals = promotesAsPiece ? originals.with(landing, Piece.of(WHITE, mover)) : originals;
      next.set(setup.originalTypes(), originals);
    }
    return next;
  }

  /** Removes the castling rights and the en passant square that no longer fit the board. */
  public Position withFittingRights(Position position) {
    boolean isStale = position.enPassant().isPresent() && enPassant.capturers(position).isEmpty();
    return castling.withFittingRights(isStale ? position.withoutEnPassant() : position);
  }

  /** Returns the position after the effects, given the position after the move itself. */
  public Position afterEffects(Position position, Move move, Position moved) {
    Position next = stages.afterEffects(position, move, victim(position, move).orElse(null), moved);
    if (next.board().equals(moved.board())) {
      return moved;
    }
    Board board = next.board();
    SquareSet stayed = board.pieceSquares().intersection(moved.board().pieceSquares());
    SquareSet marks =
        next.get(Part.PROMOTED).intersection(stayed).difference(board.squares(setup.pawns()));
    Board originals = next.get(setup.originalTypes());
    for (Square square : originals.occupied()) {
      Optional<PieceType> type = board.pieceAt(square).map(Piece::type);
      if (!type.equals(moved.board().pieceAt(square).map(Piece::type))) {
        originals = originals.without(square);
      }
    }
    return withFittingRights(
        next.with(Part.PROMOTED, marks).with(setup.originalTypes(), originals));
  }

  /** Returns the position after the tallies, given the position after the effects. */
  Position afterTallies(Position position, Move move, Position affected) {
    return stages.afterTallies(position, move, victim(position, move).orElse(null), affected);
  }

  /**
   * Returns the pieces that a legal move removes from the board: its victim, and then the others
   * from a1 to h8. Pieces that an effect only moves or recolours are not included.
   */
  public ImmutableList<Piece> capturedBy(Position position, Move move) {
    Optional<Piece> victim = victim(position, move).flatMap(position.board()::pieceAt);
    if (!stages.hasEffects()) {
      return victim.map(ImmutableList::of).orElse(ImmutableList.of());
    }
    Position moved = afterMove(position, move);
    Map<Square, Piece> before = moved.board().pieces();
    Map<Square, Piece> after = afterEffects(position, move, moved).board().pieces();
    Multiset<Piece> appeared =
        HashMultiset.create(
            Maps.filterEntries(after, entry -> !before.entrySet().contains(entry)).values());
    ImmutableList.Builder<Piece> gone = ImmutableList.builder();
    victim.filter(piece -> !appeared.remove(piece)).ifPresent(gone::add);
    before.forEach(
        (square, piece) -> {
          Piece recoloured = Piece.of(piece.color().opposite(), piece.type());
          boolean stays =
              piece.equals(after.get(square))
                  || (recoloured.equals(after.get(square)) && appeared.remove(recoloured));
          // A pawn that is destroyed or sent back as it promotes still counts as a pawn.
          boolean promoted =
              move.promotion().isPresent() && landing(position, move).equals(Optional.of(square));
          Piece original = promoted ? position.board().pieceAt(move.from()).orElseThrow() : piece;
          if (!stays && !appeared.remove(piece) && !appeared.remove(original)) {
            gone.add(original);
          }
        });
    return gone.build();
  }
}
