package dev.rookery.notation.internal.pgn;

import static dev.rookery.core.Color.BLACK;
import static java.util.Objects.requireNonNull;

import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.AmbiguousMoveException;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.San;
import dev.rookery.notation.internal.move.PlainSan;
import dev.rookery.notation.internal.move.Played;
import dev.rookery.notation.internal.move.WrittenMove;
import dev.rookery.notation.internal.scanner.ByteWindow;
import dev.rookery.notation.internal.scanner.Cursor;
import dev.rookery.notation.internal.scanner.Fault;
import dev.rookery.notation.internal.scanner.GameScanner;
import dev.rookery.notation.internal.scanner.Place;
import dev.rookery.notation.internal.scanner.Warning;
import dev.rookery.notation.internal.text.Quoting;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import dev.rookery.notation.pgn.PgnVisitor;
import org.jspecify.annotations.Nullable;

/**
 * Plays one game's tokens and tells a visitor, with a stack of its own so that any depth will do.
 */
final class MovetextWalker {
  /** The main line or a variation, as far as it has been read. */
  private static final class Line {
    final @Nullable Line outer;
    final int depth;
    final int start;

    /** Whether the visitor heard it begin, still hears of it, and whether its moves are played. */
    final boolean wasBegun;

    boolean isTold;
    boolean isPlayed;

    boolean isAbandoned;
    boolean hasMove;
    boolean hasGlyph;
    Position before;
    Position position;

    Line(@Nullable Line outer, int start, Position position, boolean isPlayed, boolean isTold) {
      this.outer = outer;
      this.depth = outer == null ? 0 : outer.depth + 1;
      this.start = start;
      this.before = position;
      this.position = position;
      this.isPlayed = isPlayed;
      this.isTold = isTold;
      this.wasBegun = isTold;
    }
  }

  private final GameScanner scanner;
  private final Cursor cursor;
  private final Shared shared;
  private final Rules rules;
  private final PgnVisitor<?> visitor;
  private final boolean tellsEverything;
  private final boolean checksEverything;
  private Line line;
  private int pliesLeft;
  private int annotationsLeft;
  private boolean checksNumbers = true;

  MovetextWalker(GameScanner scanner, Shared shared, SetUp setUp, PgnVisitor<?> visitor) {
    this.scanner = scanner;
    this.cursor = scanner.cursor;
    this.shared = shared;
    this.rules = setUp.rules();
    this.visitor = visitor;
    this.tellsEverything = shared.options().detail() == PgnOptions.Detail.EVERYTHING;
    this.checksEverything = shared.options().detail() != PgnOptions.Detail.MAIN_LINE;
    this.line = new Line(null, 0, setUp.start(), true, true);
    this.pliesLeft = shared.limits().of(Limit.PLIES);
    this.annotationsLeft = shared.limits().of(Limit.ANNOTATIONS);
  }

  /** Returns the last position of the main line, or null if not all of that was played. */
  @Nullable Position walk() {
    for (GameScanner.Token token = scanner.next();
        token != GameScanner.Token.END;
        token = scanner.next()) {
      switch (token) {
        case WORD -> word();
        case OPEN -> openVariation();
        case CLOSE -> closeVariation();
        default -> comment(token);
      }
      if (!line.isPlayed && line.outer == null) {
        return null;
      }
    }
    while (cursor.fault == null && line.outer != null) {
      refuse(cursor.bad(line.start, "(", "the variation never closes"));
      leaveVariation();
    }
    warnOfLooseGlyphs();
    return line.position;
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
    if (line.depth == shared.limits().of(Limit.NESTING)) {
      throw cursor.bad(scanner.start, "(", shared.limits().excess(Limit.NESTING));
    }
    boolean isOffered = isSound && tellsEverything && line.isTold;
    boolean isTold = isOffered && visitor.beginVariation();
    line =
        new Line(
            line,
            scanner.start,
            line.before,
            isOffered ? isTold : checksEverything && line.isPlayed,
            isTold);
    if (!isSound) {
      refuse(cursor.bad(scanner.start, "(", "a variation must follow the move that it replaces"));
    }
  }

  private void closeVariation() {
    if (line.outer == null) {
      refuse(cursor.bad(scanner.start, ")", "no variation is open"));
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
      cursor.warn(line.start, "dropped a glyph that has no move");
    }
  }

  private void word() {
    if (!line.isPlayed) {
      return;
    }
    byte[] bytes = cursor.in.array();
    int from = cursor.in.offset() + scanner.start;
    int to = cursor.in.offset() + scanner.end;
    // A usual word takes the short way. Any fault is left for the long way to put into words.
    WrittenMove written = pliesLeft == 0 ? null : PlainSan.read(bytes, from, to);
    Played played = written == null ? null : written.play(rules, line.position);
    if (played != null) {
      add(played);
    } else {
      applyAll(shared.symbols().get(bytes, from, to));
    }
  }

  private void applyAll(Symbol first) {
    for (Symbol symbol = first; symbol != null && line.isPlayed; symbol = symbol.next()) {
      if (symbol.hadInvisibles()) {
        cursor.warn(
            scanner.start, "passed over an invisible mark in " + Quoting.quote(symbol.text()));
      }
      if (pliesLeft == 0 && symbol.move() != null) {
        throw bad(symbol, shared.limits().excess(Limit.PLIES));
      }
      String fault = apply(symbol);
      if (fault != null && symbol.asNovelty().map(novelty -> apply(novelty) != null).orElse(true)) {
        refuse(bad(symbol, fault));
      }
    }
  }

  /** Returns what is wrong with a symbol, or else plays it and returns null. */
  private @Nullable String apply(Symbol symbol) {
    WrittenMove written = symbol.move();
    if (!symbol.isUnderstood()) {
      return "expected a move, a comment, a variation or a result"
          + Quoting.foreignLetter(symbol.text());
    }
    Played played;
    try {
      played = written == null ? null : play(written, symbol.text());
    } catch (IllegalMoveException e) {
      return "illegal move: " + e.violation();
    } catch (NotationException e) {
      return (e instanceof AmbiguousMoveException ? "ambiguous move: expected " : "expected ")
          + e.expected();
    }
    if (played != null) {
      add(played);
    }
    for (int nag : symbol.nags()) {
      countAnnotation();
      line.hasGlyph = checksEverything;
      if (tellsEverything && line.isTold) {
        visitor.nag(nag);
      }
    }
    return null;
  }

  private Played play(WrittenMove written, String text) {
    Position position = line.position;
    Played played = written.play(rules, position);
    // Unless this is a pass, the full parser throws, and says why.
    return played != null
        ? played
        : Played.of(
            rules,
            position,
            written.form() == WrittenMove.Form.PASS ? Move.PASS : San.parse(rules, position, text));
  }

  private void add(Played played) {
    Position before = line.position;
    if (scanner.number != GameScanner.NO_NUMBER
        && checksNumbers
        && (scanner.number != before.fullmoveNumber()
            || scanner.isBlacksNumber() != (before.turn() == BLACK))) {
      warnOfNumber(before);
    }
    scanner.number = GameScanner.NO_NUMBER;
    pliesLeft--;
    line.hasMove = true;
    line.before = before;
    line.position = played.position();
    if (line.isTold && !visitor.move(before, played.move(), played.position())) {
      line.isTold = false;
      line.isPlayed = false;
    }
  }

  /** One wrong number makes all that follow it wrong, so only the first is told of. */
  private void warnOfNumber(Position position) {
    checksNumbers = false;
    cursor.warn(
        scanner.start,
        "the move is numbered "
            + scanner.number
            + (scanner.isBlacksNumber() ? "..." : ".")
            + ", but is "
            + position.turn()
            + "'s move "
            + position.fullmoveNumber());
  }

  private void countAnnotation() {
    if (checksEverything && --annotationsLeft < 0) {
      throw cursor.bad(
          scanner.start,
          cursor.text(scanner.start, scanner.start + 1),
          shared.limits().excess(Limit.ANNOTATIONS));
    }
  }

  /** Ends the game for a fault or, if it is to be salvaged, only the current line. */
  private void refuse(Fault.Thrown bad) {
    if (!shared.options().isSalvaging()) {
      throw bad;
    }
    Fault fault = bad.fault;
    cursor.warnings.add(
        new Warning(
            fault.place(),
            Quoting.quote(fault.found())
                + ": "
                + fault.message()
                + "; dropped "
                + (line.outer == null ? "the rest of the game" : "this variation")));
    line.isAbandoned = true;
    line.isTold = false;
    line.isPlayed = false;
  }

  private Fault.Thrown bad(Symbol symbol, String message) {
    Place word = cursor.in.placeOf(scanner.start);
    return new Fault.Thrown(
        new Fault(new Place(word.line(), word.column() + symbol.offset()), symbol.text(), message));
  }
}
