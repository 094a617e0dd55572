package dev.rookery.notation.pgn;

import static dev.rookery.notation.pgn.ByteWindow.END;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.rookery.notation.internal.move.WrittenMove;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Recognises, by looking a bounded way ahead, the things that tell where games start and end. */
final class Landmarks {
  private static final int LOOK_AHEAD = 256;
  private static final int HEAD_LENGTH = 8192;
  private static final int LONGEST_RESULT = 12;

  private static final boolean[] NAME =
      ByteWindow.anyOf("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_+#=:-");
  private static final boolean[] AROUND_RESULT =
      ByteWindow.anyOf(" \t\r\n\f\u000b\0\u001a\u00a0{}()[;");
  private static final boolean[] IN_VALUE = ByteWindow.anyOf("\"\\\r\n");

  private static final Pattern OPENING =
      Pattern.compile("(\\d{1,9}[\\s\\u00a0]*+[.…]*+[\\s\\u00a0.]*+)?([^\\s\\u00a0{}();$*!?]++)");
  private static final Pattern MISTYPED_MOVE = Pattern.compile("[A-Za-z]{1,3}\\d");
  private static final String EVENT = "[Event \"";
  private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0e-\\x19\\x1c-\\x1f]");
  private static final Pattern SIGN_OF_PGN = Pattern.compile("\\[\\w++ \"|1\\. ?[a-hN]");

  private final ByteWindow in;

  Landmarks(ByteWindow in) {
    this.in = in;
  }

  /**
   * Returns whether the input has bytes that no text has, before anything that looks like a game.
   */
  boolean isBinary() {
    String head = in.text(0, HEAD_LENGTH);
    Matcher control = CONTROL.matcher(head);
    return control.find() && !SIGN_OF_PGN.matcher(head).region(0, control.start()).find();
  }

  /**
   * Returns whether the line at an index is binary, or is PGN in 8 bits that was joined to a UTF-16
   * file and so decoded two bytes at a time.
   */
  boolean mayHideGames(int index) {
    String line = in.text(index, LOOK_AHEAD).lines().findFirst().orElse("");
    return CONTROL.matcher(line).find()
        || Stream.of(UTF_16LE, UTF_16BE)
            .anyMatch(
                wide -> SIGN_OF_PGN.matcher(new String(line.getBytes(wide), ISO_8859_1)).find());
  }

  /**
   * Returns where a game's usual first tag starts, even in mid-line as after a cut, or {@code END}.
   */
  int findEvent(int from, int to) {
    for (int at = from; at < to; at++) {
      if (in.at(at) == '[' && in.text(at, EVENT.length()).equals(EVENT)) {
        return at;
      }
    }
    return END;
  }

  /** Returns whether White's first move follows a blank line. */
  boolean startsAfresh(int lineEnd) {
    int next = skipSpaces(lineEnd);
    return isBlankLineAt(lineEnd)
        && in.at(next) == '1'
        && in.at(next + 1) == '.'
        && in.at(next + 2) != '.'
        && in.at(skipSpaces(next + 2)) != '.';
  }

  /** Returns where white space ends, or in a very long run, a place to look ahead from again. */
  int pastBlankLines(int lineEnd) {
    int end = skipSpaces(lineEnd);
    return end == lineEnd + LOOK_AHEAD ? lineEnd + LOOK_AHEAD / 2 : end;
  }

  int skipSpaces(int index) {
    int at = index;
    while (at < index + LOOK_AHEAD && in.at(at) != END && in.at(at) <= ' ') {
      at++;
    }
    return at;
  }

  /** Returns whether a line ends at an index, and the next one starts with a tag. */
  boolean isTagLineAfter(int index) {
    return Cursor.LINE_END[in.at(index)] && isTag(skipIndent(index + 1));
  }

  private int skipIndent(int index) {
    int at = index;
    while (at < index + LOOK_AHEAD && (in.at(at) == ' ' || in.at(at) == '\t')) {
      at++;
    }
    return at;
  }

  int nameEnd(int nameStart) {
    int at = nameStart;
    while (at < nameStart + LOOK_AHEAD && in.at(at) != END && NAME[in.at(at)]) {
      at++;
    }
    return at;
  }

  /** Returns whether a bracket is followed by a name and a quote. */
  boolean isTag(int bracket) {
    if (in.at(bracket) != '[') {
      return false;
    }
    int name = skipSpaces(bracket + 1);
    int nameEnd = nameEnd(name);
    return nameEnd > name && in.at(skipSpaces(nameEnd)) == '"';
  }

  /** Returns whether a bracket starts a tag, even a damaged one, rather than a word in brackets. */
  boolean isMeantAsTag(int bracket) {
    int name = skipSpaces(bracket + 1);
    int nameEnd = nameEnd(name);
    return in.at(bracket) == '['
        && (in.at(name) == END || (nameEnd > name && in.at(nameEnd) != ']'));
  }

  /**
   * Returns the tag at a bracket, or null if it does not close on its line and before {@code
   * limit}. Programs often forget to escape, so a quote ends the value only if a bracket follows
   * it.
   */
  GameText.@Nullable Tag tag(int bracket, int limit) {
    int name = skipSpaces(bracket + 1);
    int nameEnd = nameEnd(name);
    int value = skipSpaces(nameEnd) + 1;
    if (nameEnd == name || in.at(value - 1) != '"') {
      return null;
    }
    int escapedClose = END;
    for (int at = in.find(IN_VALUE, value, limit);
        at < limit;
        at = in.find(IN_VALUE, at + 1, limit)) {
      if (in.at(at) == '\\') {
        escapedClose = closesTag(at + 1) ? at + 1 : escapedClose;
        at += in.at(at + 1) == '"' || in.at(at + 1) == '\\' ? 1 : 0;
      } else if (closesTag(at)) {
        return new GameText.Tag(bracket, name, nameEnd, value, at, skipSpaces(at + 1) + 1);
      } else if (findEvent(Math.max(value, at - EVENT.length() + 1), at) != END) {
        return null;
      } else if (in.at(at) != '"') {
        // A value may end in a bare backslash, as a Windows folder does, but not at a cut.
        return escapedClose + 2 != at || in.at(at) == END
            ? null
            : new GameText.Tag(bracket, name, nameEnd, value, escapedClose, at);
      }
    }
    return null;
  }

  private boolean closesTag(int quote) {
    return in.at(quote) == '"' && in.at(skipSpaces(quote + 1)) == ']';
  }

  /** Returns whether a move comes next, as it does in a game without tags. */
  boolean isFirstMove(int index) {
    Matcher opening = OPENING.matcher(in.text(index, LOOK_AHEAD));
    if (!opening.lookingAt()) {
      return false;
    }
    WrittenMove move = WrittenMove.parse(opening.group(2));
    // A row of hyphens is a rule, not a null move.
    return opening.group(1) == null
        ? move != null && move.form() == WrittenMove.Form.ORDINARY
        : move != null || MISTYPED_MOVE.matcher(opening.group(2)).matches();
  }

  /** Returns where the word round an index ends, if it is short enough to be a result. */
  int wordEnd(int index) {
    return in.at(index) == '*' ? index + 1 : in.find(AROUND_RESULT, index, index + LONGEST_RESULT);
  }

  /** Returns the result that the word round an index spells, or null. */
  @Nullable PgnResult result(int index) {
    int start = index;
    while (in.at(index) != '*'
        && start > Math.max(0, index - LONGEST_RESULT)
        && !AROUND_RESULT[in.at(start - 1)]) {
      start--;
    }
    return PgnResult.parse(in.text(start, wordEnd(index) - start));
  }

  /** Returns whether the white space at an index holds an empty line. */
  boolean isBlankLineAt(int index) {
    int lineEnds = 0;
    for (int at = index, end = skipSpaces(index); at < end; at++) {
      lineEnds += in.at(at) == '\n' || (in.at(at) == '\r' && in.at(at + 1) != '\n') ? 1 : 0;
    }
    return lineEnds > 1;
  }
}
