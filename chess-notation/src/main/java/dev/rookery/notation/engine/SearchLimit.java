package dev.rookery.notation.engine;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.Uci;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.immutables.value.Value;

/**
 * The limits of a search. The search ends when it reaches any of them. With no limits, it runs
 * until it is {@linkplain UciEngine#stop stopped}.
 */
@Value.Immutable
public abstract class SearchLimit {
  SearchLimit() {}

  /** Returns the settings for a search that runs until it is stopped. */
  public static SearchLimit none() {
    return ImmutableSearchLimit.builder().build();
  }

  /** Returns the depth in plies. */
  public abstract OptionalInt depth();

  /** Returns the time. */
  public abstract Optional<Duration> time();

  /** Returns the number of nodes. */
  public abstract OptionalLong nodes();

  /** Returns how many of the best lines are wanted. By default the engine's option decides. */
  public abstract OptionalInt lines();

  /** Returns this limit with a depth, of at least 1. */
  public abstract SearchLimit withDepth(int plies);

  /** Returns this limit with a time, from a millisecond to a year. */
  public abstract SearchLimit withTime(Duration time);

  /** Returns this limit with a number of nodes, of at least 1. */
  public abstract SearchLimit withNodes(long nodes);

  /** Returns this limit asking for the given number of best lines. */
  public abstract SearchLimit withLines(int lines);

  /**
   * Returns this limit with one side's remaining time and its increment per move. The engine then
   * decides how long to think.
   *
   * @throws IllegalArgumentException if either is negative, or over a year
   */
  public final SearchLimit withClock(Color side, Duration left, Duration increment) {
    checkArgument(
        Stream.of(left, increment).allMatch(time -> !time.isNegative() && time.toDays() <= 365),
        "a clock shows from nothing to a year");
    Map<Color, Clock> changed = new EnumMap<>(Color.class);
    changed.putAll(clocks());
    changed.put(side, new Clock(left, increment));
    return ImmutableSearchLimit.copyOf(this).withClocks(changed);
  }

  /** Returns this limit with the number of moves to the next time control, of at least 1. */
  public abstract SearchLimit withMovesToGo(int moves);

  /** Returns this limit with the search restricted to the given first moves, if there are any. */
  public abstract SearchLimit withSearchMoves(Iterable<? extends Move> moves);

  record Clock(Duration left, Duration increment) {}

  abstract ImmutableMap<Color, Clock> clocks();

  abstract OptionalInt movesToGo();

  abstract ImmutableList<Move> searchMoves();

  /** Returns the longest time that a side may think, if there is a time limit. */
  final Optional<Duration> maxTime(Color side) {
    return time().or(() -> Optional.ofNullable(clocks().get(side)).map(Clock::left));
  }

  @Value.Check
  final void check() {
    checkArgument(
        depth().orElse(1) >= 1
            && nodes().orElse(1) >= 1
            && lines().orElse(1) >= 1
            && movesToGo().orElse(1) >= 1,
        "a depth, and a number of nodes, lines or moves, is at least 1");
    checkArgument(
        time().stream()
            .allMatch(time -> time.toDays() <= 365 && !time.isNegative() && time.toMillis() >= 1),
        "a time limit must be between one millisecond and one year");
  }

  /** The moves come last, since engines read the rest of the line as moves. */
  final String toCommand(Game game) {
    checkArgument(
        clocks().isEmpty() || clocks().containsKey(game.position().turn()),
        "the side to move needs a clock too");
    StringBuilder limits = new StringBuilder();
    depth().ifPresent(plies -> limits.append(" depth ").append(plies));
    nodes().ifPresent(count -> limits.append(" nodes ").append(count));
    time().ifPresent(time -> limits.append(" movetime ").append(time.toMillis()));
    StringBuilder increments = new StringBuilder();
    for (Map.Entry<Color, Clock> clock : clocks().entrySet()) {
      String side = clock.getKey() == WHITE ? " w" : " b";
      // Some engines take a time of 0 to mean that there is no clock.
      limits.append(side).append("time ").append(Math.max(1, clock.getValue().left().toMillis()));
      increments.append(side).append("inc ").append(clock.getValue().increment().toMillis());
    }
    limits.append(increments);
    StringBuilder command = new StringBuilder("go").append(limits.isEmpty() ? " infinite" : limits);
    movesToGo().ifPresent(moves -> command.append(" movestogo ").append(moves));
    command.append(searchMoves().isEmpty() ? "" : " searchmoves");
    for (Move move : searchMoves()) {
      command.append(' ').append(forEngine(game, move));
    }
    return command.toString();
  }

  /**
   * Fairy-Stockfish knows a pass as the move of its king, or its first piece, to the same square.
   */
  private static String forEngine(Game game, Move move) {
    String text = Uci.formatLast(game.play(move)).orElseThrow();
    Board board = game.position().board();
    SquareSet own = board.squares(game.position().turn());
    SquareSet kings = own.intersection(board.squares(KING));
    return move.isPass() && !own.isEmpty()
        ? (kings.isEmpty() ? own : kings).first().toString().repeat(2)
        : text;
  }
}
