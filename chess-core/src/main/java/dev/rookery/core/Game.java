package dev.rookery.core;

import static com.google.common.base.Preconditions.checkState;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A position with the history that led to it, under one set of rules.
 *
 * <p>Games are immutable. {@link #play} and {@link #undo} take constant time and return games that
 * share their history with this one, so branching is cheap. A game whose {@link #outcome} is a draw
 * still accepts legal moves, because recorded games often continue. Games are equal when their
 * starting positions and moves are, and their rules {@linkplain Rules#playsLike play alike}.
 *
 * <pre>{@code
 * Game game = Game.of(RuleSet.standard()).play(Move.of(Square.E2, Square.E4));
 * game.legalMoves().size(); // => 20
 * game.undo().plies(); // => 0
 * }</pre>
 */
public final class Game {
  private final Rules rules;
  private final Position start;
  private final Position position;
  private final @Nullable Game previous;
  private final @Nullable Move lastMove;
  private final int plies;
  private final int movesHash;

  // Threads may race to fill these two caches, because neither affects a result.
  private @Nullable RecentBoards recentBoards;
  private @Nullable WeakReference<Game> knownEqual;

  private Game(Rules rules, @Nullable Game previous, @Nullable Move lastMove, Position position) {
    this.rules = rules;
    this.previous = previous;
    this.lastMove = lastMove;
    this.position = position;
    this.start = previous == null ? position : previous.start;
    this.plies = previous == null ? 0 : previous.plies + 1;
    this.movesHash = previous == null ? 0 : 31 * previous.movesHash + Objects.hashCode(lastMove);
  }

  /** Returns a game at the rules' initial position. */
  public static Game of(Rules rules) {
    return of(rules, rules.initialPosition());
  }

  /**
   * Returns a game that starts from any valid position, {@linkplain Rules#normalize normalized}.
   *
   * @throws InvalidPositionException listing everything wrong with the position
   */
  public static Game of(Rules rules, Position start) {
    ImmutableList<Violation> violations = rules.validate(start);
    if (!violations.isEmpty()) {
      throw new InvalidPositionException(violations);
    }
    return new Game(rules, /* previous= */ null, /* lastMove= */ null, rules.normalize(start));
  }

  /**
   * Returns the game that has the given start and moves. A pass is played as by {@link #pass}.
   *
   * @throws IllegalArgumentException if the start is not valid or a move is not legal
   */
  public static Game of(Rules rules, Position start, Iterable<Move> moves) {
    Game game = of(rules, start);
    for (Move move : moves) {
      game = move.isPass() ? game.pass() : game.play(move);
    }
    return game;
  }

  /**
   * Returns the game after one more move.
   *
   * @throws IllegalMoveException if the move is not legal
   */
  public Game play(Move move) {
    return new Game(rules, this, move, rules.play(position, move));
  }

  /**
   * Returns the game after a null move, which the history shows as {@link Move#PASS}.
   *
   * @throws IllegalMoveException if the side to move is in check, or has no move
   */
  public Game pass() {
    return new Game(rules, this, Move.PASS, rules.pass(position));
  }

  /**
   * Returns the game as it was before the last move.
   *
   * @throws IllegalStateException if no move has been played
   */
  public Game undo() {
    checkState(previous != null, "there is no move to undo");
    return previous;
  }

  /** Returns the rules of this game. */
  public Rules rules() {
    return rules;
  }

  /** Returns the starting position. */
  @JsonProperty
  public Position start() {
    return start;
  }

  /** Returns the current position. */
  public Position position() {
    return position;
  }

  /** Returns the number of moves played, counting each side's separately. */
  public int plies() {
    return plies;
  }

  /** Returns the move just played, if any has been. */
  public Optional<Move> lastMove() {
    return Optional.ofNullable(lastMove);
  }

  /** Returns the moves played, from first to last. This takes linear time. */
  @JsonProperty
  public ImmutableList<Move> moves() {
    return prefixes().stream().flatMap(game -> game.lastMove().stream()).collect(toImmutableList());
  }

  /** Returns the ply just played, if any has been. */
  public Optional<Ply> lastPly() {
    // The rules have no ply for a null move, which is not legal.
    return lastMove()
        .map(
            move ->
                move.isPass()
                    ? new PlayedPly(rules, undo().position, move)
                    : rules.ply(undo().position, move));
  }

  /** Returns the plies played, from first to last. This takes linear time. */
  public List<Ply> history() {
    return prefixes().stream().flatMap(game -> game.lastPly().stream()).collect(toImmutableList());
  }

  /** Returns every position from the start to the current one. This takes linear time. */
  public ImmutableList<Position> positions() {
    return prefixes().stream().map(Game::position).collect(toImmutableList());
  }

  /**
   * Returns both sides' captured pieces, in order of capture. A promoted pawn counts as the piece
   * that it became. This takes linear time.
   */
  public ImmutableList<Piece> captured() {
    ImmutableList.Builder<Piece> captured = ImmutableList.builder();
    for (Game game : prefixes()) {
      if (game.lastMove != null && !game.lastMove.isPass()) {
        captured.addAll(rules.capturedBy(game.undo().position, game.lastMove));
      }
    }
    return captured.build();
  }

  /** Returns this game after each of its moves, from the start on. */
  private List<Game> prefixes() {
    Game[] games = new Game[plies + 1];
    for (Game game = this; game != null; game = game.previous) {
      games[game.plies] = game;
    }
    return Arrays.asList(games);
  }

  /** Returns the legal moves in the current position. */
  public List<Move> legalMoves() {
    return rules.legalMoves(position);
  }

  /** Returns the squares on which the side to move may drop the given type from its pocket. */
  public SquareSet dropSquares(PieceType type) {
    Stream<Move> drops =
        legalMoves().stream().filter(move -> move.dropped().equals(Optional.of(type)));
    return SquareSet.copyOf(drops.map(Move::to).toList());
  }

  /** Returns whether the side to move is in check. */
  @JsonIgnore
  public boolean isCheck() {
    return rules.isCheck(position);
  }

  /** Returns how the game has ended, if it has. */
  public Optional<Outcome> outcome() {
    return rules.outcome(this);
  }

  /** Returns the draws that may be claimed in the current position. */
  public ImmutableSet<Claim> claims() {
    return rules.claims(this);
  }

  /**
   * Returns whether the current position has occurred at least the given number of times, including
   * now. Positions are compared by {@link Rules#repetitionKey}.
   */
  public boolean isRepeated(int times) {
    int seen = 1;
    int oldest = (int) Math.max(0, (long) plies - rules.repetitionWindow(position));
    Game earlier = previous;
    while (earlier != null && earlier.plies >= oldest && seen < times) {
      // Scan the latest plies directly, so that a search that branches there builds no index.
      if (plies - earlier.plies > RecentBoards.SPACING
          && earlier.plies > 0
          && earlier.plies % RecentBoards.SPACING == 0) {
        seen += earlier.recentBoards().count(position.board(), this::repeats, oldest, times - seen);
        earlier = earlier.recentBoards().before;
      } else {
        seen += repeats(earlier) ? 1 : 0;
        earlier = earlier.previous;
      }
    }
    return seen >= times;
  }

  /** Comparing boards first avoids building a key for almost every position. */
  private boolean repeats(Game earlier) {
    return earlier.position.board().equals(position.board())
        && rules.repetitionKey(earlier.position).equals(rules.repetitionKey(position));
  }

  private RecentBoards recentBoards() {
    RecentBoards known = recentBoards;
    if (known == null) {
      known = new RecentBoards(this);
      recentBoards = known;
    }
    return known;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Game that
        && plies == that.plies
        && movesHash == that.movesHash
        && rules.playsLike(that.rules)
        && start.equals(that.start)
        && hasSameMoves(that);
  }

  /** Compares moves backwards, stopping at shared history or at games already known to be equal. */
  @SuppressWarnings("ReferenceEquality")
  private boolean hasSameMoves(Game other) {
    Game theirs = other;
    for (Game ours = this; ours != theirs && ours.previous != null; ours = ours.previous) {
      WeakReference<Game> twin = ours.knownEqual;
      if (twin != null && twin.get() == theirs) {
        break;
      } else if (!Objects.equals(ours.lastMove, theirs.lastMove)) {
        return false;
      }
      theirs = theirs.undo();
    }
    if (this != other) {
      knownEqual = new WeakReference<>(other);
    }
    return true;
  }

  @Override
  public int hashCode() {
    return 31 * position.hashCode() + plies;
  }

  /** Returns the starting FEN and the moves. */
  @Override
  public String toString() {
    return start + " " + moves();
  }
}
