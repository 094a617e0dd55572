package dev.rookery.notation.internal.pgn;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.notation.internal.scanner.GameScanner.NO_NUMBER;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.AMBIGUOUS_MOVE;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.BAD_VARIATION;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.ILLEGAL_MOVE;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.OVER_LIMIT;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.UNKNOWN_WORD;
import static dev.rookery.notation.pgn.PgnWarning.Kind.MOVE_NUMBER;
import static dev.rookery.notation.pgn.PgnWarning.Kind.SALVAGED;
import static dev.rookery.notation.pgn.PgnWarning.Kind.SKIPPED_TEXT;
import static java.util.Objects.requireNonNull;

import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.notation.AmbiguousMoveException;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.San;
import dev.rookery.notation.internal.move.WrittenMove;
import dev.rookery.notation.internal.scanner.ByteWindow;
import dev.rookery.notation.internal.scanner.Fault;
import dev.rookery.notation.internal.scanner.GameScanner;
import dev.rookery.notation.internal.scanner.ScanState;
import dev.rookery.notation.internal.scanner.TextPosition;
import dev.rookery.notation.internal.text.Quoting;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions.Detail;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import dev.rookery.notation.pgn.PgnVisitor;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays one game's tokens and tells a visitor, with a stack of its own so that any depth will do.
 */
final class MovetextWalker implements GameScanner.UsualTokens {
  /** The main line or a variation, as far as it has been read. */
  private static final class Line {
    final @Nullable Line outer;
    final int depth;
    final int start;
    final Replay replay;

    /** Whether the visitor heard it begin, still hears of it, and whether its moves are played. */
    final boolean wasBegun;

    boolean isTold;
    boolean isPlayed;

    boolean isAbandoned;
    boolean hasMove;
    boolean hasGlyph;

    Line(@Nullable Line outer, int start, Replay replay, boolean isPlayed, boolean isTold) {
      this.outer = outer;
      this.depth = outer == null ? 0 : outer.depth + 1;
      this.start = start;
      this.replay = replay;
      this.isPlayed = isPlayed;
      this.isTold = isTold;
      this.wasBegun = isTold;
    }
  }

  private final GameScanner scanner;
  private final ScanState cursor;
  private final ReaderContext context;
  private final Rules rules;
  private final PgnVisitor<?> visitor;
  private final boolean tellsPositions;
  private final boolean tellsEverything;
  private final boolean checksEverything;
  private Line line;
  private int pliesLeft;
  private int annotationsLeft;
  private boolean checksNumbers = true;

  MovetextWalker(
      GameScanner scanner,
      ReaderContext context,
      GameSetup setUp,
      PgnVisitor<?> visitor,
      Detail detail) {
    this.scanner = scanner;
    this.cursor = scanner.cursor;
    this.context = context;
    this.rules = setUp.rules();
    this.visitor = visitor;
    this.tellsPositions = visitor.wantsPositions();
    this.tellsEverything = detail == Detail.EVERYTHING;
    this.checksEverything = detail != Detail.MAIN_LINE;
    this.line = new Line(null, 0, rules.replay(setUp.start()), true, true);
    this.pliesLeft = context.limits().of(Limit.PLIES);
    this.annotationsLeft = context.limits().of(Limit.ANNOTATIONS);
  }

  /** Returns the main line at its end, or null if not all of it was played. */
  @Nullable Replay walk() {
    for (GameScanner.Token token = scanner.next();
        token != GameScanner.Token.END;
        token = scanner.next()) {
      switch (token) {
        case WORD -> word();
        case OPEN -> openVariation();
        case CLOSE -> closeVariation();
        default -> comment(token);
      }
      scanner.scanUsual(this);
      if (!line.isPlayed && line.outer == null) {
        return null;
      }
    }
    while (cursor.fault == null && line.outer != null) {
      refuse(cursor.faultAt(BAD_VARIATION, line.start, "(", "the variation never closes"));
      leaveVariation();
    }
    warnOfLooseGlyphs();
    return line.replay;
  }

  @Override
  public boolean takeComment() {
    boolean takes = !(tellsEverything && line.isTold) && annotationsLeft > 0;
    annotationsLeft -= takes && checksEverything ? 1 : 0;
    return takes;
  }

  @Override
  public boolean takeMove(long bytes, int ply) {
    CachedWord word = CachedWord.cached(bytes);
    return word != null && (ply == NO_NUMBER || !checksNumbers || ply == ply()) && playUsual(word);
  }

  /** Returns the number of the move to be played, counted as {@link GameScanner#ply} is. */
  private long ply() {
    return 2L * line.replay.fullmoveNumber() + (line.replay.turn() == BLACK ? 1 : 0);
  }

  private boolean playUsual(CachedWord word) {
    boolean isPlayed =
        word.type() != null
            && pliesLeft > 0
            && line.isPlayed
            && line.replay.tryPlay(word.type(), word.origins(), word.target(), Optional.empty());
    if (isPlayed) {
      tellMove();
    }
    return isPlayed;
  }

  private void comment(GameScanner.Token token) {
    countAnnotation();
    if (tellsEverything && line.isTold) {
      ByteWindow in = cursor.in;
      int end = scanner.end - (in.at(scanner.start) == '{' ? 1 : 0);
      String text =
          token == GameScanner.Token.DRAW_OFFER
              ? "(=)"
              : Comments.read(in.array(), in.offset() + scanner.start + 1, in.offset() + end);
      if (!text.isEmpty()) {
        visitor.comment(text);
      }
    }
  }

  private void openVariation() {
    boolean isSound = !checksEverything || !line.isPlayed || line.hasMove;
    if (line.depth == context.limits().of(Limit.NESTING)) {
      throw cursor.excess(scanner.start, "(", Limit.NESTING).thrown();
    }
    boolean isOffered = isSound && tellsEverything && line.isTold;
    boolean isTold = isOffered && visitor.beginVariation();
    boolean isPlayed = isOffered ? isTold : checksEverything && line.isPlayed;
    Replay replay = isPlayed ? rules.replay(line.replay.previous()) : line.replay;
    line = new Line(line, scanner.start, replay, isPlayed, isTold);
    if (!isSound) {
      refuse(
          cursor.faultAt(
              BAD_VARIATION,
              scanner.start,
              "(",
              "a variation must follow the move that it replaces"));
    }
  }

  private void closeVariation() {
    if (line.outer == null) {
      refuse(cursor.faultAt(BAD_VARIATION, scanner.start, ")", "no variation is open"));
    } else {
      warnOfLooseGlyphs();
      leaveVariation();
      countAnnotation();
    }
  }

  private void leaveVariation() {
    if (line.wasBegun) {
      visitor.endVariation(!line.isAbandoned);
    }
    line = requireNonNull(line.outer);
  }

  private void warnOfLooseGlyphs() {
    if (line.hasGlyph && !line.hasMove && !line.isAbandoned) {
      cursor.warn(SKIPPED_TEXT, line.start, "dropped a glyph that has no move");
    }
  }

  private void word() {
    if (!line.isPlayed) {
      return;
    }
    int offset = cursor.in.offset();
    CachedWord word =
        CachedWord.of(cursor.in.array(), offset + scanner.start, offset + scanner.end);
    long ply = ply();
    if (playUsual(word)) {
      checkNumber(ply);
    } else {
      applyAll(word.symbol());
    }
  }

  /** Reads any word through the immutable API, which can also say what is wrong with it. */
  private void applyAll(MovetextSymbol first) {
    for (MovetextSymbol symbol = first; symbol != null && line.isPlayed; symbol = symbol.next()) {
      if (symbol.hadInvisibles()) {
        String message = "passed over an invisible mark in " + Quoting.quote(symbol.text());
        cursor.warn(SKIPPED_TEXT, scanner.start, message);
      }
      Fault fault = apply(symbol);
      if (fault != null && symbol.asNovelty().map(novelty -> apply(novelty) != null).orElse(true)) {
        refuse(fault);
      }
    }
  }

  /** Returns what is wrong with a symbol, or else plays it and returns null. */
  private @Nullable Fault apply(MovetextSymbol symbol) {
    WrittenMove written = symbol.move();
    Fault fault = null;
    if (written != null) {
      fault = play(written, symbol);
    } else if (!symbol.isUnderstood()) {
      String expected = "expected a move, a comment, a variation or a result";
      fault = faultIn(symbol, UNKNOWN_WORD, expected + Quoting.foreignLetter(symbol.text()));
    }
    for (int i = 0; i < symbol.nags().size() && fault == null; i++) {
      countAnnotation();
      line.hasGlyph = checksEverything;
      if (tellsEverything && line.isTold) {
        visitor.nag(symbol.nags().get(i));
      }
    }
    return fault;
  }

  private @Nullable Fault play(WrittenMove written, MovetextSymbol symbol) {
    if (pliesLeft == 0) {
      throw faultIn(symbol, OVER_LIMIT, context.limits().excess(Limit.PLIES)).thrown();
    }
    long ply = ply();
    try {
      if (!written.tryPlay(rules, line.replay)) {
        line.replay.play(San.parse(rules, line.replay.position(), symbol.text()));
      }
    } catch (IllegalMoveException e) {
      return faultIn(symbol, ILLEGAL_MOVE, "illegal move: " + e.violation());
    } catch (AmbiguousMoveException e) {
      return faultIn(symbol, AMBIGUOUS_MOVE, "ambiguous move: expected " + e.expected());
    } catch (NotationException e) {
      return faultIn(symbol, UNKNOWN_WORD, "expected " + e.expected());
    }
    checkNumber(ply);
    tellMove();
    return null;
  }

  private void tellMove() {
    Replay replay = line.replay;
    Move move = replay.lastMove().orElseThrow();
    pliesLeft--;
    line.hasMove = true;
    if (line.isTold
        && !(tellsPositions
            ? visitor.move(replay.previous(), move, replay.position())
            : visitor.move(move, replay))) {
      line.isTold = false;
      line.isPlayed = false;
    }
  }

  /** One wrong number makes all that follow it wrong, so only the first is told of. */
  private void checkNumber(long ply) {
    if (scanner.ply != NO_NUMBER && checksNumbers && scanner.ply != ply) {
      checksNumbers = false;
      String written = scanner.ply / 2 + (scanner.ply % 2 == 0 ? "." : "...");
      String actual = (ply % 2 == 0 ? WHITE : BLACK) + "'s move " + ply / 2;
      cursor.warn(
          MOVE_NUMBER, scanner.start, "the move is numbered " + written + ", but is " + actual);
    }
    scanner.ply = NO_NUMBER;
  }

  private void countAnnotation() {
    if (checksEverything && --annotationsLeft < 0) {
      String found = cursor.text(scanner.start, scanner.start + 1);
      throw cursor.excess(scanner.start, found, Limit.ANNOTATIONS).thrown();
    }
  }

  /** Ends the game for a fault or, if it is to be salvaged, only the current line. */
  private void refuse(Fault fault) {
    if (!context.options().isSalvaging()) {
      throw fault.thrown();
    }
    String dropped = line.outer == null ? "the rest of the game" : "this variation";
    String message = Quoting.quote(fault.found()) + ": " + fault.message() + "; dropped " + dropped;
    cursor.warnings.add(fault.place().warning(SALVAGED, message));
    line.isAbandoned = true;
    line.isTold = false;
    line.isPlayed = false;
  }

  private Fault faultIn(MovetextSymbol symbol, PgnEntry.Failed.Kind kind, String message) {
    TextPosition word = cursor.in.placeOf(scanner.start);
    TextPosition place = new TextPosition(word.line(), word.column() + symbol.offset());
    return new Fault(kind, place, symbol.text(), message);
  }
}
