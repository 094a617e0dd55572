package dev.rookery.notation.internal.pgn;

import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.move.WrittenMove;
import dev.rookery.notation.internal.scanner.ByteWindow;
import dev.rookery.notation.internal.scanner.Cursor;
import dev.rookery.notation.internal.scanner.Fault;
import dev.rookery.notation.internal.scanner.GameScanner;
import dev.rookery.notation.internal.scanner.Landmarks;
import dev.rookery.notation.internal.scanner.Spellings;
import dev.rookery.notation.internal.scanner.Tag;
import dev.rookery.notation.internal.scanner.Warning;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnResult;
import dev.rookery.notation.pgn.PgnVisitor;
import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Reads the games of some bytes one after another, each for a visitor of its own. */
final class GameWalker {
  private final GameScanner scanner;
  private final Cursor cursor;
  private final Shared shared;
  private final BooleanSupplier isInputAtItsEnd;
  private boolean hasGame;

  /**
   * Reads up to the first game. The supplier says whether these bytes, once read, were the last.
   */
  GameWalker(ByteWindow in, Shared shared, BooleanSupplier isInputAtItsEnd) {
    this.scanner = new GameScanner(in, shared.limits(), word -> WrittenMove.parse(word) != null);
    this.cursor = scanner.cursor;
    this.shared = shared;
    this.isInputAtItsEnd = isInputAtItsEnd;
    this.hasGame = scanner.findGame(isInputAtItsEnd);
  }

  /** Starts on the first bytes of an input, and refuses one that is not PGN. */
  static GameWalker opening(ByteWindow in, Shared shared, BooleanSupplier isInputAtItsEnd)
      throws IOException {
    if (new Landmarks(in, word -> false).isBinary()) {
      throw new IOException("this is binary data, not PGN");
    }
    GameWalker walker = new GameWalker(in, shared, isInputAtItsEnd);
    if (!walker.hasGame && isInputAtItsEnd.getAsBoolean() && !walker.leftOver().isEmpty()) {
      throw new IOException("this text has no PGN game in it");
    }
    return walker;
  }

  boolean hasGame() {
    return hasGame;
  }

  /** Returns the warnings about what follows the last game, which belong to the next. */
  List<Warning> leftOver() {
    return cursor.warnings;
  }

  /** Returns the lines that have been passed. */
  long lines() {
    return cursor.in.placeOf(cursor.at).line() - 1;
  }

  /** Tells a visitor of the next game, but not yet of its end. The game has no number yet. */
  <T> Visit<T> read(PgnVisitor<T> visitor) {
    long line = cursor.in.placeOf(0).line();
    List<Tag> tags = scanner.readTags();
    String resultTag = null;
    Ending ending = null;
    Fault fault = null;
    try {
      if (cursor.fault == null) {
        TagSection section = new TagSection(cursor, tags, shared.tagNames());
        resultTag = section.result();
        scanner.resultTag = resultTag == null ? null : Spellings.plain(resultTag);
        section.tell(visitor);
        ending = walk(setUp(section), visitor);
      }
    } catch (Fault.Thrown e) {
      fault = e.fault;
    }
    scanner.skipRest();
    PgnResult result =
        cursor.fault == null && fault == null ? result(resultTag, ending) : PgnResult.UNKNOWN;
    List<Warning> warnings = scanner.endGame();
    // Damage to the bytes comes first, since it may be why a move makes no sense.
    fault = cursor.fault != null ? cursor.fault : fault;
    cursor.fault = null;
    hasGame = scanner.findGame(isInputAtItsEnd);
    if (!hasGame && isInputAtItsEnd.getAsBoolean()) {
      warnings.addAll(leftOver());
    }
    return new Visit<>(visitor, 0, line, result, warnings, fault);
  }

  private SetUp setUp(TagSection section) {
    Rules rules = shared.options().rules();
    try {
      rules = section.rules(shared.variants());
      return section.setUp(rules, shared.variants());
    } catch (Fault.Thrown e) {
      if (shared.options().detail() != PgnOptions.Detail.TAGS) {
        throw e;
      }
      cursor.warnings.add(
          new Warning(e.fault.place(), e.fault.message() + "; taking the usual start"));
      return new SetUp(rules, shared.options().rules().initialPosition());
    }
  }

  /** How the board says that a game ended. */
  private record Ending(Outcome outcome, PgnResult result) {}

  private @Nullable Ending walk(SetUp setUp, PgnVisitor<?> visitor) {
    boolean readsMoves =
        visitor.start(setUp.rules(), setUp.start())
            && shared.options().detail() != PgnOptions.Detail.TAGS;
    Position last = readsMoves ? new MovetextWalker(scanner, shared, setUp, visitor).walk() : null;
    // Players go on past a draw by material or the clock, but not past the end of their moves.
    if (last == null || setUp.rules().legalMoveCount(last) > 0) {
      return null;
    }
    return setUp
        .rules()
        .outcome(last)
        .map(outcome -> new Ending(outcome, GameResult.of(outcome, last)))
        .orElse(null);
  }

  private PgnResult result(@Nullable String tag, @Nullable Ending ending) {
    GameResult written = new GameResult(tag, scanner.marker);
    PgnResult result = written.result();
    written.oddity().ifPresent(oddity -> warnAtEnd(oddity + "; taking " + result));
    if (ending != null && result != ending.result() && result != PgnResult.UNKNOWN) {
      warnAtEnd(
          "the result is "
              + result
              + ", but the game ends in "
              + ending.outcome()
              + ", which is "
              + ending.result());
    }
    return result;
  }

  private void warnAtEnd(String warning) {
    int end = cursor.at;
    while (end > 0 && cursor.in.at(end - 1) <= ' ') {
      end--;
    }
    cursor.warnings.add(new Warning(cursor.in.placeOf(end), warning));
  }
}
