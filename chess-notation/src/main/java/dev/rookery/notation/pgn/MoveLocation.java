package dev.rookery.notation.pgn;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a move stands in the lines of a game, with the edits that copy only those lines.
 *
 * @param index the move's place in its line, or -1 for the start of the game
 * @param outer the move that this line is a variation of, or null in the main line
 * @param variation which of that move's variations this line is
 */
record MoveLocation(PgnLine line, int index, @Nullable MoveLocation outer, int variation) {
  PgnMove move() {
    return line.moves().get(index);
  }

  private boolean isLast() {
    return index + 1 == line.moves().size();
  }

  private MoveLocation next() {
    return new MoveLocation(line, index + 1, outer, variation);
  }

  /**
   * Returns the next move and all that may be played instead, a variation's own alternatives too.
   */
  List<MoveLocation> children() {
    return isLast() ? List.of() : ImmutableList.copyOf(nextAndAlternatives());
  }

  /** Returns one of those, without looking at any that come after it. */
  MoveLocation child(int rank) {
    return rank == 0 ? next() : requireNonNull(Iterables.get(nextAndAlternatives(), rank));
  }

  private Iterable<MoveLocation> nextAndAlternatives() {
    return Traverser.forTree(MoveLocation::alternatives).depthFirstPreOrder(next());
  }

  private List<MoveLocation> alternatives() {
    List<PgnLine> lines = move().variations();
    return IntStream.range(0, lines.size())
        .filter(i -> !lines.get(i).moves().isEmpty())
        .mapToObj(i -> new MoveLocation(lines.get(i), 0, this, i))
        .toList();
  }

  /** Returns this move and the rest of its line as a line of its own, without its alternatives. */
  PgnLine branch() {
    List<PgnMove> moves = new ArrayList<>(line.moves().subList(index, line.moves().size()));
    moves.set(0, move().withVariations(List.of()));
    return new PgnLine(
        index == 0 && outer != null ? line.comments() : ImmutableList.of(),
        ImmutableList.copyOf(moves));
  }

  // Each edit returns the game's new main line.

  PgnLine withMove(PgnMove move) {
    return withLine(replacing(move));
  }

  PgnLine withLine(PgnLine changed) {
    PgnLine inner = changed;
    for (MoveLocation spot = this; spot.outer != null; spot = spot.outer) {
      List<PgnLine> variations = new ArrayList<>(spot.outer.move().variations());
      variations.set(spot.variation, inner);
      inner = spot.outer.replacing(spot.outer.move().withVariations(variations));
    }
    return inner;
  }

  private PgnLine replacing(PgnMove move) {
    PgnMove[] moves = line.moves().toArray(new PgnMove[0]);
    moves[index] = move;
    return new PgnLine(line.comments(), ImmutableList.copyOf(moves));
  }

  PgnLine withLastChild(PgnLine branch) {
    return isLast()
        ? withChildren(List.of(branch))
        : next()
            .withMove(
                next()
                    .move()
                    .withVariations(Iterables.concat(next().move().variations(), List.of(branch))));
  }

  /** Returns whether this is a whole variation that no other hangs from, and so can simply go. */
  boolean isPlainVariation() {
    return index == 0 && outer != null && move().variations().isEmpty();
  }

  PgnLine withoutThisVariation() {
    MoveLocation replaced = requireNonNull(outer);
    List<PgnLine> variations = new ArrayList<>(replaced.move().variations());
    variations.remove(variation);
    return replaced.withMove(replaced.move().withVariations(variations));
  }

  /** The first branch goes on with this line, and its opening comments join those before it. */
  PgnLine withChildren(List<PgnLine> branches) {
    List<PgnMove> moves = new ArrayList<>(line.moves().subList(0, index + 1));
    if (branches.isEmpty()) {
      return withLine(new PgnLine(line.comments(), ImmutableList.copyOf(moves)));
    }
    PgnLine first = branches.get(0);
    List<PgnLine> remarks =
        children().stream()
            .flatMap(child -> child.move().variations().stream())
            .filter(each -> each.moves().isEmpty())
            .toList();
    if (index >= 0 && !first.comments().isEmpty()) {
      moves.set(index, move().withComments(Iterables.concat(move().comments(), first.comments())));
    }
    moves.addAll(first.moves());
    moves.set(
        index + 1,
        first
            .moves()
            .get(0)
            .withVariations(Iterables.concat(Iterables.skip(branches, 1), remarks)));
    return withLine(
        PgnLine.of(moves)
            .withComments(
                Iterables.concat(line.comments(), index < 0 ? first.comments() : List.of())));
  }
}
