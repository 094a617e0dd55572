package dev.rookery.rules.internal.setup;

import static dev.rookery.core.PieceType.PAWN;

import com.google.common.base.Suppliers;
import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.Movement;
import dev.rookery.rules.internal.geometry.AttackTable;
import dev.rookery.rules.internal.geometry.BoardLayout;
import dev.rookery.rules.internal.geometry.Ray;
import dev.rookery.rules.internal.geometry.Ray.Use;
import dev.rookery.rules.internal.geometry.Rays;
import dev.rookery.rules.internal.geometry.ReachTable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How one side's pieces of one type move under a rule set. This adds to their {@link Movement} what
 * only the rule set knows: their region, the double-step squares, and en passant.
 */
public final class PieceMovement {
  private final Piece piece;
  private final Movement movement;
  private final @Nullable Rays rays;
  private final BoardLayout layout;
  private final SquareSet area;
  private final boolean isPawn;
  private final boolean hasSpecialRole;
  private final Promotion promotion;
  private final boolean hasEnPassantRays;
  private final boolean takesEnPassant;

  /** Filled on first use. Threads may race, since a table has only final fields. */
  private final @Nullable ReachTable[] tables = new ReachTable[Use.values().length];

  private final @Nullable Supplier<ReachTable> laterMoves;

  /** The rays are those of the movement if it is a pattern, and otherwise null. */
  public PieceMovement(Setup setup, Piece piece, Movement movement, @Nullable Rays rays) {
    this.piece = piece;
    this.movement = movement;
    this.rays = rays;
    Roles roles = setup.roles(piece.color());
    this.layout = new BoardLayout(piece.color(), setup.size(), roles.doubleStepSquares());
    SquareSet region = roles.regions().getOrDefault(piece.type(), SquareSet.all());
    this.area = setup.size().squares().intersection(region);
    this.hasSpecialRole = setup.hasSpecialRole(piece);
    this.promotion = Promotion.of(setup, piece);
    this.isPawn = roles.pawns().contains(piece.type());
    BoardLayout later = new BoardLayout(piece.color(), setup.size(), SquareSet.of());
    this.laterMoves = rays == null ? null : Suppliers.memoize(() -> rays.table(Use.MOVE, later));
    this.hasEnPassantRays = rays != null && rays.has(Use.EN_PASSANT);
    this.takesEnPassant =
        (isPawn || hasEnPassantRays) && !roles.noEnPassant().contains(piece.type());
  }

  public Piece piece() {
    return piece;
  }

  public boolean isPattern() {
    return rays != null;
  }

  public boolean isPawn() {
    return isPawn;
  }

  /** Returns whether this is a standard piece with its standard movement and role. */
  public boolean isStandard() {
    return movement.equals(Setup.STANDARD_MOVEMENTS.get(piece.type()))
        && isPawn == piece.type().equals(PAWN)
        && !hasSpecialRole;
  }

  /** Returns the squares that the piece is confined to. */
  public SquareSet area() {
    return area;
  }

  public Promotion promotion() {
    return promotion;
  }

  /** Returns the empty squares that it can move to. */
  public SquareSet moves(Board board, Square from) {
    ReachTable table = reach(Use.MOVE);
    SquareSet moves =
        table == null ? movement.moves(board, from, piece.color()) : table.from(from, board);
    return moves.intersection(area).difference(board.occupied());
  }

  /** Returns the squares that it attacks, whatever stands on them. */
  public SquareSet attacks(Board board, Square from) {
    ReachTable table = reach(Use.CAPTURE);
    SquareSet attacks =
        table == null ? movement.attacks(board, from, piece.color()) : table.from(from, board);
    return attacks.intersection(area).without(from);
  }

  /** Returns the pieces of this type and side that attack a square. */
  public SquareSet attackers(Board board, Square target) {
    return sources(Use.CAPTURE, board, target);
  }

  /** Returns whether its pattern has a move that is allowed only from some rank. */
  public boolean hasRankedMoves() {
    return rays != null && rays.asSet().stream().anyMatch(ray -> ray.rank() != Ray.ANY_RANK);
  }

  public boolean takesEnPassant() {
    return takesEnPassant;
  }

  /** A pawn whose pattern has no en passant rays uses all its captures for en passant. */
  public SquareSet enPassantCapturers(Board board, Square passed) {
    return takesEnPassant() ? sources(enPassantUse(), board, passed) : SquareSet.of();
  }

  private Use enPassantUse() {
    return hasEnPassantRays ? Use.EN_PASSANT : Use.CAPTURE;
  }

  private SquareSet sources(Use use, Board board, Square target) {
    ReachTable table = reach(use);
    if (!area.contains(target)) {
      return SquareSet.of();
    }
    SquareSet aimed =
        board
            .squares(piece)
            .intersection(table == null ? SquareSet.all() : table.sourcesOf(target));
    return aimed.isEmpty()
        ? aimed
        : aimed.filter(
            from ->
                (table == null ? attacks(board, from) : table.from(from, board)).contains(target));
  }

  /** Returns whether a move is allowed only as a first move. Assumed true without a pattern. */
  public boolean isFirstMoveOnly(Board board, Square from, Square to) {
    return laterMoves == null || !laterMoves.get().from(from, board).contains(to);
  }

  /** Returns a table of bitboards, or null unless this is a pattern on a board of up to 8×8. */
  public @Nullable AttackTable table(Use use) {
    return reach(use) instanceof AttackTable table ? table : null;
  }

  /** Returns a table for the rules' board, or null if the movement is not a pattern. */
  @SuppressWarnings("EnumOrdinal") // An EnumMap could not be filled by racing threads.
  public @Nullable ReachTable reach(Use use) {
    ReachTable table = tables[use.ordinal()];
    if (table == null && rays != null) {
      table = rays.table(use == Use.MOVE && rays.capturesAsItMoves() ? Use.CAPTURE : use, layout);
      tables[use.ordinal()] = table;
    }
    return table;
  }
}
