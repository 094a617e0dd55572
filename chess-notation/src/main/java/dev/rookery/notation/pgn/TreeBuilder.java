package dev.rookery.notation.pgn;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.rookery.core.LazyPosition;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The visitor that keeps everything, and makes a {@link PgnEntry}. */
final class TreeBuilder implements PgnVisitor<PgnEntry> {
  private final ImmutableMap.Builder<String, String> tags =
      ImmutableMap.builderWithExpectedSize(24);
  private final Deque<LineBuilder> outer = new ArrayDeque<>(0);
  private LineBuilder line = new LineBuilder();
  private @Nullable Rules rules;
  private @Nullable Position start;

  @Override
  public void tag(String name, String value) {
    tags.put(name, value);
  }

  @Override
  public boolean start(Rules rules, Position position) {
    this.rules = rules;
    this.start = position;
    return true;
  }

  @Override
  public boolean wantsPositions() {
    return false;
  }

  @Override
  public boolean move(Move move, LazyPosition after) {
    line.add(move);
    return true;
  }

  @Override
  public void comment(String text) {
    line.addComment(text);
  }

  @Override
  public void nag(int nag) {
    line.nags.add(nag);
  }

  @Override
  public boolean beginVariation() {
    outer.push(line);
    line = new LineBuilder();
    return true;
  }

  @Override
  public void endVariation(boolean isSound) {
    PgnLine variation = line.build();
    line = outer.pop();
    if (isSound) {
      line.variations.add(variation);
    }
  }

  @Override
  public PgnEntry end(End end) {
    return ImmutableParsed.builder()
        .number(end.number())
        .line(end.line())
        .game(
            ImmutablePgnGame.create(
                tags.buildKeepingLast(),
                requireNonNull(rules),
                requireNonNull(start),
                line.build(),
                end.result()))
        .typedWarnings(end.typedWarnings())
        .build();
  }

  @Override
  public PgnEntry fail(PgnEntry.Failed failure) {
    return failure;
  }

  /** A line being read: its moves so far, and the annotations collected for the last move. */
  private static final class LineBuilder {
    final List<Integer> nags = new ArrayList<>();
    final List<PgnLine> variations = new ArrayList<>();
    private final List<PgnMove> moves = new ArrayList<>();
    private final List<String> comments = new ArrayList<>();
    private final List<Integer> lateComments = new ArrayList<>();
    private ImmutableList<String> openingComments = ImmutableList.of();
    private @Nullable Move last;

    void add(Move move) {
      finishMove();
      last = move;
    }

    void addComment(String comment) {
      comments.add(comment);
      if (!variations.isEmpty()) {
        lateComments.add(variations.size());
      }
    }

    PgnLine build() {
      finishMove();
      return new PgnLine(openingComments, ImmutableList.copyOf(moves));
    }

    private void finishMove() {
      if (last == null) {
        openingComments = drain(comments);
      } else {
        moves.add(
            new PgnMove(
                last, drain(nags), drain(comments), drain(variations), drain(lateComments)));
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
}
