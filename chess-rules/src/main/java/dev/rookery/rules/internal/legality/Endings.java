package dev.rookery.rules.internal.legality;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.Claim;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.rules.internal.mechanics.Fairy;
import dev.rookery.rules.internal.mechanics.Material;
import dev.rookery.rules.internal.mechanics.Side;
import dev.rookery.rules.internal.mechanics.Sides;
import dev.rookery.rules.internal.mechanics.Stages;
import dev.rookery.rules.internal.setup.DrawRule;
import dev.rookery.rules.internal.setup.Setup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The one place that decides mate, and every other way in which a game ends. */
public final class Endings {
  private final Referee referee;
  private final Setup setup;
  private final Sides sides;
  private final Stages stages;

  public Endings(Referee referee) {
    this.referee = referee;
    this.setup = referee.mechanics.setup();
    this.sides = referee.mechanics.sides();
    this.stages = referee.mechanics.stages();
  }

  /** Returns a change's ending, or else mate. No other outcome has a winner. */
  public Optional<Outcome> endingOrMate(Position position) {
    Candidates turn = referee.candidates.of(position);
    Optional<Outcome> ending = turn.ending();
    return ending.isEmpty() && referee.checkers(position) != 0 && !turn.hasEvasion()
        ? Optional.of(Outcome.CHECKMATE)
        : ending;
  }

  public Optional<Outcome> outcome(Position position) {
    Optional<Outcome> decided = endingOrMate(position);
    int moves = setup.moveRule().automatic();
    if (decided.isPresent()) {
      return decided;
    } else if (hasInsufficientMaterial(position, WHITE)
        && hasInsufficientMaterial(position, BLACK)) {
      return Optional.of(Outcome.INSUFFICIENT_MATERIAL);
    } else if (referee.count(position) == 0) {
      return Optional.of(Outcome.STALEMATE);
    } else if (hasGoneOnFor(position, moves)) {
      return Optional.of(
          moves == DrawRule.FIDE_MOVES.automatic()
              ? Outcome.SEVENTY_FIVE_MOVES
              : Outcome.draw("move-rule"));
    }
    return Optional.empty();
  }

  public Optional<Outcome> outcome(Game game) {
    Optional<Outcome> outcome = outcome(game.position());
    int times = setup.repetitionRule().automatic();
    if (outcome.isPresent() || !isRepeated(game, times)) {
      return outcome;
    }
    return Optional.of(
        times == DrawRule.FIDE_REPETITIONS.automatic()
            ? Outcome.FIVEFOLD_REPETITION
            : Outcome.draw("repetition"));
  }

  public ImmutableSet<Claim> claims(Game game) {
    List<Claim> claims = new ArrayList<>();
    int times = setup.repetitionRule().claim();
    int moves = setup.moveRule().claim();
    if (isRepeated(game, times)) {
      claims.add(
          times == DrawRule.FIDE_REPETITIONS.claim()
              ? Claim.THREEFOLD_REPETITION
              : Claim.of("repetition"));
    }
    if (hasGoneOnFor(game.position(), moves)) {
      claims.add(moves == DrawRule.FIDE_MOVES.claim() ? Claim.FIFTY_MOVES : Claim.of("move-rule"));
    }
    return claims.isEmpty() || referee.count(game.position()) == 0
        ? ImmutableSet.of()
        : ImmutableSet.copyOf(claims);
  }

  private static boolean isRepeated(Game game, int times) {
    return times > 0 && game.isRepeated(times);
  }

  private static boolean hasGoneOnFor(Position position, int moves) {
    return moves > 0 && position.halfmoveClock() / 2 >= moves;
  }

  /** Returns whether a position can recur after a capture or a pawn's move. */
  public boolean isEveryMoveReversible() {
    return stages.drops.length + stages.effects.length > 0
        || hasFairyPawn(sides.white())
        || hasFairyPawn(sides.black());
  }

  private static boolean hasFairyPawn(Side side) {
    for (Fairy fairy : side.fairies) {
      if (fairy.isPawn) {
        return true;
      }
    }
    return false;
  }

  public boolean hasInsufficientMaterial(Position position, Color side) {
    if (setup.variants().isEmpty()) {
      Board board = position.board();
      return sides.haveUsualKings()
          && Long.bitCount(board.kingBits()) == 2
          && sides.isOrthodox(board)
          && Material.isInsufficient(board, side)
          && Math.min(setup.size().files(), setup.size().ranks()) >= Material.NARROWEST_BOARD;
    }
    return setup.variants().stream()
        .allMatch(change -> change.hasInsufficientMaterial(stages.rules, position, side));
  }

  /** Returns the legal moves after which their mover has won. */
  public List<Move> winningMoves(Position position) {
    // Without an ending or an effect only mate wins, and so only a check can.
    boolean onlyMateWins = stages.endings.length + stages.effects.length == 0;
    List<Move> winning = new ArrayList<>();
    for (Ply ply : onlyMateWins ? referee.pliesThatMayCheck(position) : referee.plies(position)) {
      if (winner(ply.after()).orElse(null) == position.turn()) {
        winning.add(ply.move());
      }
    }
    return Collections.unmodifiableList(winning);
  }

  public Optional<Color> winner(Position position) {
    Optional<Outcome> outcome = endingOrMate(position);
    return outcome.isEmpty() ? Optional.empty() : outcome.get().winner(position);
  }
}
