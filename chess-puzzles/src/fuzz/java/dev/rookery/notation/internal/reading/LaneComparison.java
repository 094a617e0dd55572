package dev.rookery.notation.internal.reading;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.notation.internal.pgn.VisitedGame;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnVisitor;
import dev.rookery.rules.RuleSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads an input with the fast lane and without it. It is in this package to reach that switch. */
public final class LaneComparison {
  private LaneComparison() {}

  private record Recorder(List<Object> calls) implements PgnVisitor<String> {
    @Override
    public void tag(String name, String value) {
      calls.add(List.of(name, value));
    }

    @Override
    public boolean move(Position before, Move move, Position after) {
      return calls.add(List.of(move, after));
    }

    @Override
    public void comment(String text) {
      calls.add(text);
    }

    @Override
    public void nag(int nag) {
      calls.add(nag);
    }

    @Override
    public String end(End end) {
      return "";
    }

    @Override
    public String fail(PgnEntry.Failed failure) {
      return "";
    }
  }

  public static void compare(byte[] input) {
    List<?> expected = transcript(input, 1, /* usesLane= */ false);
    assertEquals(expected, transcript(input, 1, /* usesLane= */ true));
    if (input.length % 4 == 0) {
      assertEquals(expected, transcript(input, 2, /* usesLane= */ true));
    }
  }

  private static List<?> transcript(byte[] input, int threads, boolean usesLane) {
    PgnOptions options = PgnOptions.of(RuleSet.standard()).withThreads(threads);
    try {
      return ImmutableList.copyOf(
          new ReadSession(new ByteArrayInputStream(input), options, 100, usesLane)
              .visit(
                  () -> new VisitedGame<>(new Recorder(new ArrayList<>()), null),
                  game ->
                      game.error != null
                          ? List.of(game.error)
                          : List.of(game.line, game.result, game.warnings, game.visitor)));
    } catch (IOException notPgn) {
      return List.of(notPgn.getMessage());
    }
  }
}
