package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import dev.rookery.core.Board;
import dev.rookery.core.LazyPosition;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import java.util.List;
import java.util.function.Predicate;

/**
 * A condition on a game's tags and main line. Filters are immutable and thread-safe. {@link
 * PgnReader#select} applies one while reading, which is much faster than testing whole games.
 *
 * <pre>{@code
 * GameFilter strong = GameFilter.tag("WhiteElo>=2400").and(GameFilter.minPlies(1));
 * strong.test(PgnReader.parse(RuleSet.standard(), "[WhiteElo \"2500\"] 1. e4 *")); // => true
 * }</pre>
 */
public final class GameFilter implements Predicate<PgnGame> {
  final ImmutableSet<String> tagNames;

  /** The kinds of position to look for along the main line. */
  final ImmutableList<Predicate<LazyPosition>> targets;

  final boolean needsMoves;
  final Predicate<GameSelection> predicate;

  private GameFilter(
      Iterable<String> tagNames,
      Iterable<Predicate<LazyPosition>> targets,
      boolean needsMoves,
      Predicate<GameSelection> predicate) {
    this.tagNames = ImmutableSet.copyOf(tagNames);
    this.targets = ImmutableList.copyOf(targets);
    this.needsMoves = needsMoves;
    this.predicate = predicate;
  }

  /**
   * Keeps a game that has a tag whose value passes a test. The case of the name does not matter.
   * The test must be thread-safe.
   */
  public static GameFilter tag(String name, Predicate<String> test) {
    return new GameFilter(List.of(name), List.of(), false, game -> game.tagPasses(name, test));
  }

  /**
   * Keeps a game whose tag meets a condition: {@code ECO=C01} for an exact value, {@code
   * Opening~caro} for a substring, ignoring case, and {@code WhiteElo>=2400} or {@code
   * Date<=2024.06.01} for a number or a date. A partly unknown date, such as {@code 2024.??.??},
   * meets a bound only if every day that it could stand for does.
   *
   * @throws IllegalArgumentException if the condition is malformed; the message gives an example
   */
  public static GameFilter tag(String condition) {
    return TagConditions.parse(condition);
  }

  /** Keeps a game whose {@code White} or {@code Black} tag contains a text, ignoring case. */
  public static GameFilter player(String text) {
    Predicate<String> test = TagConditions.containing(text);
    return tag("White", test).or(tag("Black", test));
  }

  /** Keeps a game whose main line has at least the given number of plies. */
  public static GameFilter minPlies(int plies) {
    checkArgument(plies >= 0, "expected a number of plies such as 40, not %s", plies);
    return new GameFilter(List.of(), List.of(), true, game -> game.plies() >= plies);
  }

  /** Keeps a game whose main line has at most the given number of plies. */
  public static GameFilter maxPlies(int plies) {
    checkArgument(plies >= 0, "expected a number of plies such as 40, not %s", plies);
    return new GameFilter(List.of(), List.of(), true, game -> game.plies() <= plies);
  }

  /**
   * Keeps a game if its start or any position of its main line passes a test. The test must be
   * thread-safe. It is fastest if it seldom calls {@link LazyPosition#position}.
   */
  public static GameFilter reaching(Predicate<LazyPosition> test) {
    return new GameFilter(List.of(), List.of(test), true, game -> game.hasReached(test));
  }

  /** Keeps a game that reaches the given position's board, with the same side to move. */
  public static GameFilter position(Position wanted) {
    return reaching(now -> now.turn() == wanted.turn() && shows(now, wanted.board()));
  }

  /** Keeps a game that reaches the given board, with either side to move. */
  public static GameFilter board(Board wanted) {
    return reaching(now -> shows(now, wanted));
  }

  private static boolean shows(LazyPosition now, Board board) {
    return now.occupied().equals(board.occupied()) && now.position().board().equals(board);
  }

  /**
   * Keeps a game that reaches exactly the given material on the board, such as {@code KRvKQ}.
   * Either colour may have either set of pieces. The rules supply the piece letters.
   *
   * @throws IllegalArgumentException if the text is malformed; the message gives an example
   */
  public static GameFilter material(Rules rules, String sides) {
    return reaching(MaterialFilter.parse(rules, sides));
  }

  /** Keeps a game that both filters keep. */
  public GameFilter and(GameFilter other) {
    return with(other, predicate.and(other.predicate));
  }

  /** Keeps a game that either filter keeps. */
  public GameFilter or(GameFilter other) {
    return with(other, predicate.or(other.predicate));
  }

  /** Keeps a game that this filter rejects. */
  @Override
  public GameFilter negate() {
    return new GameFilter(tagNames, targets, needsMoves, predicate.negate());
  }

  private GameFilter with(GameFilter other, Predicate<GameSelection> combined) {
    return new GameFilter(
        Iterables.concat(tagNames, other.tagNames),
        Iterables.concat(targets, other.targets),
        needsMoves || other.needsMoves,
        combined);
  }

  /** Returns whether this filter keeps the game. */
  @Override
  public boolean test(PgnGame game) {
    return new GameSelection(this, null).collect(game).matches();
  }
}
