package dev.rookery.notation;

import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.Violation;
import dev.rookery.notation.internal.move.MoveSyntax;
import dev.rookery.notation.internal.move.WrittenMove;
import dev.rookery.notation.internal.text.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** Plays and writes whole lists of moves, for {@link San} and {@link Uci}. */
final class MoveLists {

  private static final Pattern RESULT = Pattern.compile("1-0|0-1|1/2-1/2|½-½|\\*");

  private MoveLists() {}

  static Game play(Game start, CharSequence text, BiFunction<Game, String, Move> parser) {
    List<Span> words = Span.of(text).findAll(Span.WORD);
    boolean endsInResult = !words.isEmpty() && words.get(words.size() - 1).matches(RESULT);
    Game game = start;
    for (Span word : endsInResult ? words.subList(0, words.size() - 1) : words) {
      Span move = word.skip(MoveSyntax.NUMBER);
      move = move.text().endsWith(",") ? move.at(move.start(), move.end() - 1) : move;
      if (!move.matches(MoveSyntax.FILLER)) {
        game = play(game, move, "move " + (game.plies() - start.plies() + 1), parser);
      }
    }
    return game;
  }

  private static Game play(
      Game game, Span text, String which, BiFunction<Game, String, Move> parser) {
    try {
      WrittenMove written = WrittenMove.parse(text.text(), game.position().size());
      boolean isPass = written != null && written.form() == WrittenMove.Form.PASS;
      return isPass ? game.pass() : game.play(parser.apply(game, text.text()));
    } catch (AmbiguousMoveException e) {
      throw new AmbiguousMoveException(
          text.expected(e.expected() + " as " + which), e.candidates());
    } catch (NotationException e) {
      throw text.expected(e.expected() + " as " + which);
    } catch (IllegalMoveException e) {
      NotationException place = text.expected("a legal move");
      Violation why = e.violation();
      String where = "line " + place.line() + ", column " + place.column();
      String message = where + ": " + which + ", " + text.text() + ", is illegal: " + why;
      IllegalMoveException placed =
          new IllegalMoveException(Violation.of(why.reason(), message, why.squares()));
      placed.initCause(e);
      throw placed;
    }
  }

  /** Writes each move of a game, given the game as it was before that move. */
  static String format(Game game, BiFunction<Game, Move, String> writer) {
    Deque<String> words = new ArrayDeque<>();
    for (Game after = game; after.plies() > 0; after = after.undo()) {
      words.push(writer.apply(after.undo(), after.lastMove().orElseThrow()));
    }
    return String.join(" ", words);
  }
}
