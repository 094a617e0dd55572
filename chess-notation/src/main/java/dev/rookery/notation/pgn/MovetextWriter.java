package dev.rookery.notation.pgn;

import static dev.rookery.core.Color.WHITE;

import com.google.common.base.Splitter;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.move.Played;
import dev.rookery.notation.internal.move.SanWriter;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Writes one game's tree as wrapped lines, with a stack of its own so that any depth will do. */
final class MovetextWriter {
  private static final int WIDTH = 79;

  /**
   * A space where a line may break. Some programs obey a % or a [ at the start of a line, even in a
   * comment.
   */
  private static final Splitter COMMENT_WORDS = Splitter.onPattern(" (?![%\\[])");

  /** A line being written, with the variations still due after its last move. */
  private static final class Frame {
    final Iterator<PgnMove> moves;
    Iterator<PgnLine> variations = Collections.emptyIterator();
    Position before;
    Position position;

    Frame(PgnLine line, Position start) {
      moves = line.moves().iterator();
      before = start;
      position = start;
    }
  }

  private final Rules rules;
  private final StringBuilder text;
  private int lineStart;
  private boolean needsNumber;
  private boolean followsOpening;

  MovetextWriter(Rules rules, StringBuilder text) {
    this.rules = rules;
    this.text = text;
    this.lineStart = text.length();
  }

  void write(PgnGame game) {
    Deque<Frame> open = new ArrayDeque<>(List.of(begin(game.mainLine(), game.start())));
    while (!open.isEmpty()) {
      Frame frame = open.element();
      if (frame.variations.hasNext()) {
        word("(");
        followsOpening = true;
        open.push(begin(frame.variations.next(), frame.before));
      } else if (frame.moves.hasNext()) {
        move(frame.moves.next(), frame);
      } else {
        open.pop();
        followsOpening = !open.isEmpty();
        word(open.isEmpty() ? game.result().toString() : ")");
        needsNumber = true;
      }
    }
  }

  private Frame begin(PgnLine line, Position start) {
    line.comments().forEach(this::comment);
    needsNumber = true;
    return new Frame(line, start);
  }

  private void move(PgnMove next, Frame frame) {
    Position position = frame.position;
    String number =
        position.turn() == WHITE
            ? position.fullmoveNumber() + ". "
            : needsNumber ? position.fullmoveNumber() + "... " : "";
    Played played = Played.of(rules, position, next.move());
    word(number + SanWriter.write(rules, position, played));
    next.nags().forEach(nag -> word("$" + nag));
    next.comments().forEach(this::comment);
    needsNumber = !next.comments().isEmpty();
    frame.before = position;
    frame.position = played.position();
    frame.variations = next.variations().iterator();
  }

  private void comment(String comment) {
    if (comment.contains("}") || comment.contains("{")) {
      // PGN has no escape for a brace, but a comment to the end of the line can hold one.
      word("; " + comment);
      breakLine();
    } else {
      COMMENT_WORDS.split("{" + comment + "}").forEach(this::word);
    }
  }

  private void word(String word) {
    int length = text.length() - lineStart;
    String space = length == 0 || followsOpening ? "" : " ";
    if (length > 0 && length + space.length() + word.length() > WIDTH) {
      breakLine();
    } else {
      text.append(space);
    }
    text.append(word);
    followsOpening = false;
  }

  private void breakLine() {
    lineStart = text.append('\n').length();
  }
}
