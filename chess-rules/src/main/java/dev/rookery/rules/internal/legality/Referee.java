package dev.rookery.rules.internal.legality;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.InvalidPositionException;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.Violation;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.Rays;
import dev.rookery.rules.internal.mechanics.Casualties;
import dev.rookery.rules.internal.mechanics.Checks;
import dev.rookery.rules.internal.mechanics.Drops;
import dev.rookery.rules.internal.mechanics.Mechanics;
import dev.rookery.rules.internal.mechanics.MoveCodes;
import dev.rookery.rules.internal.mechanics.Placements;
import dev.rookery.rules.internal.mechanics.Sides;
import dev.rookery.rules.internal.mechanics.Stages;
import dev.rookery.rules.internal.mechanics.Transition;
import dev.rookery.rules.internal.setup.Setup;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Answers a rule set's questions about moves, each by the fastest way that its pieces and changes
 * allow. Except to judge or play one move, a position must be {@linkplain #requirePlayable
 * playable}.
 */
public final class Referee {
  final Mechanics mechanics;
  final Legality legality;
  final Candidates.Source candidates;
  final OrdinaryMoves ordinary;
  private final Sides sides;
  private final Stages stages;
  private final MoveCodes codes;
  private final Checks checks;
  private final Placements placements;
  private final Transition transition;
  private final Safety safety;
  private final MoveGenerator generator;

  /** Whether a safe move may still be illegal, by a filter or because the game is over. */
  private final boolean narrowsSafeMoves;

  private final boolean hasTallies;

  /**
   * The function gives the rays of a movement that is a pattern. The rules are only handed to
   * changes.
   */
  public Referee(RuleSet rules, Setup setup, Function<Movement, Optional<Rays>> raysOf) {
    mechanics = Mechanics.of(rules, setup, raysOf);
    sides = mechanics.sides();
    stages = mechanics.stages();
    codes = mechanics.codes();
    checks = mechanics.checks();
    placements = mechanics.placements();
    Drops drops = new Drops(mechanics);
    transition = new Transition(mechanics);
    ordinary = new OrdinaryMoves(mechanics);
    safety = new Safety(mechanics, transition, ordinary);
    PossibleMoves possible = new PossibleMoves(mechanics, drops, transition);
    legality = new Legality(mechanics, possible, safety);
    generator = new MoveGenerator(mechanics, drops, transition, possible, safety);
    candidates = new Candidates.Source(sides, stages, transition, safety, generator);
    narrowsSafeMoves = stages.filters.length + stages.endings.length + stages.effects.length > 0;
    hasTallies = stages.tallies.length > 0;
  }

  public @Nullable PieceType typeOf(char letter) {
    return codes.typeOf(letter);
  }

  public ImmutableList<Violation> validate(Position position) {
    return new PositionValidator(mechanics, position).validate();
  }

  /** Returns the position, or throws if its pieces are not those that all else here assumes. */
  public Position requirePlayable(Position position) {
    if (!placements.isPlayable(position.board())) {
      throw new InvalidPositionException(validate(position));
    }
    return position;
  }

  /** Returns what the piece on a square attacks. It must have a movement. */
  public long attacks(Board board, Square from, Color color) {
    return sides.of(color).attacks(board, from.index());
  }

  /** Returns where the piece on a square may go if check is ignored. It must have a movement. */
  public long targets(Board board, Square from, Color color) {
    return sides.of(color).targets(board, from.index());
  }

  /** Returns one side's pieces that attack a square. They must all have movements. */
  public long attackers(Board board, Square target, Color color) {
    return !Bits.has(sides.of(color).area, target.index())
        ? 0
        : sides.of(color).attackers(board, target.index());
  }

  /** Returns the pieces that have no movement. */
  public long unknownPieces(Board board) {
    return placements.unknown(board);
  }

  public long checkers(Position position) {
    return checks.checkers(position, position.turn());
  }

  public int count(Position position) {
    if (!narrowsSafeMoves) {
      return generator.count(position);
    }
    Candidates turn = candidates.of(position);
    return turn.ending().isPresent() ? 0 : turn.count();
  }

  private MoveBuffer legal(Position position) {
    if (!narrowsSafeMoves) {
      return generator.list(position, null);
    }
    Candidates turn = candidates.of(position);
    return turn.ending().isPresent() ? new MoveBuffer(0) : turn.codes();
  }

  public List<Move> moves(Position position) {
    return MoveList.ofMoves(legal(position), codes);
  }

  public List<Ply> plies(Position position) {
    return plies(position, legal(position));
  }

  private List<Ply> plies(Position position, MoveBuffer moves) {
    return new MoveList<>(moves) {
      @Override
      Ply element(int move) {
        return new LegalPly(position, move);
      }
    };
  }

  /** Returns the legal plies, less some or all of those that give no check. */
  List<Ply> pliesThatMayCheck(Position position) {
    if (narrowsSafeMoves) {
      return plies(position);
    }
    return plies(position, generator.list(position, CheckCandidates.of(position, sides, stages)));
  }

  public List<Move> checkingMoves(Position position) {
    ImmutableList.Builder<Move> checking = ImmutableList.builder();
    for (Ply ply : pliesThatMayCheck(position)) {
      if (ply.givesCheck()) {
        checking.add(ply.move());
      }
    }
    return checking.build();
  }

  public boolean isLegal(Position position, Move move) {
    return ordinary.canJudge(position, move)
        ? OrdinaryMoves.isLegal(
            position.board(), position.turn(), move.from().index(), move.to().index())
        : isLegalByDefinition(position, move);
  }

  private boolean isLegalByDefinition(Position position, Move move) {
    return legality.whyIllegal(candidates.of(requirePlayable(position)), move) == null;
  }

  public Optional<Violation> whyIllegal(Position position, Move move) {
    Refusal refusal = legality.whyIllegal(candidates.of(position), move);
    if (refusal != null && refusal.reason().equals(Reason.UNREACHABLE)) {
      // A position forgets an en passant square that cannot be used, but the player wants to know.
      Position offered = position.withEnPassant(move.to());
      if (mechanics.enPassant().isCapture(offered, move.from().index(), move.to().index())) {
        refusal = Objects.requireNonNullElse(legality.whyNotSafe(offered, move), refusal);
      }
    }
    return Optional.ofNullable(refusal).map(Refusal::violation);
  }

  /** Returns the position after a move, or null if it is illegal. */
  public @Nullable Position tryPlay(Position position, Move move) {
    int from = move.from().index();
    int to = move.to().index();
    if (!ordinary.canJudge(position, move)) {
      return isLegalByDefinition(position, move) ? after(position, codes.encode(move)) : null;
    } else if (!OrdinaryMoves.isLegal(position.board(), position.turn(), from, to)) {
      return null;
    }
    return !hasTallies && ordinary.canMake(position, from, to)
        ? OrdinaryMoves.after(position, move.from(), move.to())
        : after(position, MoveCodes.plain(from, to));
  }

  private Position after(Position position, int move) {
    Position next = safety.after(position, move);
    return narrowsSafeMoves
            && next.enPassant().isPresent()
            && !hasLegalEnPassant(next)
            && !checks.dependOnEnPassant(next)
        ? next.withoutEnPassant()
        : next;
  }

  public boolean hasLegalEnPassant(Position position) {
    if (mechanics.enPassant().capturers(position) == 0) {
      return false;
    }
    if (stages.filters.length == 0) {
      return candidates.of(position).ending().isEmpty() && safety.hasSafeEnPassant(position);
    }
    for (Ply ply : plies(position)) {
      if (ply.isCapture() && ply.victim().get() != ply.move().to()) {
        return true;
      }
    }
    return false;
  }

  /** Returns the pieces that a legal move takes off the board: its victim, and then any others. */
  public ImmutableList<Piece> capturedBy(Position position, Move move) {
    int code = codes.encode(move);
    Ply ply = new LegalPly(position, code);
    return stages.effects.length == 0
        ? ply.captured().map(ImmutableList::of).orElse(ImmutableList.of())
        : Casualties.of(
            ply,
            transition.board(position, code),
            Square.ofIndex(transition.landing(position, code)));
  }

  /**
   * Returns the pieces that would give check to the side to move if one of its own were lifted off.
   */
  public long pinners(Position position, Square shield) {
    return checkers(position.withBoard(position.board().without(shield))) & ~checkers(position);
  }

  private final class LegalPly extends Transition.CodedPly {
    /** Threads may race to fill it, since a position has only final fields. */
    private @Nullable Position after;

    LegalPly(Position before, int move) {
      super(transition, before, move);
    }

    @Override
    public Position after() {
      Position known = after;
      if (known == null) {
        known = Referee.this.after(before(), code);
        after = known;
      }
      return known;
    }
  }
}
