package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import dev.rookery.notation.internal.pgn.Comments;
import dev.rookery.notation.internal.pgn.MovetextWord;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A move in a game tree, with the glyphs, comments and variations that follow it.
 *
 * <p>Each run of white space in a comment becomes one space, since PGN wraps its lines freely.
 */
public final class PgnMove {
  private final Move move;
  private final ImmutableList<Integer> nags;
  private final ImmutableList<String> comments;
  private final ImmutableList<PgnLine> variations;

  /** For each comment after a variation, the number of variations before it. Not in equality. */
  private final ImmutableList<Integer> lateComments;

  PgnMove(
      Move move,
      ImmutableList<Integer> nags,
      ImmutableList<String> comments,
      ImmutableList<PgnLine> variations,
      ImmutableList<Integer> lateComments) {
    this.lateComments = lateComments;
    this.move = checkNotNull(move);
    this.nags = nags;
    this.comments = comments;
    this.variations = variations;
  }

  /** Returns a move without annotations. A null move is {@link Move#PASS}. */
  public static PgnMove of(Move move) {
    return new PgnMove(
        move, ImmutableList.of(), ImmutableList.of(), ImmutableList.of(), ImmutableList.of());
  }

  /** Returns the move played. */
  public Move move() {
    return move;
  }

  /** Returns the numeric annotation glyphs, such as 1 for {@code !}. */
  public ImmutableList<Integer> nags() {
    return nags;
  }

  /** Returns the comments after this move, including commands such as {@code [%clk]}. */
  public ImmutableList<String> comments() {
    return comments;
  }

  /** Returns the lines that could have been played instead of this move. */
  public ImmutableList<PgnLine> variations() {
    return variations;
  }

  /** Returns the mover's remaining time, from the first {@code [%clk]} in the comments. */
  public Optional<Duration> clock() {
    return get(CommentCommand.CLOCK);
  }

  /** Returns the value of a command in this move's comments. */
  public <T> Optional<T> get(CommentCommand<T> command) {
    return command.find(comments);
  }

  /** Returns this move with a command in its comments, replacing any of the same name. */
  public <T> PgnMove with(CommentCommand<T> command, T value) {
    return withComments(command.set(comments, value));
  }

  /**
   * Returns this move with its glyphs replaced.
   *
   * @throws IllegalArgumentException if a glyph is outside 0 to 255
   */
  public PgnMove withNags(Iterable<Integer> nags) {
    ImmutableList<Integer> copy = ImmutableList.copyOf(nags);
    for (int nag : copy) {
      checkArgument(nag >= 0 && nag <= MovetextWord.LAST_NAG, "a NAG is 0 to 255, not %s", nag);
    }
    return new PgnMove(move, copy, comments, variations, lateComments);
  }

  /** Returns this move with its comments replaced. Blank ones are dropped. */
  public PgnMove withComments(Iterable<String> comments) {
    return new PgnMove(move, nags, Comments.tidy(comments), variations, ImmutableList.of());
  }

  /** Returns this move with its variations replaced. */
  public PgnMove withVariations(Iterable<PgnLine> variations) {
    return new PgnMove(move, nags, comments, ImmutableList.copyOf(variations), lateComments);
  }

  /** Returns the number of variations that were written before the comment at an index. */
  int variationsBefore(int comment) {
    int late = comment - (comments.size() - lateComments.size());
    return late < 0 ? 0 : lateComments.get(late);
  }

  /** Compares everything except the contents of the variations. */
  boolean shallowEquals(PgnMove other) {
    return move.equals(other.move)
        && nags.equals(other.nags)
        && comments.equals(other.comments)
        && variations.size() == other.variations.size();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PgnMove that
        && shallowEquals(that)
        && variations.equals(that.variations);
  }

  @Override
  public int hashCode() {
    return Objects.hash(move, nags, comments, variations.size());
  }

  /** Returns the move, its glyphs and comments, and the number of its variations. */
  @Override
  public String toString() {
    return move
        + nags.stream().map(nag -> " $" + nag).collect(joining())
        + comments.stream().map(comment -> " {" + comment + "}").collect(joining())
        + (variations.isEmpty() ? "" : " (" + variations.size() + " more)");
  }
}
