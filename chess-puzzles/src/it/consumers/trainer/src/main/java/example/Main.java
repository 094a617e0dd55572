package example;

import dev.rookery.core.Game;
import dev.rookery.notation.pgn.PgnCursor;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnGame;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.notation.pgn.PgnWriter;
import dev.rookery.rules.RuleSet;
import java.io.IOException;
import java.util.List;

/** An opening trainer: it merges a repertoire, drills it, and notes the pupil's mistake in it. */
public final class Main {
  private static final String REPERTOIRE = "1. e4 e5 2. Nf3 Nc6 3. Bb5 * 1. e4 c5 2. c3 *";

  private Main() {}

  public static void main(String[] args) throws IOException {
    RuleSet rules = RuleSet.standard();
    PgnCursor node = PgnCursor.of(PgnGame.of(Game.of(rules)));
    try (PgnReader reader = PgnReader.of(REPERTOIRE, PgnOptions.of(rules))) {
      while (reader.hasNext()) {
        node = node.merge(((PgnEntry.Parsed) reader.next()).game());
      }
    }
    for (String answer : List.of("e4", "Nf3")) {
      PgnCursor known = node.child(answer).orElse(null);
      if (known == null) {
        node = node.play(answer).withNags(List.of(2)).withText("Not our line");
        break;
      }
      node = known.children().get(known.children().size() - 1);
    }
    String bookmark = node.path();
    String text = PgnWriter.format(node.pgn());
    if (!bookmark.equals("e2e4 c7c5 g1f3") || !text.contains("2. c3 (2. Nf3 $2 {Not our line})")) {
      throw new AssertionError(bookmark + "\n" + text);
    }
  }
}
