package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Rules;
import java.nio.charset.Charset;
import java.util.Optional;
import org.immutables.value.Value;

/**
 * How a {@link PgnReader} reads: under which rules, how much of each game, and within what limits.
 */
@Value.Immutable
@ValueStyle
public abstract class PgnOptions {
  /** How much of each game is read. More may be added. */
  public enum Detail {
    /**
     * The tags and the result, with an empty main line. No move is checked, and a bad FEN or
     * variant is only a warning.
     */
    TAGS,
    /** Those and the moves of the main line, with no comments, NAGs or variations. */
    MAIN_LINE,
    /**
     * The same, but the variations are checked too, so a game is bad just when it is for {@link
     * #EVERYTHING}.
     */
    CHECKED_MAIN_LINE,
    /** The whole tree. */
    EVERYTHING
  }

  /** A size past which a game is an error. The games after it are still read. More may be added. */
  public enum Limit {
    /** Characters in a tag's value; 8,192 by default. */
    TAG_LENGTH(8192),
    /** Tags in a game; 1,000 by default. */
    TAGS(1000),
    /** Bytes in a comment; 1 MiB by default. */
    COMMENT_BYTES(1 << 20),
    /** Variations inside one another; 1,000 by default. */
    NESTING(1000),
    /** Moves in a game, its variations included; 100,000 by default. */
    PLIES(100_000),
    /** Comments, NAGs and variations in a game; 300,000 by default. */
    ANNOTATIONS(300_000),
    /** Bytes in a game; 8 MiB by default. */
    GAME_BYTES(8 << 20);

    private final int byDefault;

    Limit(int byDefault) {
      this.byDefault = byDefault;
    }
  }

  PgnOptions() {}

  /** Returns the options that read everything under these rules, on the caller's thread. */
  public static PgnOptions of(Rules rules) {
    return ImmutablePgnOptions.builder()
        .rules(rules)
        .detail(Detail.EVERYTHING)
        .threads(1)
        .salvages(false)
        .build();
  }

  /** Returns the rules, which a game's {@code Variant} tag may {@linkplain Rules#variant vary}. */
  public abstract Rules rules();

  /** Returns how much of each game is read. */
  public abstract Detail detail();

  /** Returns the number of threads that parse. The result is the same for any number. */
  public abstract int threads();

  /** Returns the encoding of the bytes, if one was named. */
  public final Optional<Charset> charset() {
    return encoding();
  }

  abstract Optional<Charset> encoding();

  abstract boolean salvages();

  abstract PgnOptions withSalvages(boolean salvages);

  /** Returns whether a game with a bad move is {@linkplain #withSalvage kept in part}. */
  public final boolean isSalvaging() {
    return salvages();
  }

  abstract ImmutableMap<Limit, Integer> changedLimits();

  /** Returns the value of a limit. */
  public final int limit(Limit limit) {
    return requireNonNull(changedLimits().getOrDefault(limit, limit.byDefault));
  }

  /** Returns these options reading so much of each game. */
  public abstract PgnOptions withDetail(Detail detail);

  /**
   * Returns these options parsing on so many threads.
   *
   * @throws IllegalArgumentException if the number is below 1
   */
  public abstract PgnOptions withThreads(int threads);

  /**
   * Returns these options reading bytes in this encoding. A reader of characters has no need of it.
   */
  public final PgnOptions withCharset(Charset charset) {
    return ImmutablePgnOptions.copyOf(this).withEncoding(charset);
  }

  /**
   * Returns these options keeping a game up to its first bad move, and without any variation that
   * has one. A warning says what was dropped. Bad tags, damage and limits still make a game an
   * error.
   */
  public final PgnOptions withSalvage() {
    return withSalvages(true);
  }

  /**
   * Returns these options with one limit changed.
   *
   * @throws IllegalArgumentException if the value is negative or over 2<sup>29</sup>
   */
  public final PgnOptions withLimit(Limit limit, int value) {
    checkArgument(value >= 0 && value <= 1 << 29, "a limit must be 0 to 2^29, not %s", value);
    return ImmutablePgnOptions.copyOf(this)
        .withChangedLimits(
            ImmutableMap.<Limit, Integer>builder()
                .putAll(changedLimits())
                .put(limit, value)
                .buildKeepingLast());
  }

  @Value.Check
  final void check() {
    checkArgument(threads() >= 1, "at least one thread is needed, not %s", threads());
  }
}
