package dev.rookery.puzzles.solver;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rookery.core.Color;
import dev.rookery.puzzles.internal.search.ForcedPlay;
import dev.rookery.puzzles.internal.search.Schedule;
import dev.rookery.puzzles.internal.search.Search;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.immutables.value.Value;

/**
 * What a problem asks, such as {@code #2} or {@code ser-h=4}: a kind of play, a goal and a length.
 * The side to move plays first, whatever its colour, and is called the <em>starter</em>.
 */
@Value.Immutable
public abstract class Stipulation {
  private static final int MOST_MOVES = 60;
  private static final Pattern FORM =
      Pattern.compile(
          "(?i)\\s*+((?:ser-)?[hs]?|hs|r) ?([#‡≠=]) ?([0-9]{1,9})(?:(\\.5)|\\.0)?\\s*+");

  /** The kinds of play, described for mate but usable with any {@link Goal}. More may be added. */
  public enum Kind {
    /** {@code #n}: the starter forces mate in at most n moves. */
    DIRECT_MATE(""),
    /** {@code h#n}: both sides work to mate the starter in exactly n moves each. */
    HELPMATE("h"),
    /** {@code s#n}: the starter forces the other side to give mate in at most n moves. */
    SELFMATE("s"),
    /** {@code r#n}: a selfmate in which either side must mate in one if it can. */
    REFLEX_MATE("r"),
    /**
     * {@code hs#n}: both sides work together until the starter's nth move, after which every reply
     * mates.
     */
    HELP_SELFMATE("hs"),
    /** {@code ser-#n}: the starter makes n moves in a row. The last mates, and no other checks. */
    SERIES_MATE("ser-"),
    /** {@code ser-h#n}: the starter makes n moves in a row, and is then mated in one. */
    SERIES_HELPMATE("ser-h"),
    /** {@code ser-s#n}: the starter makes n moves in a row, after which every reply mates. */
    SERIES_SELFMATE("ser-s");

    private final String prefix;

    Kind(String prefix) {
      this.prefix = prefix;
    }

    /** Returns whether the other side resists, so that a solution is a key and not a whole line. */
    public boolean isForced() {
      return this == DIRECT_MATE || this == SELFMATE || this == REFLEX_MATE;
    }

    /** Returns whether the starter makes all its moves in a row. */
    public boolean isSeries() {
      return this == SERIES_MATE || this == SERIES_HELPMATE || this == SERIES_SELFMATE;
    }

    boolean isHelpmate() {
      return this == HELPMATE || this == SERIES_HELPMATE;
    }

    boolean isHelpSelfmate() {
      return this == HELP_SELFMATE || this == SERIES_SELFMATE;
    }
  }

  /** How the play must end. More goals may be added. */
  public enum Goal {
    /** {@code #}: mate, or under a variant any win. */
    MATE,
    /** {@code =}: no legal move, no check, and no other end to the game. */
    STALEMATE
  }

  Stipulation() {}

  /**
   * Returns the stipulation of a kind and a length, with mate as its goal.
   *
   * @throws IllegalArgumentException if the number of moves is outside 1 to 60
   */
  public static Stipulation of(Kind kind, int moves) {
    return of(kind, Goal.MATE, moves);
  }

  /**
   * Returns the stipulation of a kind, a goal and a length.
   *
   * @throws IllegalArgumentException if the number of moves is outside 1 to 60
   */
  public static Stipulation of(Kind kind, Goal goal, int moves) {
    checkArgument(
        moves >= 1 && moves <= MOST_MOVES,
        "a stipulation has 1 to %s moves, not %s",
        MOST_MOVES,
        moves);
    return ImmutableStipulation.builder()
        .kind(kind)
        .goal(goal)
        .moves(moves)
        .hasHalfMove(false)
        .build();
  }

  /**
   * Parses the format of {@link #toString}, ignoring case.
   *
   * @throws IllegalArgumentException for any other text, or a number of moves outside 1 to 60,
   *     except in {@code h#0.5}
   */
  public static Stipulation parse(CharSequence text) {
    Matcher parts = FORM.matcher(text);
    checkArgument(
        parts.matches(), "expected a stipulation such as #2, h#3 or s#2, found '%s'", text);
    Kind kind =
        Arrays.stream(Kind.values())
            .filter(each -> each.prefix.equalsIgnoreCase(parts.group(1)))
            .findFirst()
            .orElseThrow();
    Goal goal = parts.group(2).equals("=") ? Goal.STALEMATE : Goal.MATE;
    int moves = Integer.parseInt(parts.group(3));
    if (parts.group(4) == null) {
      return of(kind, goal, moves);
    }
    return moves == 0 && kind == Kind.HELPMATE
        ? of(kind, goal, 1).withoutTheFirstMove()
        : of(kind, goal, moves).plusHalfMove();
  }

  /** Turns {@code h#3} into {@code h#2.5}, and that into {@code h#2}. A series loses one move. */
  final Stipulation withoutTheFirstMove() {
    if (kind().isForced()) {
      return this;
    } else if (hasHalfMove()) {
      return of(kind(), goal(), moves());
    } else if (kind() == Kind.SERIES_HELPMATE && moves() == 1) {
      return of(Kind.HELPMATE, goal(), 1).withoutTheFirstMove();
    } else if (kind().isSeries() && moves() > 1) {
      return of(kind(), goal(), moves() - 1);
    }
    checkArgument(kind() == Kind.HELPMATE || moves() > 1, "%s has no move to leave out", this);
    return ImmutableStipulation.copyOf(this).withMoves(moves() - 1).withHasHalfMove(true);
  }

  /**
   * Returns the side that moves first by convention: Black in a helpmate and White otherwise. A
   * half move reverses this. A {@link Solver} ignores the convention and lets the side to move
   * start.
   */
  public final Color conventionalStarter() {
    return kind().isHelpmate() != hasHalfMove() ? Color.BLACK : Color.WHITE;
  }

  /**
   * Returns this stipulation with a move of the other side before it, as in {@code h#2.5}. That
   * side is then the one to move.
   *
   * @throws IllegalArgumentException for forced play, series play, or if there is already a half
   *     move
   */
  public final Stipulation plusHalfMove() {
    checkArgument(
        !kind().isForced() && !kind().isSeries() && !hasHalfMove(),
        "only help play, such as h#2.5 or hs#2.5, can have a half move added, not %s",
        this);
    return ImmutableStipulation.copyOf(this).withHasHalfMove(true);
  }

  final ForcedPlay forcedPlay(Search search) {
    return new ForcedPlay(search, moves(), kind() != Kind.DIRECT_MATE, kind() == Kind.REFLEX_MATE);
  }

  final Schedule schedule() {
    return new Schedule(
        moves(),
        hasHalfMove(),
        kind().isSeries(),
        kind().isHelpmate() ? 1 : 0,
        kind().isHelpSelfmate());
  }

  /** Returns the kind of play. */
  public abstract Kind kind();

  /** Returns the goal. */
  public abstract Goal goal();

  /** Returns the starter's number of moves, not counting a {@linkplain #hasHalfMove half move}. */
  public abstract int moves();

  /** Returns whether this stipulation has {@linkplain #plusHalfMove an extra half move}. */
  public abstract boolean hasHalfMove();

  /** Returns the usual short form, such as {@code h#3}. */
  @Override
  public final String toString() {
    return kind().prefix
        + (goal() == Goal.MATE ? "#" : "=")
        + moves()
        + (hasHalfMove() ? ".5" : "");
  }
}
