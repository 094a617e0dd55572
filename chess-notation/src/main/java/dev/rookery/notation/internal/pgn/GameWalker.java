package dev.rookery.notation.internal.pgn;

import static dev.rookery.notation.pgn.PgnWarning.Kind.REPLACED_BYTES;
import static dev.rookery.notation.pgn.PgnWarning.Kind.RESULT;
import static dev.rookery.notation.pgn.PgnWarning.Kind.SET_UP;

import com.google.common.base.Utf8;
import dev.rookery.core.Outcome;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.scanner.ByteWindow;
import dev.rookery.notation.internal.scanner.Fault;
import dev.rookery.notation.internal.scanner.GameScanner;
import dev.rookery.notation.internal.scanner.Lookahead;
import dev.rookery.notation.internal.scanner.ScanState;
import dev.rookery.notation.internal.scanner.Spellings;
import dev.rookery.notation.internal.scanner.TagBounds;
import dev.rookery.notation.pgn.PgnOptions.Detail;
import dev.rookery.notation.pgn.PgnResult;
import dev.rookery.notation.pgn.PgnVisitor;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the games of some bytes one after another, each for a visitor of its own. */
final class GameWalker {
  private final GameScanner scanner;
  private final ScanState cursor;
  private final ReaderContext context;
  private boolean hasGame;

  /** Reads up to the first game. */
  GameWalker(ByteWindow in, ReaderContext context) {
    this.scanner = new GameScanner(in, context.limits());
    this.cursor = scanner.cursor;
    this.context = context;
    this.hasGame = scanner.finder.findGame();
  }

  /** Starts on the first bytes of an input, and refuses one that is not PGN. */
  static GameWalker opening(ByteWindow in, ReaderContext context) throws IOException {
    if (new Lookahead(in).isBinary()) {
      throw new IOException(
          "this is binary data, not PGN; if it is compressed, decompress it first (in Java, as with GZIPInputStream)");
    }
    GameWalker walker = new GameWalker(in, context);
    if (!walker.hasGame && !walker.cursor.warnings.isEmpty()) {
      throw new IOException("this text has no PGN game in it");
    }
    return walker;
  }

  boolean hasGame() {
    return hasGame;
  }

  /** Returns the lines that have been passed. */
  long lines() {
    return cursor.in.placeOf(cursor.at).line() - 1;
  }

  /** Tells a visitor of the next game, but not yet of its end. The game has no number yet. */
  <T> VisitedGame<T> read(VisitedGame<T> visit) {
    visit.line = cursor.in.placeOf(0).line();
    List<TagBounds> tags = scanner.readTags();
    try {
      if (cursor.fault == null) {
        readSoundTags(new TagSection(cursor, tags, context.tagNames()), visit);
      }
    } catch (Fault.Thrown e) {
      visit.fault = e.fault;
    }
    if (visit.fault != null || cursor.fault != null) {
      scanner.skipRest();
    }
    visit.warnings = scanner.endGame();
    // Damage to the bytes comes first, since it may be why a move makes no sense.
    visit.fault = cursor.fault != null ? cursor.fault : visit.fault;
    cursor.fault = null;
    hasGame = scanner.finder.findGame();
    if (!hasGame) {
      visit.warnings.addAll(cursor.warnings);
    }
    return visit;
  }

  /** With a selection the whole game is checked first, so one that is left out costs no more. */
  private void readSoundTags(TagSection tags, VisitedGame<?> visit) {
    Selection selection = visit.selection;
    Detail detail = context.options().detail();
    PgnVisitor<?> first = selection == null ? visit.visitor : selection.visitor();
    String resultTag = tags.result();
    scanner.resultTag = resultTag == null ? null : Spellings.plain(resultTag);
    tags.check();
    tags.tell(first);
    GameSetup setUp = setUp(tags);
    boolean onlyChecks = selection != null && detail == Detail.EVERYTHING;
    Replay last = walk(setUp, first, onlyChecks ? Detail.CHECKED_MAIN_LINE : detail);
    scanner.skipRest();
    if (cursor.fault != null) {
      return;
    }
    visit.result = result(resultTag, setUp.rules(), last);
    context.options().charset().ifPresent(this::warnOfReplacedBytes);
    if (selection != null && selection.matches()) {
      tags.tell(visit.visitor);
      scanner.reread(() -> walk(setUp, visit.visitor, detail));
    }
  }

  private GameSetup setUp(TagSection tags) {
    Rules rules = context.options().rules();
    try {
      rules = tags.rules(context.variants());
      return tags.setUp(rules, context.variants());
    } catch (Fault.Thrown e) {
      if (context.options().detail() != Detail.TAGS) {
        throw e;
      }
      String message = e.fault.message() + "; taking the usual start";
      cursor.warnings.add(e.fault.place().warning(SET_UP, message));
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
    written.oddity().ifPresent(oddity -> warnAtEnd(oddity + "; taking " + result));
    // Players go on past a draw by material or the clock, but not past the end of their moves.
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
    int end = cursor.at;
    while (end > 0 && cursor.in.at(end - 1) <= ' ') {
      end--;
    }
    cursor.warnings.add(cursor.in.placeOf(end).warning(RESULT, warning));
  }

  private void warnOfReplacedBytes(Charset charset) {
    String text = cursor.text(0, cursor.at);
    int first = text.indexOf('\uFFFD');
    if (first >= 0) {
      String message = "some bytes are not valid in " + charset + ", and were replaced by U+FFFD";
      cursor.warn(REPLACED_BYTES, Utf8.encodedLength(text.substring(0, first)), message);
    }
  }
}
