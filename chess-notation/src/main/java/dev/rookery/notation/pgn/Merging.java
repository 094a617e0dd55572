package dev.rookery.notation.pgn;

import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/**
 * Joins one game's tree onto a node of another, with a stack of its own so that any depth will do.
 */
final class Merging {
  private Merging() {}

  static PgnCursor join(PgnCursor node, PgnGame other) {
    PgnCursor ours = alsoSaying(node, other.mainLine().comments(), List.of());
    Deque<Iterator<Spot>> open =
        new ArrayDeque<>(List.of(PgnCursor.of(other).spot().children().iterator()));
    while (open.size() > 1 || open.element().hasNext()) {
      if (open.element().hasNext()) {
        Spot theirs = open.element().next();
        PgnCursor shared = ours.child(theirs.move().move()).orElse(null);
        if (shared == null) {
          ours = ours.in(ours.spot().withLastChild(theirs.branch()));
        } else {
          Iterable<String> opening =
              theirs.index() == 0 && theirs.outer() != null ? theirs.line().comments() : List.of();
          ours =
              alsoSaying(
                  shared,
                  Iterables.concat(opening, theirs.move().comments()),
                  theirs.move().nags());
          open.push(theirs.children().iterator());
        }
      } else {
        open.pop();
        ours = ours.up();
      }
    }
    return ours;
  }

  private static PgnCursor alsoSaying(
      PgnCursor node, Iterable<String> comments, List<Integer> nags) {
    List<String> newComments =
        Streams.stream(comments).filter(comment -> !node.comments().contains(comment)).toList();
    List<Integer> newNags = nags.stream().filter(nag -> !node.nags().contains(nag)).toList();
    PgnCursor said =
        newComments.isEmpty()
            ? node
            : node.withComments(Iterables.concat(node.comments(), newComments));
    return newNags.isEmpty() ? said : said.withNags(Iterables.concat(node.nags(), newNags));
  }
}
