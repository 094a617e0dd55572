package dev.rookery.notation.pgn;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.notation.internal.move.Played;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line being read: its moves so far, and the annotations gathering on the last of them. */
final class LineBuilder {
  /** The index of the parenthesis that opened it. */
  final int start;

  Position before;
  Position position;

  private final List<PgnMove> moves = new ArrayList<>();
  private final List<Integer> nags = new ArrayList<>();
  private final List<String> comments = new ArrayList<>();
  private final List<PgnLine> variations = new ArrayList<>();
  private ImmutableList<String> openingComments = ImmutableList.of();
  private @Nullable Move last;

  LineBuilder(int start, Position position) {
    this.start = start;
    this.before = position;
    this.position = position;
  }

  boolean hasMove() {
    return last != null;
  }

  /** Returns whether glyphs stand before its first move, which they will be given to. */
  boolean hasLooseNags() {
    return last == null && !nags.isEmpty();
  }

  void add(Played played) {
    finishMove();
    last = played.move();
    before = position;
    position = played.position();
  }

  void addNag(int nag) {
    nags.add(nag);
  }

  void addComment(String comment) {
    comments.add(comment);
  }

  void addVariation(PgnLine variation) {
    variations.add(variation);
  }

  PgnLine build() {
    finishMove();
    return new PgnLine(openingComments, ImmutableList.copyOf(moves));
  }

  private void finishMove() {
    if (last == null) {
      openingComments = drain(comments);
    } else if (nags.isEmpty() && comments.isEmpty() && variations.isEmpty()) {
      moves.add(PgnMove.of(last));
    } else {
      moves.add(new PgnMove(last, drain(nags), drain(comments), drain(variations)));
    }
  }

  private static <T> ImmutableList<T> drain(List<T> items) {
    if (items.isEmpty()) {
      return ImmutableList.of();
    }
    ImmutableList<T> copy =
        items.size() == 1 ? ImmutableList.of(items.get(0)) : ImmutableList.copyOf(items);
    items.clear();
    return copy;
  }
}
