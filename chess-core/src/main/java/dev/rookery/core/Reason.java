package dev.rookery.core;

import static com.google.common.base.Preconditions.checkNotNull;

import com.fasterxml.jackson.annotation.JsonValue;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Why a move is illegal or a position is invalid. This is not an enum, because other rules may have
 * reasons that are not listed here. Reasons are equal when their names are.
 */
public final class Reason implements Serializable {
  private static final long serialVersionUID = 1;

  /** The square moved from is empty. */
  public static final Reason NO_PIECE = of("no-piece");

  /** The piece belongs to the side that is not to move. */
  public static final Reason WRONG_SIDE = of("wrong-side");

  /** The destination holds one of the mover's own pieces. */
  public static final Reason OWN_PIECE = of("own-piece");

  /** The piece does not move that way. */
  public static final Reason UNREACHABLE = of("unreachable");

  /** Another piece is in the way of the move or of castling. */
  public static final Reason BLOCKED = of("blocked");

  /** The piece shields its king. */
  public static final Reason PINNED = of("pinned");

  /** The king is in check, and the move does not answer it. */
  public static final Reason STILL_IN_CHECK = of("still-in-check");

  /** The move would put the mover's king in check, other than by a pin. */
  public static final Reason INTO_CHECK = of("into-check");

  /** A pawn reaches the last rank and no piece is named. */
  public static final Reason PROMOTION_MISSING = of("promotion-missing");

  /** The move is not a promotion, or names a piece that a pawn may not become. */
  public static final Reason PROMOTION_NOT_ALLOWED = of("promotion-not-allowed");

  /** The right to castle on that side is gone. */
  public static final Reason NO_CASTLING_RIGHT = of("no-castling-right");

  /** The king may not castle while in check. */
  public static final Reason CASTLING_OUT_OF_CHECK = of("castling-out-of-check");

  /** The king may not castle across an attacked square. */
  public static final Reason CASTLING_THROUGH_CHECK = of("castling-through-check");

  /** A player may not pass. */
  public static final Reason PASS = of("pass");

  /** The move must also place a piece or an obstacle, and names none. */
  public static final Reason PLACEMENT_MISSING = of("placement-missing");

  /** The move may not place that piece or obstacle on that square. */
  public static final Reason PLACEMENT_NOT_ALLOWED = of("placement-not-allowed");

  /** The game has reached an ending of its variant, after which no move is legal. */
  public static final Reason GAME_OVER = of("game-over");

  /** The piece can neither move nor give check. */
  public static final Reason PARALYSED = of("paralysed");

  /** The piece attacks its victim, but a rule forbids the capture. */
  public static final Reason CAPTURE_NOT_ALLOWED = of("capture-not-allowed");

  /** An effect of the move would take one of the mover's own royal pieces off the board. */
  public static final Reason LOSES_ROYAL = of("loses-royal");

  /** The piece to be dropped is not in the mover's pocket. */
  public static final Reason NOT_IN_POCKET = of("not-in-pocket");

  /** There are no drops, or the piece may not be dropped on that square. */
  public static final Reason DROP_NOT_ALLOWED = of("drop-not-allowed");

  /** A side has no king, or more than one. */
  public static final Reason KING_COUNT = of("king-count");

  /** A side has more pawns, or more pieces, than it starts with. */
  public static final Reason TOO_MANY_PIECES = of("too-many-pieces");

  /** A pawn stands on rank 1 or 8. */
  public static final Reason PAWN_ON_BACK_RANK = of("pawn-on-back-rank");

  /** The side that is not to move is in check. */
  public static final Reason WAITING_SIDE_IN_CHECK = of("waiting-side-in-check");

  /** More pieces give check than is possible after one move. */
  public static final Reason IMPOSSIBLE_CHECK = of("impossible-check");

  /** A castling right does not fit where the king and the rook stand. */
  public static final Reason BAD_CASTLING_RIGHT = of("bad-castling-right");

  /** A piece stands outside the region that it is confined to. */
  public static final Reason OUTSIDE_REGION = of("outside-region");

  /** No pawn can just have passed the en passant square. */
  public static final Reason BAD_EN_PASSANT = of("bad-en-passant");

  /** A piece on the board has no movement in these rules. */
  public static final Reason UNKNOWN_PIECE = of("unknown-piece");

  /** The board is of another size, or a {@link Part} does not fit the rules or the pieces. */
  public static final Reason BAD_PART = of("bad-part");

  private final String name;

  private Reason(String name) {
    this.name = checkNotNull(name);
  }

  /** Returns the reason with this name, by convention in lower case with hyphens. */
  public static Reason of(String name) {
    return new Reason(name);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Reason that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  /** Returns the name, such as {@code still-in-check}. */
  @Override
  @JsonValue
  public String toString() {
    return name;
  }
}
