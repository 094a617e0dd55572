package dev.rookery.notation.pgn;

import com.google.common.collect.Lists;
import com.google.common.graph.Traverser;
import dev.rookery.core.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Merges another game's tree into one node, in time proportional to the size of the trees. The
 * merger edits mutable copies of the lines it touches. An explicit stack allows any depth.
 */
final class TreeMerger {
  /** Every variation comes after its parent line. */
  private final List<Draft> drafts = new ArrayList<>();

  /** Returns the location's line, with another line merged in after the location. */
  PgnLine merge(MoveLocation location, PgnLine other) {
    Draft root = new Draft(location.line());
    root.addComments(location.index(), other.comments());
    Deque<Step> steps = new ArrayDeque<>();
    pushChildren(new Node(root, location.index()), MoveLocation.startOf(other), steps);
    while (!steps.isEmpty()) {
      Step step = steps.pop();
      MoveLocation theirs = step.theirs();
      Node ours = step.parent().children().get(theirs.move().move());
      if (ours == null) {
        step.parent().addChild(theirs.branch());
      } else {
        ours.line.addComments(ours.index, theirs.openingComments());
        ours.line.addComments(ours.index, theirs.move().comments());
        ours.line.addNags(ours.index, theirs.move().nags());
        pushChildren(ours, theirs, steps);
      }
    }
    Lists.reverse(drafts).forEach(Draft::finish);
    return root.finished;
  }

  /** A move of the other tree, and the node of our tree that it follows. */
  private record Step(Node parent, MoveLocation theirs) {}

  private static void pushChildren(Node ours, MoveLocation theirs, Deque<Step> steps) {
    Lists.reverse(theirs.children()).forEach(child -> steps.push(new Step(ours, child)));
  }

  private static <T> List<T> union(List<T> ours, List<T> theirs) {
    return Stream.concat(ours.stream(), theirs.stream().filter(each -> !ours.contains(each)))
        .toList();
  }

  /** A line that is being edited. */
  private final class Draft {
    final List<PgnMove> moves;
    final Map<Integer, List<Draft>> variations = new HashMap<>();
    List<String> comments;
    PgnLine finished;

    Draft(PgnLine line) {
      moves = new ArrayList<>(line.moves());
      comments = line.comments();
      finished = line;
      drafts.add(this);
    }

    List<Draft> variationsOf(int index) {
      return variations.computeIfAbsent(
          index,
          unused -> new ArrayList<>(Lists.transform(moves.get(index).variations(), Draft::new)));
    }

    /** The index -1 is the start of the line. */
    void addComments(int index, List<String> more) {
      if (index < 0) {
        comments = union(comments, more);
      } else if (!moves.get(index).comments().containsAll(more)) {
        moves.set(index, moves.get(index).withComments(union(moves.get(index).comments(), more)));
      }
    }

    void addNags(int index, List<Integer> more) {
      moves.set(index, moves.get(index).withNags(union(moves.get(index).nags(), more)));
    }

    void finish() {
      for (Map.Entry<Integer, List<Draft>> edited : variations.entrySet()) {
        List<PgnLine> lines = Lists.transform(edited.getValue(), line -> line.finished);
        moves.set(edited.getKey(), moves.get(edited.getKey()).withVariations(lines));
      }
      finished = PgnLine.of(moves).withComments(comments);
    }
  }

  /** The point after one move of a draft. */
  private final class Node {
    final Draft line;
    final int index;
    private @Nullable Map<Move, Node> children;

    Node(Draft line, int index) {
      this.line = line;
      this.index = index;
    }

    /** Returns the first child for each move, in the order of {@link MoveLocation#children}. */
    Map<Move, Node> children() {
      if (children == null) {
        children = new HashMap<>();
        List<Node> next =
            index + 1 < line.moves.size() ? List.of(new Node(line, index + 1)) : List.of();
        for (Node child : Traverser.forTree(Node::alternatives).depthFirstPreOrder(next)) {
          children.putIfAbsent(child.line.moves.get(child.index).move(), child);
        }
      }
      return children;
    }

    private List<Node> alternatives() {
      return line.variationsOf(index).stream()
          .filter(draft -> !draft.moves.isEmpty())
          .map(draft -> new Node(draft, 0))
          .toList();
    }

    void addChild(PgnLine branch) {
      Node child;
      if (index + 1 == line.moves.size()) {
        line.addComments(index, branch.comments());
        line.moves.addAll(branch.moves());
        child = new Node(line, index + 1);
      } else {
        child = new Node(new Draft(branch), 0);
        line.variationsOf(index + 1).add(child.line);
      }
      children().put(branch.moves().get(0).move(), child);
    }
  }
}
