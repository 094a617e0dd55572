package dev.rookery.notation.internal.pgn;

import static dev.rookery.notation.pgn.PgnWarning.Kind.RESULT;
import static dev.rookery.notation.pgn.PgnWarning.Kind.SET_UP;

import dev.rookery.core.Outcome;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.scanner.ByteWindow;
import dev.rookery.notation.internal.scanner.GameError;
import dev.rookery.notation.internal.scanner.GameScanner;
import dev.rookery.notation.internal.scanner.Lookahead;
import dev.rookery.notation.internal.scanner.ScanState;
import dev.rookery.notation.internal.scanner.Spellings;
import dev.rookery.notation.internal.scanner.TagBounds;
import dev.rookery.notation.pgn.NotPgnException;
import dev.rookery.notation.pgn.PgnOptions.Detail;
import dev.rookery.notation.pgn.PgnResult;
import dev.rookery.notation.pgn.PgnVisitor;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the games of a {@link ByteWindow} one after another, each with its own visitor. */
final class GameWalker {
  private final GameScanner scanner;
  private final ScanState state;
  private final ReaderContext context;
  private boolean hasGame;

  /** Reads up to the first game. */
  GameWalker(ByteWindow in, ReaderContext context) {
    this.scanner = new GameScanner(in, context.limits());
    this.state = scanner.state;
    this.context = context;
    this.hasGame = scanner.finder.findGame();
  }

  /** Starts at the beginning of an input, and throws if the input is not PGN. */
  static GameWalker open(ByteWindow in, ReaderContext context) throws IOException {
    if (new Lookahead(in).isBinary()) {
      throw new NotPgnException(/* isBinary= */ true);
    }
    GameWalker walker = new GameWalker(in, context);
    if (!walker.hasGame && !walker.state.warnings.isEmpty()) {
      throw new NotPgnException(/* isBinary= */ false);
    }
    return walker;
  }

  boolean hasGame() {
    return hasGame;
  }

  /** Returns the number of lines read so far. */
  long lines() {
    return state.in.placeOf(state.at).line() - 1;
  }

  /** Visits the next game, except for the visitor's last call. The game has no number yet. */
  <T> VisitedGame<T> read(VisitedGame<T> visit) {
    visit.line = state.in.placeOf(0).line();
    List<TagBounds> tags = scanner.readTags();
    try {
      if (state.error == null) {
        readAfterTags(new TagSection(state, tags, context.tagNames()), visit);
      }
    } catch (GameError.Thrown e) {
      visit.error = e.error;
    }
    if (visit.error != null || state.error != null) {
      scanner.skipRest();
    }
    visit.warnings = scanner.endGame();
    // Damage to the bytes takes priority, since it may be the reason for a bad move.
    visit.error = state.error != null ? state.error : visit.error;
    state.error = null;
    hasGame = scanner.finder.findGame();
    if (!hasGame) {
      visit.warnings.addAll(state.warnings);
    }
    return visit;
  }

  /** A selection checks the whole game first. Only a match is read again for the visitor. */
  private void readAfterTags(TagSection tags, VisitedGame<?> visit) {
    Selection selection = visit.selection;
    Detail detail = context.options().detail();
    PgnVisitor<?> first = selection == null ? visit.visitor : selection;
    String resultTag = tags.result();
    scanner.resultTag = resultTag == null ? null : Spellings.normalize(resultTag);
    tags.check();
    tags.sendTo(first);
    GameSetup setUp = setUp(tags);
    boolean onlyChecks = selection != null && detail == Detail.EVERYTHING;
    Replay last = walk(setUp, first, onlyChecks ? Detail.CHECKED_MAIN_LINE : detail);
    scanner.skipRest();
    if (state.error != null) {
      return;
    }
    visit.result = result(resultTag, setUp.rules(), last);

    if (selection != null && selection.matches()) {
      tags.sendTo(visit.visitor);
      scanner.reread(() -> walk(setUp, visit.visitor, detail));
    }
  }

  private GameSetup setUp(TagSection tags) {
    Rules rules = context.options().rules();
    try {
      rules = tags.rules(context.variants());
      return tags.setUp(rules, context.variants());
    } catch (GameError.Thrown e) {
      if (context.options().detail() != Detail.TAGS) {
        throw e;
      }
      String message = e.error.message() + "; taking the usual start";
      state.warnings.add(e.error.place().warning(SET_UP, message));
      return new GameSetup(rules, context.options().rules().initialPosition());
    }
  }

  /** Returns the main line at its end, or null if not all of it was played. */
  private @Nullable Replay walk(GameSetup setUp, PgnVisitor<?> visitor, Detail detail) {
    return visitor.start(setUp.rules(), setUp.start()) && detail != Detail.TAGS
        ? new MovetextWalker(scanner, context, setUp, visitor, detail).walk()
        : null;
  }

  private PgnResult result(@Nullable String tag, Rules rules, @Nullable Replay last) {
    GameResult written = new GameResult(tag, scanner.marker);
    PgnResult result = written.result();
    written.warning().ifPresent(warning -> warnAtEnd(warning + "; taking " + result));
    // Players may play on past a draw by material or the move clock, but not with no legal move.
    if (last != null && result != PgnResult.UNKNOWN && !last.hasLegalMove()) {
      Outcome outcome = rules.outcome(last.position()).orElse(null);
      PgnResult shown = outcome == null ? result : GameResult.of(outcome, last.position());
      if (shown != result) {
        String ending = outcome + ", which is " + shown;
        warnAtEnd("the result is " + result + ", but the game ends in " + ending);
      }
    }
    return result;
  }

  private void warnAtEnd(String warning) {
    int end = state.at;
    while (end > 0 && state.in.at(end - 1) <= ' ') {
      end--;
    }
    state.warnings.add(state.in.placeOf(end).warning(RESULT, warning));
  }
}
