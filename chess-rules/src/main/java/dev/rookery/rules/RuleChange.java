package dev.rookery.rules;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Part;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.core.Violation;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A change to the standard rules, such as a variant, a problem's condition or a piece's special
 * power. Add it with {@link RuleSet#with(RuleChange)}.
 *
 * <p>A rule change implements any number of <em>stages</em>, which are the nested interfaces from
 * {@link Paralysis} to {@link Repetition}. Stages run in the order in which they are declared.
 * Within a stage, changes run in the order in which they were added. A move is <em>safe</em> if,
 * after the effects and tallies, the mover has lost no royal piece and is not in check.
 *
 * <p>A rule change must be immutable and equal by value, like a record.
 *
 * <pre>{@code
 * record Hill(SquareSet top) implements RuleChange.Ending {
 *   public Optional<Outcome> outcome(Turn turn) {
 *     Position position = turn.position();
 *     SquareSet king = position.board().squares(Piece.of(position.turn().opposite(), PieceType.KING));
 *     return top.containsAll(king) ? Optional.of(Outcome.loss("hill")) : Optional.empty();
 *   }
 * }
 * }</pre>
 */
public interface RuleChange {
  /** Returns the name for the PGN {@code Variant} tag. The default is the class's simple name. */
  default String name() {
    return getClass().isAnonymousClass() || getClass().isSynthetic()
        ? "Unnamed"
        : getClass().getSimpleName();
  }

  /**
   * Returns whether other programs know this same variant by its {@link #name}, so that an engine's
   * own variant of that name may be used. The default is false.
   */
  default boolean hasWellKnownName() {
    return false;
  }

  /** Returns the parts that this change adds to a position. */
  default Set<Part<?>> parts() {
    return Set.of();
  }

  /**
   * Adapts the rules that this change is being added to. Override this method to set a starting
   * position or the roles of pieces, or to add other changes that this one needs. This change then
   * represents those others: their {@link #name}, {@link #hasInsufficientMaterial} and {@link
   * #keeps} are not used.
   *
   * @throws IllegalArgumentException if this change cannot be added; the message says why
   */
  default RuleSet prepare(RuleSet rules) {
    return rules;
  }

  /**
   * Returns why this change is incompatible with the given rules, or nothing if it is compatible.
   * It is called for every rule set that has this change, so the order of adding does not matter.
   */
  default Optional<String> conflict(RuleSet rules) {
    return Optional.empty();
  }

  /** Returns this change's objections to a position that is otherwise valid. */
  default List<Violation> validate(RuleSet rules, Position position) {
    return List.of();
  }

  /**
   * Returns whether a side cannot win by any series of moves. Material is insufficient only if
   * every change returns true. The default is false.
   */
  default boolean hasInsufficientMaterial(RuleSet rules, Position position, Color side) {
    return false;
  }

  /**
   * Returns whether this change behaves the same after the board is transformed by the symmetry,
   * and the colours are swapped if {@code swapsColors} is true. The law kit tests this claim. The
   * default is false; {@link Symmetric} always returns true.
   */
  default boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return false;
  }

  /** Marks a change that treats all squares and both sides alike. See {@link #keeps}. */
  interface Symmetric extends RuleChange {
    @Override
    default boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
      return true;
    }
  }

  /** Decides which pieces can neither move nor give check. */
  interface Paralysis extends RuleChange {
    /** Returns the paralysed pieces of both sides. A paralysed rook may still be castled with. */
    SquareSet paralysed(RuleSet rules, Position position);
  }

  /**
   * Lets the mover drop pieces from its {@linkplain Part#POCKETS pocket}. A drop removes the piece
   * from the pocket. If several changes have this stage, all must allow the square.
   */
  interface Drops extends RuleChange {
    /**
     * Returns where the side to move may drop a type that it holds. The rules then exclude occupied
     * squares, and squares on which a pawn cannot stand or would promote.
     */
    SquareSet dropSquares(RuleSet rules, Position position, PieceType type);
  }

  /**
   * Lets a piece swap places with a friendly piece, whose square is the target of the {@link Move}.
   * A swap never promotes, and never puts a piece where it could not be dropped.
   */
  interface Swap extends RuleChange {
    /** Returns the friendly pieces that the mover's piece on {@code from} may swap places with. */
    SquareSet partners(RuleSet rules, Position position, Square from);
  }

  /**
   * Allows {@link Move#PASS}. Like any move, a pass must be safe and goes through the tallies and
   * the filters, but it has no effects and no placement. Its squares have no meaning.
   */
  interface Passing extends RuleChange {
    /** Returns whether the side to move may pass. One change that allows it is enough. */
    boolean mayPass(RuleSet rules, Position position);
  }

  /**
   * Lets a piece capture a friendly piece that it attacks, unless that one is royal. Where the same
   * move could castle or be a {@link Swap}, it does that instead.
   */
  interface SelfCapture extends RuleChange {
    /** Returns whether the piece on {@code from} may capture the one on {@code friend}. */
    boolean mayCapture(RuleSet rules, Board board, Square from, Square friend);
  }

  /**
   * Lets a move capture enemy pieces away from its target square. A move with any victim is a
   * capture in every respect, and a side is in check if a possible enemy move would have its royal
   * piece among its victims. Castling, a swap, a drop and a pass never have victims.
   */
  interface Victims extends RuleChange {
    /**
     * Returns the further enemy pieces that a move captures, given the board before it. The rules
     * ignore any other squares, and the pieces that a {@link Capture} stage forbids it to capture.
     * The piece on {@code from} may belong to either side.
     */
    SquareSet victims(RuleSet rules, Board board, Square from, Square to);
  }

  /**
   * Decides whether a piece may capture a piece that it attacks, and where it lands. Check, mate
   * and promotion take the result into account. The {@link Move} still targets the attacked square.
   */
  interface Capture extends RuleChange {
    /**
     * Returns where the capturing piece lands, or nothing to forbid the capture. Returning a square
     * that is off the board or holds a third piece also forbids it.
     *
     * @param landing where the piece would land without this change
     */
    Optional<Square> landing(
        RuleSet rules, Board board, Square from, Square victim, Square landing);

    /** Returns the end of the error message for a forbidden capture, such as "it is iron". */
    default String whyForbidden() {
      return name() + " does not allow it";
    }
  }

  /**
   * Makes further changes to the board after a move. The rules then remove castling rights and
   * promoted marks that no longer apply. A side that is left with no royal piece has lost. What an
   * effect removes gives no check and is no capture in SAN: for that, use {@link Victims}.
   */
  interface Effect extends RuleChange {
    /** Returns the new board. {@link Ply#after} reflects the move and the earlier effects. */
    Board affect(Ply ply);
  }

  /** An effect that runs only after captures, so that other moves can take the fast path. */
  interface CaptureEffect extends Effect {}

  /**
   * Lets a move also put a piece or an obstacle on the board, as its {@link Move#placement}. The
   * move must be safe both without the placement and with it. A rule set can have only one change
   * with this stage.
   */
  interface Placing extends RuleChange {
    /** Returns the choices for a ply whose {@link Ply#after} reflects the move and its effects. */
    Placements placements(Ply ply);
  }

  /** A {@link Placing} with the same choices for every move, which the rules can count faster. */
  interface UniformPlacing extends Placing {
    /** Returns the choices for any move in a position. */
    Placements placements(Position position);

    @Override
    default Placements placements(Ply ply) {
      return placements(ply.before());
    }
  }

  /** Decides which attackers of a royal piece give check. */
  interface Check extends RuleChange {
    /**
     * Returns the attackers that give check, of which there may be none to begin with. The royal
     * piece may belong to either side. If the result has any other square, the rules throw {@link
     * IllegalStateException}: a new way to give check is a {@link Victims} stage.
     */
    SquareSet checkers(RuleSet rules, Position position, Square royal, SquareSet attackers);
  }

  /** Updates the {@linkplain #parts parts} after a move. */
  interface Tally extends RuleChange {
    /**
     * Returns {@link Ply#after} with its parts updated. A tally may also set the clock, and give
     * castling rights to pieces that a drop or an effect has placed. It must not change the board
     * or the side to move, or the rules throw {@link IllegalStateException}.
     */
    Position tally(Ply ply);
  }

  /** Decides which of the safe moves are allowed. */
  interface Filter extends RuleChange {
    /** Allows every move. These four constants are fast: masks apply them to all moves at once. */
    Predicate<Ply> ANY = ply -> true;

    /** Allows only captures. */
    Predicate<Ply> CAPTURES = Ply::isCapture;

    /** Allows only drops. */
    Predicate<Ply> DROPS = ply -> ply.move().dropped().isPresent();

    /** Allows only moves that do not give check. */
    Predicate<Ply> NO_CHECKS = ply -> !ply.givesCheck();

    /** Returns the test that a move must pass in this position. */
    Predicate<Ply> allowed(Turn turn);

    /** Returns why a move that failed the test is illegal. */
    default Violation refusal(Ply ply) {
      return Violation.of(
          Reason.of("not-allowed"), name() + " does not allow this move", List.of());
    }
  }

  /** Decides whether the game is over. The first outcome found wins, and then no move is legal. */
  interface Ending extends RuleChange {
    /** Returns how the game has ended for the side to move, if it has. */
    Optional<Outcome> outcome(Turn turn);
  }

  /**
   * Decides the outcome of a repeated position. This needs the history, so only {@link
   * Game#outcome} reports it, and the position keeps its legal moves.
   */
  interface Repetition extends RuleChange {
    /** Returns how many times a position must occur before {@link #repeated} is called. */
    int times();

    /**
     * Returns how the game has ended for the side to move, or nothing to apply the rule set's own
     * draws by repetition.
     *
     * @param alwaysChecking the sides that have given check with every move of the repetition
     */
    Optional<Outcome> repeated(Position position, Set<Color> alwaysChecking);
  }
}
