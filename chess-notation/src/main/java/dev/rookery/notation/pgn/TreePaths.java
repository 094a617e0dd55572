package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.rookery.core.Color;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Violation;
import dev.rookery.notation.internal.text.Quoting;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Names a node of a game tree, as a path that can be stored or in words for a message. */
final class TreePaths {
  private static final int MOST_MOVES_SHOWN = 20;

  private TreePaths() {}

  static String of(PgnCursor node) {
    return node.lineage().stream().map(TreePaths::step).collect(joining(" "));
  }

  /** A move gets an apostrophe for each earlier sibling that has the same move. */
  private static String step(PgnCursor node) {
    Move move = node.location.move().move();
    List<MoveLocation> earlier = node.up().location.children().subList(0, node.rank());
    long repeats = earlier.stream().filter(each -> each.move().move().equals(move)).count();
    return move + "'".repeat((int) repeats);
  }

  static PgnCursor follow(PgnCursor root, String path) {
    PgnCursor node = root;
    for (String step : Splitter.on(' ').omitEmptyStrings().split(path)) {
      node = child(node, step);
    }
    return node;
  }

  private static PgnCursor child(PgnCursor parent, String step) {
    Optional<PgnCursor> child =
        parent.children().stream()
            .filter(each -> step(each).equals(step))
            .findFirst()
            .or(() -> parent.child(step));
    checkArgument(child.isPresent(), "%s the tree has no move %s", parent, Quoting.quote(step));
    return child.get();
  }

  static String describe(PgnCursor node) {
    Deque<PgnCursor> lineage = node.lineage();
    int skipped = Math.max(0, lineage.size() - MOST_MOVES_SHOWN);
    String moves =
        lineage.stream().skip(skipped).map(TreePaths::numberedMove).collect(joining(" "));
    return lineage.isEmpty() ? "at the start" : "after " + (skipped > 0 ? "... " : "") + moves;
  }

  private static String numberedMove(PgnCursor node) {
    Position after = node.position();
    return (after.turn() == Color.BLACK ? after.fullmoveNumber() + ". " : "")
        + node.san().orElseThrow();
  }

  /** Runs an action, and adds the node's location to the message of any illegal move. */
  static <T> T locatingErrors(PgnCursor node, Supplier<T> action) {
    try {
      return action.get();
    } catch (IllegalMoveException e) {
      Violation why = e.violation();
      Violation located = Violation.of(why.reason(), node + ": " + why.message(), why.squares());
      IllegalMoveException rethrown = new IllegalMoveException(located);
      rethrown.initCause(e);
      throw rethrown;
    }
  }
}
