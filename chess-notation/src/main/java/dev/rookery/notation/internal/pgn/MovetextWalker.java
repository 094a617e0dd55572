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

import dev.rookery.core.BoardSize;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.notation.AmbiguousMoveException;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.San;
import dev.rookery.notation.internal.move.WrittenMove;
import dev.rookery.notation.internal.scanner.ByteWindow;
import dev.rookery.notation.internal.scanner.GameError;
import dev.rookery.notation.internal.scanner.GameScanner;
import dev.rookery.notation.internal.scanner.GameScanner.Token;
import dev.rookery.notation.internal.scanner.ScanState;
import dev.rookery.notation.internal.scanner.TextPosition;
import dev.rookery.notation.internal.text.Quoting;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions.Detail;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import dev.rookery.notation.pgn.PgnVisitor;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays one game's tokens and calls a visitor. An explicit stack allows any depth of nesting. */
final class MovetextWalker implements GameScanner.FastPathSink {
  /** The main line or a variation, as far as it has been read. */
  private static final class Line {
    final @Nullable Line outer;
    final int depth;
    final int start;
    final Replay replay;

    /** Whether the visitor entered this line. It may have skipped the rest of it since. */
    final boolean wasBegun;

    boolean isVisited;
    boolean isPlayed;

    boolean isAbandoned;
    boolean hasMove;
    boolean hasGlyph;

    Line(@Nullable Line outer, int start, Replay replay, boolean isPlayed, boolean isVisited) {
      this.outer = outer;
      this.depth = outer == null ? 0 : outer.depth + 1;
      this.start = start;
      this.replay = replay;
      this.isPlayed = isPlayed;
      this.isVisited = isVisited;
      this.wasBegun = isVisited;
    }
  }

  private final GameScanner scanner;
  private final ScanState state;
  private final ReaderContext context;
  private final Rules rules;
  private final PgnVisitor<?> visitor;
  private final boolean wantsPositions;
  private final BoardSize size;
  private final boolean promotesAsInShogi;
  private final boolean visitsEverything;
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
    this.state = scanner.state;
    this.context = context;
    this.rules = setUp.rules();
    this.visitor = visitor;
    this.size = setUp.start().size();
    this.promotesAsInShogi = rules.parts().contains(Part.PROMOTED_FROM);
    this.wantsPositions = visitor.wantsPositions();
    this.visitsEverything = detail == Detail.EVERYTHING;
    this.checksEverything = detail != Detail.MAIN_LINE;
    this.line = new Line(null, 0, rules.replay(setUp.start()), true, true);
    this.pliesLeft = context.limits().of(Limit.PLIES);
    this.annotationsLeft = context.limits().of(Limit.ANNOTATIONS);
  }

  /** Returns the main line at its end, or null if not all of it was played. */
  @Nullable Replay walk() {
    for (Token token = scanner.next(); token != Token.END; token = scanner.next()) {
      switch (token) {
        case WORD -> word();
        case OPEN -> openVariation();
        case CLOSE -> closeVariation();
        default -> comment(token);
      }
      scanner.scanFast(this);
      if (!line.isPlayed && line.outer == null) {
        return null;
      }
    }
    while (state.error == null && line.outer != null) {
      reject(state.errorAt(BAD_VARIATION, line.start, "(", "the variation never closes"));
      leaveVariation();
    }
    warnOfLooseGlyphs();
    return line.replay;
  }

  @Override
  public boolean takeComment() {
    boolean takes = !(visitsEverything && line.isVisited) && annotationsLeft > 0;
    annotationsLeft -= takes && checksEverything ? 1 : 0;
    return takes;
  }

  @Override
  public boolean takeMove(long bytes, int ply) {
    CachedWord word = CachedWord.cached(bytes);
    return word != null && (ply == NO_NUMBER || !checksNumbers || ply == ply()) && playSimple(word);
  }

  /** Returns the number of the next move, encoded like {@link GameScanner#ply}. */
  private long ply() {
    return 2L * line.replay.fullmoveNumber() + (line.replay.turn() == BLACK ? 1 : 0);
  }

  private boolean playSimple(CachedWord word) {
    boolean isPlayed =
        word.type() != null
            && !promotesAsInShogi
            && !size.isLarge()
            && pliesLeft > 0
            && line.isPlayed
            && line.replay.tryPlay(word.type(), word.origins(), word.target(), Optional.empty());
    if (isPlayed) {
      visitMove();
    }
    return isPlayed;
  }

  private void comment(Token token) {
    countAnnotation();
    if (visitsEverything && line.isVisited) {
      ByteWindow in = state.in;
      int end = scanner.end - (in.at(scanner.start) == '{' ? 1 : 0);
      String text =
          token == Token.DRAW_OFFER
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
      throw state.overLimit(scanner.start, "(", Limit.NESTING).thrown();
    }
    boolean isOffered = isSound && visitsEverything && line.isVisited;
    boolean isVisited = isOffered && visitor.beginVariation();
    boolean isPlayed = isOffered ? isVisited : checksEverything && line.isPlayed;
    Replay replay = isPlayed ? rules.replay(line.replay.previous()) : line.replay;
    line = new Line(line, scanner.start, replay, isPlayed, isVisited);
    if (!isSound) {
      String message = "a variation must follow the move that it replaces";
      reject(state.errorAt(BAD_VARIATION, scanner.start, "(", message));
    }
  }

  private void closeVariation() {
    if (line.outer == null) {
      reject(state.errorAt(BAD_VARIATION, scanner.start, ")", "no variation is open"));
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
      state.warn(SKIPPED_TEXT, line.start, "dropped a glyph that has no move");
    }
  }

  private void word() {
    if (!line.isPlayed) {
      return;
    }
    int offset = state.in.offset();
    CachedWord word = CachedWord.of(state.in.array(), offset + scanner.start, offset + scanner.end);
    long ply = ply();
    if (playSimple(word)) {
      checkNumber(ply);
    } else {
      applyAll(
          size.isLarge()
              ? MovetextSymbol.parse(state.text(scanner.start, scanner.end), size)
              : word.symbol());
    }
  }

  /** The slow path, which handles any word and can explain what is wrong with it. */
  private void applyAll(MovetextSymbol first) {
    for (MovetextSymbol symbol = first; symbol != null && line.isPlayed; symbol = symbol.next()) {
      if (symbol.hadInvisibles()) {
        String message = "ignored an invisible mark in " + Quoting.quote(symbol.text());
        state.warn(SKIPPED_TEXT, scanner.start, message);
      }
      GameError error = apply(symbol);
      if (error != null
          && symbol.asNovelty(size).map(novelty -> apply(novelty) != null).orElse(true)) {
        reject(error);
      }
    }
  }

  /** Plays a symbol and returns null, or returns the error that prevents it. */
  private @Nullable GameError apply(MovetextSymbol symbol) {
    WrittenMove written = symbol.move();
    GameError error = null;
    if (written != null) {
      error = play(written, symbol);
    } else if (!symbol.isUnderstood()) {
      String expected = "expected a move, a comment, a variation or a result";
      error = errorIn(symbol, UNKNOWN_WORD, expected + Quoting.foreignLetter(symbol.text()));
    }
    for (int i = 0; i < symbol.nags().size() && error == null; i++) {
      countAnnotation();
      line.hasGlyph = checksEverything;
      if (visitsEverything && line.isVisited) {
        visitor.nag(symbol.nags().get(i));
      }
    }
    return error;
  }

  private @Nullable GameError play(WrittenMove written, MovetextSymbol symbol) {
    if (pliesLeft == 0) {
      throw errorIn(symbol, OVER_LIMIT, context.limits().overLimit(Limit.PLIES)).thrown();
    }
    long ply = ply();
    try {
      if (!written.tryPlay(rules, line.replay)) {
        line.replay.play(San.parse(rules, line.replay.position(), symbol.text()));
      }
    } catch (IllegalMoveException e) {
      return errorIn(symbol, ILLEGAL_MOVE, "illegal move: " + e.violation());
    } catch (AmbiguousMoveException e) {
      return errorIn(symbol, AMBIGUOUS_MOVE, "ambiguous move: expected " + e.expected());
    } catch (NotationException e) {
      return errorIn(symbol, UNKNOWN_WORD, "expected " + e.expected());
    }
    checkNumber(ply);
    visitMove();
    return null;
  }

  private void visitMove() {
    Replay replay = line.replay;
    Move move = replay.lastMove().orElseThrow();
    pliesLeft--;
    line.hasMove = true;
    if (line.isVisited
        && !(wantsPositions
            ? visitor.move(replay.previous(), move, replay.position())
            : visitor.move(move, replay))) {
      line.isVisited = false;
      line.isPlayed = false;
    }
  }

  /** One wrong number makes all later ones wrong, so only the first gets a warning. */
  private void checkNumber(long ply) {
    if (scanner.ply != NO_NUMBER && checksNumbers && scanner.ply != ply) {
      checksNumbers = false;
      String written = scanner.ply / 2 + (scanner.ply % 2 == 0 ? "." : "...");
      String actual = (ply % 2 == 0 ? WHITE : BLACK) + "'s move " + ply / 2;
      state.warn(
          MOVE_NUMBER, scanner.start, "the move is numbered " + written + ", but is " + actual);
    }
    scanner.ply = NO_NUMBER;
  }

  private void countAnnotation() {
    if (checksEverything && --annotationsLeft < 0) {
      String found = state.text(scanner.start, scanner.start + 1);
      throw state.overLimit(scanner.start, found, Limit.ANNOTATIONS).thrown();
    }
  }

  /** Fails the game or, when salvaging, abandons only the current line. */
  private void reject(GameError error) {
    if (!context.options().isSalvaging()) {
      throw error.thrown();
    }
    String dropped = line.outer == null ? "the rest of the game" : "this variation";
    String message = Quoting.quote(error.found()) + ": " + error.message() + "; dropped " + dropped;
    state.warnings.add(error.place().warning(SALVAGED, message));
    line.isAbandoned = true;
    line.isVisited = false;
    line.isPlayed = false;
  }

  private GameError errorIn(MovetextSymbol symbol, PgnEntry.Failed.Kind kind, String message) {
    TextPosition word = state.in.placeOf(scanner.start);
    TextPosition place = new TextPosition(word.line(), word.column() + symbol.offset());
    return new GameError(kind, place, symbol.text(), message);
  }
}
