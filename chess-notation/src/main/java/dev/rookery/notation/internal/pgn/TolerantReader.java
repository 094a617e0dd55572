package dev.rookery.notation.internal.pgn;

import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.BROKEN_INPUT;
import static dev.rookery.notation.pgn.PgnWarning.Kind.RESULT;

import dev.rookery.core.Replay;
import dev.rookery.notation.pgn.NotPgnException;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnResult;
import dev.rookery.notation.pgn.PgnVisitor;
import java.util.ArrayList;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Reads any PGN, however damaged, one game at a time. Between calls it stands at the start of the
 * next game, so that the text after the last game can be reported with that game.
 */
public final class TolerantReader {
  public final ByteWindow bytes;
  private final TextCursor text;
  private final PgnOptions options;
  private final VariantCache variants;
  private Diagnostics diagnostics;
  private CommentTokenizer comments;
  private boolean hasGame = true;
  private boolean hasReportedFailure;

  /** Starts at a game's first tag, unless {@link #open} is called. */
  public TolerantReader(ByteWindow bytes, PgnOptions options, VariantCache variants) {
    this.bytes = bytes;
    this.text = new TextCursor(bytes, options.limit(PgnOptions.Limit.GAME_BYTES));
    this.options = options;
    this.variants = variants;
    this.diagnostics = new Diagnostics(options);
    this.comments = new CommentTokenizer(text, diagnostics, new ArrayList<>());
  }

  /** Moves to the first game of a whole input, and throws if the input is not PGN. */
  public void open() throws NotPgnException {
    boolean isBinary = GameFinder.isBinary(text);
    if (isBinary || (!findGame() && !diagnostics.warnings().isEmpty())) {
      throw new NotPgnException(isBinary);
    }
  }

  private boolean findGame() {
    diagnostics = new Diagnostics(options);
    comments = new CommentTokenizer(text, diagnostics, new ArrayList<>());
    hasGame = new GameFinder(text, diagnostics, comments).find();
    hasGame |= checkStream();
    return hasGame;
  }

  public boolean hasGame() {
    return hasGame;
  }

  /** Visits the next game, except for the visitor's last call. */
  public void read(VisitedGame<?> game) {
    game.line = text.gameStart.line();
    game.result = parse(game.selection == null ? game.visitor : game.selection);
    game.error = diagnostics.error();
    game.warnings = diagnostics.warnings();
    // A selection checks the whole game first. Only a match is read again for the visitor.
    game.matches = game.selection == null || (game.error == null && game.selection.matches());
    if (game.selection != null && game.matches) {
      text.moveTo(text.gameOffset, text.gameStart);
      findGame();
      parse(game.visitor);
    }
    if (!findGame()) {
      game.warnings.addAll(diagnostics.warnings());
    }
  }

  private PgnResult parse(PgnVisitor<?> visitor) {
    TagTokenizer.Section section = new TagTokenizer(text, diagnostics, comments).read();
    MovetextTokenizer tokens = new MovetextTokenizer(text, comments, section);
    GameSetup setup = new TagParser(section.tags(), diagnostics, variants).parse(visitor);
    Replay last = null;
    if (setup != null
        && visitor.start(setup.rules(), setup.start())
        && options.detail() != PgnOptions.Detail.TAGS) {
      last = new MovetextParser(diagnostics, setup, text.gameStart, visitor).parse(tokens);
    }
    tokens.skipRest();
    if (tokens.result.marker() == null) {
      checkStream();
    }
    PgnResult result = tokens.result.result();
    Consumer<String> warn = warning -> diagnostics.warn(RESULT, tokens.end, warning);
    tokens.result.warning().map(warning -> warning + "; taking " + result).ifPresent(warn);
    if (setup != null && last != null) {
      GameResult.contradiction(result, setup.rules(), last).ifPresent(warn);
    }
    return result;
  }

  /** If the input has ended because it could not be read, reports that once and returns true. */
  private boolean checkStream() {
    if (text.peek(0) != TextCursor.END || bytes.failure == null || hasReportedFailure) {
      return false;
    }
    hasReportedFailure = true;
    String cause = Objects.requireNonNullElse(bytes.failure.getMessage(), "it ends too soon");
    String message = "the input is cut short or damaged: " + cause;
    diagnostics.fail(Diagnostics.Layer.STREAM, BROKEN_INPUT, text.place(), "", message);
    return true;
  }

  /** Returns whether the next game starts a line, with nothing before it that concerns it. */
  public boolean isAtCleanStart() {
    boolean hasProblem = diagnostics.hasError() || !diagnostics.warnings().isEmpty();
    return hasGame && text.column == 1 && text.offset == text.gameOffset && !hasProblem;
  }

  public long offset() {
    return text.offset;
  }

  public long line() {
    return text.line;
  }

  /**
   * Skips bytes that were read elsewhere, up to a line that starts a game's tags, or to the end.
   */
  public void skip(int length, long lines) {
    text.moveTo(text.offset + length, new Place(text.line + lines, 1));
    hasGame = bytes.indexOf(text.offset) < bytes.end();
  }

  /**
   * Scans a game from one of its tags, and returns the offset of the next game. Returns -1 unless
   * the game is undamaged, has a result, and is followed by only white space and a line of tags.
   */
  public int offsetOfNextGame() {
    boolean isTag = text.has(Syntax.TAG_START, 0);
    MovetextTokenizer tokens =
        new MovetextTokenizer(text, comments, new TagTokenizer(text, diagnostics, comments).read());
    tokens.skipRest();
    while (" \r\n".indexOf(text.peek(0)) >= 0) {
      text.skip(1);
    }
    boolean isWhole =
        isTag
            && tokens.result.marker() != null
            && !diagnostics.firstErrors().containsKey(Diagnostics.Layer.TOKENS);
    return isWhole && text.column == 1 && text.has(Syntax.TAG_START, 0) ? (int) text.offset : -1;
  }
}
