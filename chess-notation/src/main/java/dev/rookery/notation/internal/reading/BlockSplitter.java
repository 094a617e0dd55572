package dev.rookery.notation.internal.reading;

import dev.rookery.notation.internal.lane.FastLane;
import dev.rookery.notation.internal.pgn.ByteWindow;
import dev.rookery.notation.internal.pgn.TolerantReader;
import dev.rookery.notation.internal.pgn.VariantCache;
import dev.rookery.notation.pgn.PgnOptions;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds where to cut the input into blocks that can be read independently. Outside a comment, a
 * line that starts with a tag belongs to some game's tags, whatever came before. So a reader can
 * start there, and the cut is where it finds the next game. The cuts never change the games that
 * are read.
 */
record BlockSplitter(PgnOptions options, VariantCache variants, @Nullable FastLane lane) {
  /** Returns a late cut between two indexes, of which the first starts a game, or else -1. */
  int findCut(ByteWindow bytes, int from, int to) {
    int cut = lane == null ? -1 : findCut(bytes.array(), from, to, at -> lane.read(bytes, at));
    return cut >= 0
        ? cut
        : findCut(
            bytes.array(),
            from,
            to,
            at -> new TolerantReader(bytes.slice(at, to), options, variants).offsetOfNextGame());
  }

  /** The function gives the distance from a tag to the next game, or a negative number. */
  private static int findCut(byte[] bytes, int from, int to, IntUnaryOperator toNextGame) {
    for (int at = to - 1; at > from; at--) {
      if (bytes[at] == '[' && (bytes[at - 1] == '\n' || bytes[at - 1] == '\r')) {
        int brace = at;
        while (brace > from && bytes[brace] != '{' && bytes[brace] != '}') {
          brace--;
        }
        int distance = bytes[brace] == '{' ? -1 : toNextGame.applyAsInt(at);
        if (distance > 0 && at + distance < to) {
          return at + distance;
        }
        // Each try goes twice as far back, so an input with no cut needs few tries.
        at = bytes[brace] == '{' ? brace : at - (to - at);
      }
    }
    return -1;
  }
}
