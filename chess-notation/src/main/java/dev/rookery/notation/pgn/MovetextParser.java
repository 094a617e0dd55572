package dev.rookery.notation.pgn;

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
import dev.rookery.notation.pgn.PgnOptions.Limit;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Builds one game's tree and checks every move, with a stack of its own so that any depth will do.
 */
final class MovetextParser {
  private static final boolean[] ENDS_WORD = ByteWindow.anyOf("{}();$*[");

  private final GameText game;
  private final byte[] bytes;
  private final Rules rules;
  private final PgnOptions options;
  private final SymbolCache symbols;
  private final boolean keepsEverything;
  private final boolean checksEverything;
  private final Deque<LineBuilder> outer = new ArrayDeque<>();

  private LineBuilder line;
  private int commentsSeen;
  private int pliesLeft;
  private int annotationsLeft;

  MovetextParser(
      GameText game, Rules rules, Position start, PgnOptions options, SymbolCache symbols) {
    this.game = game;
    this.bytes = game.bytes;
    this.rules = rules;
    this.options = options;
    this.symbols = symbols;
    this.keepsEverything = options.detail() == PgnOptions.Detail.EVERYTHING;
    this.checksEverything = options.detail() != PgnOptions.Detail.MAIN_LINE;
    this.line = new LineBuilder(0, start);
    this.pliesLeft = options.limit(Limit.PLIES);
    this.annotationsLeft = options.limit(Limit.ANNOTATIONS);
  }

  PgnLine parse() {
    int from = 0;
    for (GameText.Tag tag : game.tags) {
      parse(from, tag.start());
      from = tag.end();
    }
    parse(from, bytes.length);
    if (!outer.isEmpty()) {
      throw game.bad(line.start, "(", "the variation never closes");
    }
    return finishLine();
  }

  private void parse(int from, int to) {
    for (int at = from; at < to; ) {
      int next = bytes[at] & 0xff;
      if (next == 0) {
        throw game.bad(at, "\0", "zero bytes stand where the text should");
      }
      at =
          next <= ' ' || next == '.'
              ? at + 1
              : next >= '1' && next <= '9' ? numberOrWord(at, to) : token(at, to);
    }
  }

  /** Dropping a move number here keeps "12.e4" and "13.e4" one entry in the cache. */
  private int numberOrWord(int start, int to) {
    int end = start + 1;
    while (end < to && bytes[end] >= '0' && bytes[end] <= '9') {
      end++;
    }
    return end < to && bytes[end] == '.' ? end + 1 : word(start, to);
  }

  /** Reads what starts at an index, and returns where it ends. */
  private int token(int at, int to) {
    return switch (bytes[at]) {
      case '{' -> comment(at, game.commentEnd(commentsSeen++));
      case ';' -> comment(at, Place.nextLineEnd(bytes, at, to));
      case '(' -> openVariation(at);
      case ')' -> closeVariation(at);
      case '*' -> at + 1;
      case '%' -> startsLine(at) ? Place.nextLineEnd(bytes, at, to) : word(at, to);
      default -> word(at, to);
    };
  }

  private boolean startsLine(int at) {
    return at == 0 || bytes[at - 1] == '\n' || bytes[at - 1] == '\r';
  }

  private int comment(int open, int close) {
    if (checksEverything) {
      countAnnotation(open);
    }
    String comment = keepsEverything ? Comments.read(bytes, open + 1, close) : "";
    if (!comment.isEmpty()) {
      line.addComment(comment);
    }
    return close + 1;
  }

  private int openVariation(int at) {
    if (checksEverything && !line.hasMove()) {
      throw game.bad(at, "(", "a variation must follow the move that it replaces");
    }
    if (outer.size() == options.limit(Limit.NESTING)) {
      throw game.bad(at, "(", options.excess(Limit.NESTING));
    }
    outer.push(line);
    line = new LineBuilder(at, line.before);
    return at + 1;
  }

  private int closeVariation(int at) {
    if (outer.isEmpty()) {
      throw game.bad(at, ")", "no variation is open");
    }
    PgnLine variation = finishLine();
    line = outer.pop();
    if (checksEverything) {
      countAnnotation(at);
    }
    if (keepsEverything) {
      line.addVariation(variation);
    }
    return at + 1;
  }

  private PgnLine finishLine() {
    if (line.hasLooseNags()) {
      game.warn(line.start, "dropped a glyph that has no move");
    }
    return line.build();
  }

  private int word(int start, int to) {
    int end = start + 1;
    while (end < to && (bytes[end] & 0xff) > ' ' && !ENDS_WORD[bytes[end] & 0xff]) {
      end++;
    }
    if ((checksEverything || outer.isEmpty()) && !playPlainSan(start, end)) {
      for (Symbol symbol = symbols.get(bytes, start, end); symbol != null; symbol = symbol.next()) {
        apply(symbol, start);
      }
    }
    return end;
  }

  /**
   * Takes the short way with a usual word. Any fault is left for the long way to put into words.
   */
  private boolean playPlainSan(int start, int end) {
    WrittenMove written = pliesLeft == 0 ? null : PlainSan.read(bytes, start, end);
    Played played = written == null ? null : written.play(rules, line.position);
    if (played != null) {
      pliesLeft--;
      line.add(played);
    }
    return played != null;
  }

  private void apply(Symbol symbol, int at) {
    if (!symbol.isUnderstood()) {
      throw bad(symbol, at, "expected a move, a comment, a variation or a result");
    }
    WrittenMove written = symbol.move();
    if (written != null) {
      play(written, symbol, at);
    }
    for (int i = 0; checksEverything && i < symbol.nags().size(); i++) {
      countAnnotation(at);
      if (keepsEverything) {
        line.addNag(symbol.nags().get(i));
      }
    }
  }

  private void play(WrittenMove written, Symbol symbol, int at) {
    if (--pliesLeft < 0) {
      throw bad(symbol, at, options.excess(Limit.PLIES));
    }
    Position position = line.position;
    try {
      Played played = written.play(rules, position);
      if (played == null) {
        // Unless this is a pass, the full parser throws, and says why.
        boolean isPass = written.form() == WrittenMove.Form.PASS;
        played =
            Played.of(
                rules, position, isPass ? Move.PASS : San.parse(rules, position, symbol.text()));
      }
      line.add(played);
    } catch (IllegalMoveException e) {
      throw bad(symbol, at, "illegal move: " + e.violation());
    } catch (NotationException e) {
      throw bad(
          symbol,
          at,
          (e instanceof AmbiguousMoveException ? "ambiguous move: expected " : "expected ")
              + e.expected());
    }
  }

  private void countAnnotation(int at) {
    if (--annotationsLeft < 0) {
      throw game.bad(at, game.text(at, at + 1), options.excess(Limit.ANNOTATIONS));
    }
  }

  private GameText.BadGame bad(Symbol symbol, int at, String message) {
    Place word = game.placeOf(at);
    return new GameText.BadGame(
        new Place(word.line(), word.column() + symbol.offset())
            .failure(game.number, symbol.text(), message));
  }
}
