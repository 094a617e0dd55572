package dev.rookery.notation.pgn;

import com.google.common.collect.ImmutableList;
import dev.rookery.notation.internal.pgn.Comments;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A main line or a variation: any opening comments, then moves. Lines may nest to any depth. */
public final class PgnLine {
  private final ImmutableList<String> comments;
  private final ImmutableList<PgnMove> moves;

  PgnLine(ImmutableList<String> comments, ImmutableList<PgnMove> moves) {
    this.comments = comments;
    this.moves = moves;
  }

  /** Returns the line of these moves. */
  public static PgnLine of(Iterable<PgnMove> moves) {
    return new PgnLine(ImmutableList.of(), ImmutableList.copyOf(moves));
  }

  /** Returns the comments before the first move. */
  public ImmutableList<String> comments() {
    return comments;
  }

  /** Returns the moves in order. */
  public ImmutableList<PgnMove> moves() {
    return moves;
  }

  /** Returns this line with its opening comments replaced. Blank ones are dropped. */
  public PgnLine withComments(Iterable<String> comments) {
    return new PgnLine(Comments.tidy(comments), moves);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof PgnLine that)) {
      return false;
    }
    Deque<PgnLine> ours = new ArrayDeque<>(List.of(this));
    Deque<PgnLine> theirs = new ArrayDeque<>(List.of(that));
    while (!ours.isEmpty()) {
      PgnLine our = ours.remove();
      PgnLine their = theirs.remove();
      if (!our.comments.equals(their.comments) || our.moves.size() != their.moves.size()) {
        return false;
      }
      for (int i = 0; i < our.moves.size(); i++) {
        if (!our.moves.get(i).shallowEquals(their.moves.get(i))) {
          return false;
        }
        ours.addAll(our.moves.get(i).variations());
        theirs.addAll(their.moves.get(i).variations());
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    return Objects.hash(comments, moves);
  }

  /** Returns the comments and moves, without the contents of variations. */
  @Override
  public String toString() {
    return (comments.isEmpty() ? "" : comments + " ") + moves;
  }
}
