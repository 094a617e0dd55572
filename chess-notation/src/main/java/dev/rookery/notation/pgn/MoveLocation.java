package dev.rookery.notation.pgn;

import static com.google.common.collect.Iterables.concat;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The location of a move in a game's tree. Its edits copy only the lines that lead to the move.
 *
 * @param index the move's index in its line, or -1 for the start of the game
 * @param outer the move that this line is a variation of, or null in the main line
 * @param variation the index of this line among that move's variations
 */
record MoveLocation(PgnLine line, int index, @Nullable MoveLocation outer, int variation) {
  static MoveLocation startOf(PgnLine mainLine) {
    return new MoveLocation(mainLine, -1, null, 0);
  }

  PgnMove move() {
    return line.moves().get(index);
  }

  private boolean isLast() {
    return index + 1 == line.moves().size();
  }

  private MoveLocation next() {
    return new MoveLocation(line, index + 1, outer, variation);
  }

  /** Returns the next move and all its alternatives, including those nested in a variation. */
  List<MoveLocation> children() {
    return isLast() ? List.of() : ImmutableList.copyOf(nextAndAlternatives());
  }

  /** Returns one of the children, without visiting the later ones. */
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
    return new PgnLine(openingComments(), ImmutableList.copyOf(moves));
  }

  /** Returns the comments before this move if it starts a variation, and otherwise none. */
  ImmutableList<String> openingComments() {
    return index == 0 && outer != null ? line.comments() : ImmutableList.of();
  }

  // Each edit returns the game's new main line.

  PgnLine withMove(PgnMove move) {
    return withLine(replacing(move));
  }

  PgnLine withLine(PgnLine changed) {
    PgnLine inner = changed;
    for (MoveLocation at = this; at.outer != null; at = at.outer) {
      List<PgnLine> variations = new ArrayList<>(at.outer.move().variations());
      variations.set(at.variation, inner);
      inner = at.outer.replacing(at.outer.move().withVariations(variations));
    }
    return inner;
  }

  private PgnLine replacing(PgnMove move) {
    PgnMove[] moves = line.moves().toArray(new PgnMove[0]);
    moves[index] = move;
    return new PgnLine(line.comments(), ImmutableList.copyOf(moves));
  }

  PgnLine withLastChild(PgnLine branch) {
    if (isLast()) {
      return withChildren(List.of(branch));
    }
    PgnMove main = next().move();
    return next().withMove(main.withVariations(concat(main.variations(), List.of(branch))));
  }

  /** Returns whether this move starts a variation and has no alternatives that must be kept. */
  boolean isRemovableVariation() {
    return index == 0 && outer != null && move().variations().isEmpty();
  }

  PgnLine withoutThisVariation() {
    MoveLocation replaced = requireNonNull(outer);
    List<PgnLine> variations = new ArrayList<>(replaced.move().variations());
    variations.remove(variation);
    return replaced.withMove(replaced.move().withVariations(variations));
  }

  /** The first branch continues this line. Its opening comments join the preceding comments. */
  PgnLine withChildren(List<PgnLine> branches) {
    List<PgnMove> moves = new ArrayList<>(line.moves().subList(0, index + 1));
    if (branches.isEmpty()) {
      return withLine(new PgnLine(line.comments(), ImmutableList.copyOf(moves)));
    }
    PgnLine first = branches.get(0);
    List<PgnLine> commentOnlyLines =
        children().stream()
            .flatMap(child -> child.move().variations().stream())
            .filter(each -> each.moves().isEmpty())
            .toList();
    if (index >= 0 && !first.comments().isEmpty()) {
      moves.set(index, move().withComments(concat(move().comments(), first.comments())));
    }
    moves.addAll(first.moves());
    Iterable<PgnLine> variations = concat(Iterables.skip(branches, 1), commentOnlyLines);
    moves.set(index + 1, first.moves().get(0).withVariations(variations));
    Iterable<String> opening = concat(line.comments(), index < 0 ? first.comments() : List.of());
    return withLine(PgnLine.of(moves).withComments(opening));
  }
}
