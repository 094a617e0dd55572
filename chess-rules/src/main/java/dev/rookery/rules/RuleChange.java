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
 * A difference from the usual rules: a variant, a problem's condition or a piece's special power.
 * Add it with {@link RuleSet#with(RuleChange)}.
 *
 * <p>A change implements any of its stages, the nested interfaces from {@link Paralysis} on. They
 * run in the order in which they stand here, and changes within a stage in the order added. A move
 * is <em>safe</em> if, after the effects and tallies, its mover has lost no royal piece and is not
 * in check.
 *
 * <p>A change must be immutable and equal by value, as a record is.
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
  /** Returns the name, as a PGN {@code Variant} tag has it. By default it is that of the class. */
  default String name() {
    return getClass().isAnonymousClass() || getClass().isSynthetic()
        ? "Unnamed"
        : getClass().getSimpleName();
  }

  /** Returns the parts that it adds to a position. */
  default Set<Part<?>> parts() {
    return Set.of();
  }

  /**
   * Returns the rules that it is being added to, with the start, the roles and any other changes
   * that it needs. It answers for those changes: their names, material and symmetries are not asked
   * for.
   *
   * @throws IllegalArgumentException with the reason, if it cannot be added to these rules
   */
  default RuleSet prepare(RuleSet rules) {
    return rules;
  }

  /**
   * Returns why it makes no sense among these rules, if it does not. This is asked of every rule
   * set that has the change, so the order of adding does not matter.
   */
  default Optional<String> conflict(RuleSet rules) {
    return Optional.empty();
  }

  /** Returns what it finds wrong with a position that is otherwise valid. */
  default List<Violation> validate(RuleSet rules, Position position) {
    return List.of();
  }

  /**
   * Returns whether a side could not win by any series of moves. Material is insufficient only if
   * every change says so, and by default none does.
   */
  default boolean hasInsufficientMaterial(RuleSet rules, Position position, Color side) {
    return false;
  }

  /**
   * Returns whether it plays alike on a board that is turned or mirrored so, with or without the
   * colours swapped. The law kit tests what is claimed. By default nothing is, and {@link
   * Symmetric} claims all.
   */
  default boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
    return false;
  }

  /**
   * Marks a change that treats every square and both sides alike, and so {@link #keeps} every
   * symmetry.
   */
  interface Symmetric extends RuleChange {
    @Override
    default boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
      return true;
    }
  }

  /** Says which pieces can neither move nor give check. */
  interface Paralysis extends RuleChange {
    /** Returns the paralysed pieces of both sides. A paralysed rook may still be castled with. */
    SquareSet paralysed(RuleSet rules, Position position);
  }

  /**
   * Lets pieces enter from the mover's {@linkplain Part#POCKETS pocket}, which a drop takes them
   * out of. Where several changes have this stage, a square must be allowed by all.
   */
  interface Drops extends RuleChange {
    /**
     * Returns where the side to move may drop a type that it holds. Occupied squares are left out
     * afterwards, as are those on which a pawn cannot stand, or would promote.
     */
    SquareSet dropSquares(RuleSet rules, Position position, PieceType type);
  }

  /**
   * Lets a piece change places with one of its own side. The {@link Move} goes to that friend's
   * square. No piece promotes in this way, or goes where it could not be dropped.
   */
  interface Swap extends RuleChange {
    /**
     * Returns the friends that the piece on a square, of the side to move, may change places with.
     */
    SquareSet partners(RuleSet rules, Position position, Square from);
  }

  /**
   * Makes {@link Move#PASS} a move. Like any other it must be safe and is shown to the tallies and
   * the filters, but it has no effects and no placement. Its squares mean nothing.
   */
  interface Passing extends RuleChange {
    /** Returns whether the side to move may pass. It is enough that one change says so. */
    boolean mayPass(RuleSet rules, Position position);
  }

  /**
   * Says whether a piece may take one that it attacks, and where it then stands. Check, mate and
   * promotion follow from the answer. The {@link Move} still names the square attacked.
   */
  interface Capture extends RuleChange {
    /**
     * Returns where the capturer ends, or nothing to forbid the capture. So does a square that is
     * off the board, or holds a third piece.
     *
     * @param landing where it would end but for this change
     */
    Optional<Square> landing(
        RuleSet rules, Board board, Square from, Square victim, Square landing);

    /**
     * Returns the words that end the refusal of a capture that it forbids, such as "it is iron".
     */
    default String whyForbidden() {
      return name() + " does not allow it";
    }
  }

  /**
   * Says what else a move does to the board. Castling rights and promoted marks are trimmed to fit
   * afterwards. A side that is left with none of its royal pieces has lost.
   */
  interface Effect extends RuleChange {
    /** Returns the new board, given that of {@link Ply#after}: the move and the earlier effects. */
    Board affect(Ply ply);
  }

  /** An effect that follows only a capture, which lets every other move take the fast path. */
  interface CaptureEffect extends Effect {}

  /**
   * Lets a move also put a piece or an obstacle on the board, as its {@link Move#placement}. The
   * move must be safe both without the placement and with it. A rule set can have only one change
   * with this stage.
   */
  interface Placing extends RuleChange {
    /** Returns the choices for a ply whose {@link Ply#after} shows the move and its effects. */
    Placements placements(Ply ply);
  }

  /**
   * A placing whose choices are the same for every move, which lets the rules count them faster.
   */
  interface UniformPlacing extends Placing {
    /** Returns the choices for any move in a position. */
    Placements placements(Position position);

    @Override
    default Placements placements(Ply ply) {
      return placements(ply.before());
    }
  }

  /** Says which of the usual attackers of a royal piece give check. */
  interface Check extends RuleChange {
    /** Returns those of the attackers that count. The royal piece may be either side's. */
    SquareSet checkers(RuleSet rules, Position position, Square royal, SquareSet attackers);
  }

  /** Says how a move changes the {@linkplain #parts parts}. */
  interface Tally extends RuleChange {
    /**
     * Returns {@link Ply#after} with its parts brought up to date, and the same board and turn. It
     * may also set the clock, and give castling rights to pieces that a drop or an effect has
     * placed. The rules throw {@link IllegalStateException} if the board or the turn has changed.
     */
    Position tally(Ply ply);
  }

  /** Says which of the safe moves remain. */
  interface Filter extends RuleChange {
    /** Passes every move. This and the next three are applied to all moves at once, by masks. */
    Predicate<Ply> ANY = ply -> true;

    /** Passes the captures. */
    Predicate<Ply> CAPTURES = Ply::isCapture;

    /** Passes the drops. */
    Predicate<Ply> DROPS = ply -> ply.move().dropped().isPresent();

    /** Passes the moves that give no check. */
    Predicate<Ply> NO_CHECKS = ply -> !ply.givesCheck();

    /** Returns the test that a move must pass in this position. */
    Predicate<Ply> allowed(Turn turn);

    /** Returns why a move that failed the test is refused. */
    default Violation refusal(Ply ply) {
      return Violation.of(
          Reason.of("not-allowed"), name() + " does not allow this move", List.of());
    }
  }

  /**
   * Says whether the game is over. The first change to say so decides, and then no move is legal.
   */
  interface Ending extends RuleChange {
    /** Returns how the game has ended for the side to move, if it has. */
    Optional<Outcome> outcome(Turn turn);
  }

  /**
   * Says what it means when a position stands again and again. This ending needs the history, so
   * only {@link Game#outcome} shows it, and it does not take away the legal moves.
   */
  interface Repetition extends RuleChange {
    /** Returns how many times a position must have stood before the change is asked. */
    int times();

    /**
     * Returns how the game has ended for the side to move, or nothing to leave that to the draws by
     * repetition.
     *
     * @param alwaysChecking the sides that have given check with every move of the repetition
     */
    Optional<Outcome> repeated(Position position, Set<Color> alwaysChecking);
  }
}
