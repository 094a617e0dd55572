package dev.rookery.notation.internal.pgn;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.notation.internal.scanner.Spellings;
import dev.rookery.notation.internal.text.Quoting;
import dev.rookery.notation.pgn.PgnResult;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Settles a game's result between its tag, its marker and its last position.
 *
 * @param tag the {@code Result} tag as it is written
 * @param marker what ends the movetext, as the tables spell it
 */
public record GameResult(@Nullable String tag, @Nullable String marker) {
  /** Returns the result that an outcome gives in the position where the game ends. */
  public static PgnResult of(Outcome outcome, Position end) {
    return outcome
        .winner(end)
        .map(side -> side == WHITE ? PgnResult.WHITE_WINS : PgnResult.BLACK_WINS)
        .orElse(PgnResult.DRAW);
  }

  /** Returns the marker's result, or the tag's if the marker gives none. */
  PgnResult result() {
    PgnResult marked = meaning(marker).orElse(PgnResult.UNKNOWN);
    return marked == PgnResult.UNKNOWN ? meaning(tag).orElse(marked) : marked;
  }

  /** Returns the first thing that is odd about the tag and the marker. */
  Optional<String> oddity() {
    if (marker != null && marker.equals(tag) && Spellings.isUsual(marker)) {
      return Optional.empty();
    }
    PgnResult tagged = meaning(tag).orElse(PgnResult.UNKNOWN);
    PgnResult marked = meaning(marker).orElse(null);
    if (marker == null || marked == null) {
      return Optional.of("the game has no result marker, and may be cut short");
    } else if (marked != tagged && tagged != PgnResult.UNKNOWN) {
      return Optional.of("the result is " + marked + " but the tag says " + tagged);
    } else if (tag != null && meaning(tag).isEmpty()) {
      return Optional.of("the Result tag " + Quoting.quote(tag) + " is not a result");
    }
    return unusualSpelling(marker).or(() -> tag == null ? Optional.empty() : unusualSpelling(tag));
  }

  private static Optional<String> unusualSpelling(String written) {
    return Spellings.isUsual(Spellings.plain(written)) && !written.strip().contains(" ")
        ? Optional.empty()
        : Optional.of("the result is written " + Quoting.quote(written));
  }

  private static Optional<PgnResult> meaning(@Nullable String written) {
    return written == null
        ? Optional.empty()
        : Optional.ofNullable(Spellings.result(Spellings.plain(written)));
  }
}
