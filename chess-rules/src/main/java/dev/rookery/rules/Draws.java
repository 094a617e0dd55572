package dev.rookery.rules;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.Claim;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.definition.Pieces;
import dev.rookery.rules.internal.setup.DrawRule;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** The endings that do not depend on the legal moves: material, the move rule and repetition. */
record Draws(Setup setup, Stages stages, Pieces pieces) {
  /** On a narrower board, the edges make mate possible with less material. */
  private static final int NARROWEST_BOARD = 3;

  Optional<Outcome> byMoveRule(Position position) {
    int moves = setup.moveRule().automatic();
    boolean isFide = moves == DrawRule.FIDE_MOVES.automatic();
    return clockHasReached(position, moves)
        ? Optional.of(isFide ? Outcome.SEVENTY_FIVE_MOVES : Outcome.draw("move-rule"))
        : Optional.empty();
  }

  Optional<Outcome> byRepetition(Game game) {
    return decidedByAChange(game).or(() -> drawnByRepetition(game));
  }

  private Optional<Outcome> decidedByAChange(Game game) {
    return stages.repetitions.stream()
        .filter(change -> game.isRepeated(change.times()))
        .map(change -> change.repeated(game.position(), alwaysChecking(game, change.times())))
        .flatMap(Optional::stream)
        .findFirst();
  }

  /** Returns the sides that have given check with every move since the first of the repetitions. */
  private Set<Color> alwaysChecking(Game game, int times) {
    Set<Color> sides = EnumSet.allOf(Color.class);
    Object key = stages.rules.repetitionKey(game.position());
    Game earlier = game;
    for (int seen = 1; seen < times; ) {
      if (!earlier.isCheck()) {
        sides.remove(earlier.position().turn().opposite());
      }
      earlier = earlier.undo();
      seen += stages.rules.repetitionKey(earlier.position()).equals(key) ? 1 : 0;
    }
    return Sets.immutableEnumSet(sides);
  }

  private Optional<Outcome> drawnByRepetition(Game game) {
    int times = setup.repetitionRule().automatic();
    boolean isFide = times == DrawRule.FIDE_REPETITIONS.automatic();
    return times > 0 && game.isRepeated(times)
        ? Optional.of(isFide ? Outcome.FIVEFOLD_REPETITION : Outcome.draw("repetition"))
        : Optional.empty();
  }

  ImmutableSet<Claim> claims(Game game) {
    if (decidedByAChange(game).isPresent()) {
      return ImmutableSet.of();
    }
    ImmutableSet.Builder<Claim> claims = ImmutableSet.builder();
    int times = setup.repetitionRule().claim();
    if (times > 0 && game.isRepeated(times)) {
      boolean isFide = times == DrawRule.FIDE_REPETITIONS.claim();
      claims.add(isFide ? Claim.THREEFOLD_REPETITION : Claim.of("repetition"));
    }
    int moves = setup.moveRule().claim();
    if (clockHasReached(game.position(), moves)) {
      claims.add(moves == DrawRule.FIDE_MOVES.claim() ? Claim.FIFTY_MOVES : Claim.of("move-rule"));
    }
    return claims.build();
  }

  private static boolean clockHasReached(Position position, int moves) {
    return moves > 0 && position.halfmoveClock() / 2 >= moves;
  }

  /** Returns whether a position can recur after a capture or a pawn's move. */
  boolean isEveryMoveReversible() {
    return stages.hasDrops()
        || stages.hasEffects()
        || stages.hasPlacements()
        || stages.kinds.contains(RuleChange.Swap.class)
        || pieces.movements().stream().anyMatch(piece -> piece.isPawn() && !piece.isStandard());
  }

  boolean hasInsufficientMaterial(Position position, Color side) {
    Board board = position.board();
    if (!board.obstacles().isEmpty()) {
      return false;
    } else if (!setup.userChanges().isEmpty()) {
      return setup.userChanges().stream()
          .allMatch(change -> change.hasInsufficientMaterial(stages.rules, position, side));
    }
    return cannotMateWithStandardPieces(board, side)
        && board.occupied().stream().allMatch(square -> pieces.on(board, square).isStandard())
        && board.squares(KING).size() == 2
        && setup.hasOnlyRoyalKings()
        && Math.min(setup.size().files(), setup.size().ranks()) >= NARROWEST_BOARD;
  }

  private static boolean cannotMateWithStandardPieces(Board board, Color side) {
    SquareSet own = board.squares(side).difference(board.squares(KING));
    SquareSet enemies = board.squares(side.opposite()).difference(board.squares(KING));
    if (own.isEmpty()) {
      return true;
    } else if (own.size() == 1 && board.squares(KNIGHT).containsAll(own)) {
      // A lone knight needs an enemy to hem in its king, and a queen there would take the knight.
      return board.squares(QUEEN).containsAll(enemies);
    }
    // Bishops of one colour need an enemy on the other colour that cannot step into the check.
    SquareSet bishops = board.squares(BISHOP);
    return board.squares(KNIGHT).union(board.squares(PAWN)).isEmpty()
        && bishops.containsAll(own)
        && bishops.stream().allMatch(bishop -> bishop.isLight() == own.first().isLight());
  }
}
