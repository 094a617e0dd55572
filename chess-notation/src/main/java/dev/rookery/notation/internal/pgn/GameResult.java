package dev.rookery.notation.internal.pgn;

import static dev.rookery.core.Color.WHITE;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.text.Quoting;
import dev.rookery.notation.pgn.PgnResult;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides a game's result from its tag and its result marker.
 *
 * @param tag the {@code Result} tag as it is written
 * @param marker the marker that ends the movetext, {@linkplain Spellings#normalize normalised}
 */
public record GameResult(@Nullable String tag, @Nullable String marker) {
  /** Returns the result that an outcome gives in the position where the game ends. */
  public static PgnResult of(Outcome outcome, Position end) {
    return outcome
        .winner(end)
        .map(side -> side == WHITE ? PgnResult.WHITE_WINS : PgnResult.BLACK_WINS)
        .orElse(PgnResult.DRAW);
  }

  /** Returns a warning if a game's last position contradicts its result. */
  static Optional<String> contradiction(PgnResult result, Rules rules, Replay end) {
    // Players may play on past a draw by material or the move clock, but not with no legal move.
    if (result == PgnResult.UNKNOWN || end.hasLegalMove()) {
      return Optional.empty();
    }
    Position position = end.position();
    Outcome outcome = rules.outcome(position).orElse(null);
    PgnResult shown = outcome == null ? result : of(outcome, position);
    String warning = "the result is %s, but the game ends in %s, which is %s";
    return shown == result
        ? Optional.empty()
        : Optional.of(Strings.lenientFormat(warning, result, outcome, shown));
  }

  boolean isTagged(String normalized) {
    return tag != null && Spellings.normalize(tag).equals(normalized);
  }

  /** Returns the marker's result, or the tag's if the marker gives none. */
  PgnResult result() {
    PgnResult marked = requireNonNullElse(meaning(marker), PgnResult.UNKNOWN);
    return marked == PgnResult.UNKNOWN ? requireNonNullElse(meaning(tag), marked) : marked;
  }

  /** Returns the first problem with the tag and the marker, if any. */
  Optional<String> warning() {
    PgnResult tagged = requireNonNullElse(meaning(tag), PgnResult.UNKNOWN);
    PgnResult marked = meaning(marker);
    if (marker == null || marked == null) {
      return Optional.of("the game has no result marker, and may be cut short");
    } else if (marked != tagged && tagged != PgnResult.UNKNOWN) {
      return Optional.of("the result is " + marked + " but the tag says " + tagged);
    } else if (tag != null && meaning(tag) == null) {
      return Optional.of("the Result tag " + Quoting.quote(tag) + " is not a result");
    }
    return unusualSpelling(marker).or(() -> tag == null ? Optional.empty() : unusualSpelling(tag));
  }

  private static Optional<String> unusualSpelling(String written) {
    return Spellings.USUAL.contains(Spellings.normalize(written)) && !written.strip().contains(" ")
        ? Optional.empty()
        : Optional.of("the result is written " + Quoting.quote(written));
  }

  private static @Nullable PgnResult meaning(@Nullable String written) {
    return written == null ? null : Spellings.RESULTS.get(Spellings.normalize(written));
  }
}
