package dev.rookery.rules.internal;

import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;

/**
 * What a possible move does before any effect. It is worked out once, and every later step reads
 * it.
 *
 * @param landing where the piece that moves ends up
 * @param victims the squares of the pieces that it captures
 */
public record ResolvedMove(
    Position before, Move move, Kind kind, Square landing, SquareSet victims) {
  /** The kinds of move. An ordinary one is a step or a capture by one piece on the board. */
  public enum Kind {
    ORDINARY,
    EN_PASSANT,
    CASTLING,
    SWAP,
    DROP,
    PASS
  }

  /** Returns a move that ends on its target square and captures nothing. */
  public static ResolvedMove quiet(Position before, Move move, Kind kind) {
    return new ResolvedMove(before, move, kind, move.to(), SquareSet.of());
  }

  /** Returns the same move with another promotion or placement. */
  public ResolvedMove as(Move other) {
    return new ResolvedMove(before, other, kind, landing, victims);
  }

  /** Returns the piece that moves or is dropped. A pass has none. */
  public Piece piece() {
    return kind == Kind.DROP
        ? Piece.of(before.turn(), move.dropped().orElseThrow())
        : before.board().pieceAt(move.from()).orElseThrow();
  }
}
