package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Rules;
import dev.rookery.notation.PieceLetters;
import java.nio.charset.Charset;
import org.immutables.value.Value;

/** Options for a {@link PgnReader}: the rules, how much of each game to read, and the limits. */
@Value.Immutable
public abstract class PgnOptions {
  /** How much of each game is read. More may be added. */
  public enum Detail {
    /**
     * The tags and the result, with an empty main line. No move is checked, and a bad FEN or
     * variant is only a warning.
     */
    TAGS,
    /** The tags, the result and the main line, with no comments, NAGs or variations. */
    MAIN_LINE,
    /** Like {@link #MAIN_LINE}, but finds the same errors as {@link #EVERYTHING} does. */
    CHECKED_MAIN_LINE,
    /** The whole tree. */
    EVERYTHING
  }

  /** A limit that makes a game an error if exceeded. Reading goes on. More may be added. */
  public enum Limit {
    /** Characters in a tag's value; 8,192 by default. */
    TAG_LENGTH(8192),
    /** Tags in a game; 1,000 by default. */
    TAGS(1000),
    /** Bytes in a comment; 1 MiB by default. */
    COMMENT_BYTES(1 << 20),
    /** Depth of nested variations; 1,000 by default. */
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
        .charset(UTF_8)
        .pieceLetters(PieceLetters.ENGLISH)
        .isSalvaging(false)
        .build();
  }

  /** Returns the rules, which a game's {@code Variant} tag may {@linkplain Rules#variant vary}. */
  public abstract Rules rules();

  /** Returns how much of each game is read. */
  public abstract Detail detail();

  /** Returns the number of threads that parse. The result is the same for any number. */
  public abstract int threads();

  /** Returns the encoding of the bytes, which is UTF-8 by default. */
  public abstract Charset charset();

  /** Returns the letters that the moves use, which are the English ones by default. */
  public abstract PieceLetters pieceLetters();

  /** Returns whether a game with a bad move is {@linkplain #withSalvage partly kept}. */
  public abstract boolean isSalvaging();

  abstract ImmutableMap<Limit, Integer> changedLimits();

  /** Returns the value of a limit. */
  public final int limit(Limit limit) {
    Integer changed = changedLimits().get(limit);
    return changed == null ? limit.byDefault : changed;
  }

  /** Returns these options with the given level of detail. */
  public abstract PgnOptions withDetail(Detail detail);

  /**
   * Returns these options with the given number of parsing threads.
   *
   * @throws IllegalArgumentException if the number is below 1
   */
  public abstract PgnOptions withThreads(int threads);

  /** Returns these options with the given encoding. It is ignored when reading characters. */
  public abstract PgnOptions withCharset(Charset charset);

  /** Returns these options for moves with the given piece letters. A FEN is always in English. */
  public abstract PgnOptions withPieceLetters(PieceLetters letters);

  /**
   * Returns these options with salvage on. A game is then kept up to its first bad move, and a
   * variation with a bad move is dropped. A warning says what was dropped. Bad tags, damaged input
   * and exceeded limits still make a game an error.
   */
  public final PgnOptions withSalvage() {
    return ImmutablePgnOptions.copyOf(this).withIsSalvaging(true);
  }

  /**
   * Returns these options with one limit changed.
   *
   * @throws IllegalArgumentException if the value is negative or over 2<sup>29</sup>
   */
  public final PgnOptions withLimit(Limit limit, int value) {
    checkArgument(value >= 0 && value <= 1 << 29, "a limit must be 0 to 2^29, not %s", value);
    ImmutableMap.Builder<Limit, Integer> limits = ImmutableMap.builder();
    limits.putAll(changedLimits()).put(limit, value);
    return ImmutablePgnOptions.copyOf(this).withChangedLimits(limits.buildKeepingLast());
  }

  @Value.Check
  final void check() {
    checkArgument(threads() >= 1, "at least one thread is needed, not %s", threads());
  }
}
