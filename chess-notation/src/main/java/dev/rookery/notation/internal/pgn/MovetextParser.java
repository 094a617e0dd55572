package dev.rookery.notation.internal.pgn;

import static dev.rookery.notation.internal.pgn.Diagnostics.Layer.MEANING;

import com.google.common.base.CharMatcher;
import dev.rookery.core.Color;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Replay;
import dev.rookery.notation.AmbiguousMoveException;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.PieceLetters;
import dev.rookery.notation.San;
import dev.rookery.notation.internal.move.MoveMatcher;
import dev.rookery.notation.internal.text.Quoting;
import dev.rookery.notation.pgn.PgnEntry.Failed.Kind;
import dev.rookery.notation.pgn.PgnOptions.Detail;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import dev.rookery.notation.pgn.PgnVisitor;
import dev.rookery.notation.pgn.PgnWarning;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Plays one game's tokens and calls a visitor. An explicit stack allows any depth of nesting. */
final class MovetextParser {
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

  /** What is done with a line's tokens. A visitor may skip a line, and salvage may abandon it. */
  private enum Mode {
    VISITED,
    CHECKED,
    SKIPPED,
    ABANDONED
  }

  /** The main line or a variation, as far as it has been read. */
  private final class Line {
    final Place start;
    final Replay replay;
    final PlayedLine played;
    final boolean wasVisited;
    Mode mode;
    boolean hasGlyph;

    Line(Place start, Position first, Mode mode) {
      this.start = start;
      this.replay = setup.rules().replay(first);
      this.played = new PlayedLine(setup.rules(), first);
      this.wasVisited = mode == Mode.VISITED;
      this.mode = mode;
    }

    boolean isPlayed() {
      return mode == Mode.VISITED || mode == Mode.CHECKED;
    }
  }

  private final Diagnostics diagnostics;
  private final GameSetup setup;
  private final PgnVisitor<?> visitor;
  private final Detail detail;
  private final PieceLetters letters;
  private final boolean wantsPositions;
  private final Deque<Line> outerLines = new ArrayDeque<>();
  private Line line;
  private int pliesLeft;
  private int annotationsLeft;
  private boolean checksNumbers = true;

  MovetextParser(Diagnostics diagnostics, GameSetup setup, Place start, PgnVisitor<?> visitor) {
    this.diagnostics = diagnostics;
    this.setup = setup;
    this.visitor = visitor;
    this.detail = Selection.detailFor(visitor, diagnostics.options());
    this.letters = diagnostics.options().pieceLetters();
    this.wantsPositions = visitor.wantsPositions();
    this.line = new Line(start, setup.start(), Mode.VISITED);
    this.pliesLeft = diagnostics.options().limit(Limit.PLIES);
    this.annotationsLeft = diagnostics.options().limit(Limit.ANNOTATIONS);
  }

  /** Returns the main line at its end, or null if not all of it was played. */
  @Nullable Replay parse(MovetextTokenizer tokens) {
    for (Token token; (token = tokens.next()) != null && !diagnostics.hasError(); ) {
      switch (token.kind()) {
        case WORD -> word(token);
        case COMMENT -> comment(token);
        case OPEN -> openVariation(token);
        case CLOSE -> closeVariation(token);
      }
      if (!line.isPlayed() && outerLines.isEmpty()) {
        return null;
      }
    }
    while (!outerLines.isEmpty() && !diagnostics.hasError()) {
      reject(Kind.BAD_VARIATION, line.start, "(", "the variation never closes");
      endLine();
    }
    endLine();
    return line.replay;
  }

  private void comment(Token token) {
    String text = countAnnotation(token) && visitsAnnotations() ? Comments.read(token.text()) : "";
    if (!text.isEmpty()) {
      visitor.comment(text);
    }
  }

  private boolean visitsAnnotations() {
    return detail == Detail.EVERYTHING && line.mode == Mode.VISITED;
  }

  private void openVariation(Token token) {
    if (outerLines.size() == diagnostics.options().limit(Limit.NESTING)) {
      diagnostics.overLimit(MEANING, Limit.NESTING, token.place(), "(");
      return;
    }
    int plies = line.played.moves.size();
    Mode mode = detail != Detail.MAIN_LINE && line.isPlayed() ? Mode.CHECKED : Mode.SKIPPED;
    if (visitsAnnotations() && plies > 0) {
      mode = visitor.beginVariation() ? Mode.VISITED : Mode.SKIPPED;
    }
    outerLines.push(line);
    line = new Line(token.place(), line.played.after(mode == Mode.SKIPPED ? 0 : plies - 1), mode);
    if (line.isPlayed() && plies == 0) {
      reject(
          Kind.BAD_VARIATION, line.start, "(", "a variation must follow the move that it replaces");
    }
  }

  private void closeVariation(Token token) {
    if (outerLines.isEmpty()) {
      reject(Kind.BAD_VARIATION, token.place(), ")", "no variation is open");
    } else {
      endLine();
      countAnnotation(token);
    }
  }

  private void endLine() {
    if (line.hasGlyph && line.played.moves.isEmpty() && line.mode != Mode.ABANDONED) {
      diagnostics.warn(
          PgnWarning.Kind.SKIPPED_TEXT, line.start, "dropped a glyph that has no move");
    }
    if (line.wasVisited && !outerLines.isEmpty() && !diagnostics.hasError()) {
      visitor.endVariation(line.mode != Mode.ABANDONED);
    }
    line = outerLines.isEmpty() ? line : outerLines.pop();
  }

  private void word(Token token) {
    if (!line.isPlayed()) {
      return;
    }
    String text = token.text();
    text = CharMatcher.ascii().matchesAllOf(text) ? text : INVISIBLE.matcher(text).replaceAll("");
    MovetextWord word = MovetextWord.parse(text, setup.start().size(), letters);
    if (text.length() < token.text().length()) {
      String message = "ignored an invisible mark in " + Quoting.quote(word.text());
      diagnostics.warn(PgnWarning.Kind.SKIPPED_TEXT, token.place(), message);
    }
    if (word.text().endsWith("N") && !isLegal(word)) {
      MovetextWord novelty = word.asNovelty(setup.start().size(), letters);
      word = isLegal(novelty) ? novelty : word;
    }
    if (play(word, token)) {
      for (int i = 0; i < word.nags().size() && countAnnotation(token); i++) {
        line.hasGlyph = detail != Detail.MAIN_LINE;
        if (visitsAnnotations()) {
          visitor.nag(word.nags().get(i));
        }
      }
    }
  }

  private boolean isLegal(MovetextWord word) {
    return word.move() != null
        && word.move().isKnownTo(setup.rules())
        && new MoveMatcher(word.move(), setup.rules(), line.replay.position()).legalMoves().size()
            == 1;
  }

  /** Plays a word's move if it has one, and returns whether the word is good. */
  private boolean play(MovetextWord word, Token token) {
    Place place = new Place(token.place().line(), token.place().column() + word.offset());
    String text = word.text();
    if (word.move() == null && word.isUnderstood()) {
      return true;
    } else if (word.move() == null) {
      String expected = "expected a move, a comment, a variation or a result";
      return reject(Kind.UNKNOWN_WORD, place, text, expected + Quoting.foreignLetter(text));
    } else if (pliesLeft == 0) {
      diagnostics.overLimit(MEANING, Limit.PLIES, place, text);
      return false;
    }
    Replay replay = line.replay;
    Position before = wantsPositions && line.mode == Mode.VISITED ? replay.position() : null;
    long ply = 2L * replay.fullmoveNumber() + (replay.turn() == Color.BLACK ? 1 : 0);
    Move move;
    try {
      // Only San checks that a move has no letters from another language.
      boolean isPlain = letters.equals(PieceLetters.ENGLISH) || word.move().to() == null;
      move = isPlain ? word.move().tryPlay(setup.rules(), replay) : null;
      if (move == null) {
        move = San.parse(setup.rules(), replay.position(), text, letters);
        replay.play(move);
      }
    } catch (IllegalMoveException e) {
      return reject(Kind.ILLEGAL_MOVE, place, text, "illegal move: " + e.violation());
    } catch (AmbiguousMoveException e) {
      return reject(Kind.AMBIGUOUS_MOVE, place, text, "ambiguous move: expected " + e.expected());
    } catch (NotationException e) {
      return reject(Kind.UNKNOWN_WORD, place, text, "expected " + e.expected());
    }
    pliesLeft--;
    checkNumber(token, ply);
    line.played.moves.add(move);
    if (line.mode == Mode.VISITED
        && !(before == null
            ? visitor.move(move, replay)
            : visitor.move(before, move, replay.position()))) {
      line.mode = Mode.SKIPPED;
    }
    return true;
  }

  /** One wrong number makes all later ones wrong, so only the first gets a warning. */
  private void checkNumber(Token token, long ply) {
    if (token.ply() > 0 && token.ply() != ply && checksNumbers) {
      checksNumbers = false;
      String written =
          "the move is numbered " + token.ply() / 2 + (token.ply() % 2 == 0 ? "." : "...");
      String actual =
          ", but is " + (ply % 2 == 0 ? Color.WHITE : Color.BLACK) + "'s move " + ply / 2;
      diagnostics.warn(PgnWarning.Kind.MOVE_NUMBER, token.place(), written + actual);
    }
  }

  /** Returns whether the game is still within its limit. */
  private boolean countAnnotation(Token token) {
    if (detail != Detail.MAIN_LINE && --annotationsLeft < 0) {
      diagnostics.overLimit(
          MEANING, Limit.ANNOTATIONS, token.place(), token.text().substring(0, 1));
    }
    return annotationsLeft >= 0;
  }

  /** Fails the game or, when salvaging, abandons only the current line. Returns false. */
  private boolean reject(Kind kind, Place place, String found, String message) {
    if (diagnostics.options().isSalvaging()) {
      String dropped = outerLines.isEmpty() ? "the rest of the game" : "this variation";
      String warning = Quoting.quote(found) + ": " + message + "; dropped " + dropped;
      diagnostics.warn(PgnWarning.Kind.SALVAGED, place, warning);
    } else {
      diagnostics.fail(MEANING, kind, place, found, message);
    }
    line.mode = Mode.ABANDONED;
    return false;
  }
}
