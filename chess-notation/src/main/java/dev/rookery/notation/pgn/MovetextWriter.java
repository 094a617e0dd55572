package dev.rookery.notation.pgn;

import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.move.SanWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes one game's tree as wrapped lines. An explicit stack allows any depth of nesting. */
final class MovetextWriter {
  private static final int WIDTH = 79;

  /** A line being written, and how much of what follows its last move has been written. */
  private static final class Frame {
    final Iterator<PgnMove> moves;
    @Nullable PgnMove last;
    int commentsWritten;
    int variationsWritten;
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
  private boolean omitsSpace;

  private final Set<PgnWriter.Annotation> stripped;

  MovetextWriter(Rules rules, Set<PgnWriter.Annotation> stripped, StringBuilder text) {
    this.stripped = stripped;
    this.rules = rules;
    this.text = text;
    this.lineStart = text.length();
  }

  void write(PgnGame game) {
    Deque<Frame> open = new ArrayDeque<>(List.of(begin(game.mainLine(), game.start())));
    while (!open.isEmpty()) {
      Frame frame = open.element();
      PgnLine variation = commentsUpToNextVariation(frame);
      if (variation != null) {
        word("(");
        omitsSpace = true;
        open.push(begin(variation, frame.before));
      } else if (frame.moves.hasNext()) {
        move(frame.moves.next(), frame);
      } else {
        open.pop();
        omitsSpace = !open.isEmpty();
        word(open.isEmpty() ? game.result().toString() : ")");
        needsNumber = true;
      }
    }
  }

  /** Writes the last move's comments up to its next variation, and returns that or null. */
  private @Nullable PgnLine commentsUpToNextVariation(Frame frame) {
    PgnMove move = frame.last;
    if (move == null) {
      return null;
    }
    boolean hasVariation =
        frame.variationsWritten < move.variations().size()
            && !stripped.contains(PgnWriter.Annotation.VARIATIONS);
    while (frame.commentsWritten < move.comments().size()
        && (!hasVariation
            || move.variationsBefore(frame.commentsWritten) <= frame.variationsWritten)) {
      comment(move.comments().get(frame.commentsWritten++));
    }
    return hasVariation ? move.variations().get(frame.variationsWritten++) : null;
  }

  private Frame begin(PgnLine line, Position start) {
    line.comments().forEach(this::comment);
    needsNumber = true;
    return new Frame(line, start);
  }

  private void move(PgnMove next, Frame frame) {
    Position position = frame.position;
    boolean isWhite = position.turn() == WHITE;
    String number =
        isWhite || needsNumber ? position.fullmoveNumber() + (isWhite ? ". " : "... ") : "";
    Ply ply = next.move().isPass() ? null : rules.ply(position, next.move());
    frame.position = ply == null ? rules.pass(position) : ply.after();
    word(number + (ply == null ? SanWriter.PASS : SanWriter.write(ply)));
    if (!stripped.contains(PgnWriter.Annotation.NAGS)) {
      next.nags().forEach(nag -> word("$" + nag));
    }
    needsNumber = false;
    frame.before = position;

    frame.last = next;
    frame.commentsWritten = 0;
    frame.variationsWritten = 0;
  }

  private void comment(String comment) {
    if (stripped.contains(PgnWriter.Annotation.COMMENTS)) {
      return;
    }
    needsNumber = true;
    // PGN has no escape for a closing brace, but a semicolon comment can contain one. That form is
    // also needed if a quoted tag and an opening brace would look like the next game to a reader.
    int quotedTag = comment.indexOf("[Event \"");
    if (comment.contains("}") || (quotedTag >= 0 && comment.indexOf('{', quotedTag) >= 0)) {
      word("; " + comment);
      breakLine();
    } else {
      words("{" + comment + "}");
    }
  }

  /** Wraps at spaces, but not in a command, nor before % or [, which are special at line start. */
  private void words(String comment) {
    int start = 0;
    int lastBracket = comment.lastIndexOf(']');
    for (int at = 0; at < comment.length(); at++) {
      if (at < lastBracket && comment.startsWith("[%", at)) {
        at = comment.indexOf(']', at);
      } else if (comment.charAt(at) == ' ' && "%[".indexOf(comment.charAt(at + 1)) < 0) {
        word(comment.substring(start, at));
        start = at + 1;
      }
    }
    word(comment.substring(start));
  }

  private void word(String word) {
    int length = text.length() - lineStart;
    String space = length == 0 || omitsSpace ? "" : " ";
    if (length > 0 && length + space.length() + word.length() > WIDTH) {
      breakLine();
    } else {
      text.append(space);
    }
    text.append(word);
    omitsSpace = false;
  }

  private void breakLine() {
    lineStart = text.append('\n').length();
  }
}
