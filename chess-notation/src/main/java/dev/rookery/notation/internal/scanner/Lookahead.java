package dev.rookery.notation.internal.scanner;

import static dev.rookery.notation.internal.scanner.ByteWindow.END;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import com.google.common.base.CharMatcher;
import dev.rookery.core.BoardSize;
import dev.rookery.notation.internal.move.WrittenMove;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Recognises tags and the boundaries of games, by looking ahead a bounded distance. */
public final class Lookahead {
  private static final int LOOK_AHEAD = 256;
  private static final int HEAD_LENGTH = 8192;

  static final boolean[] NAME =
      ByteWindow.anyOf("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_+#=:-");
  private static final Pattern FORUM_TAG = Pattern.compile("(?i)\\[/?pgn]");

  private static final Pattern OPENING =
      Pattern.compile("(\\d{1,9}[\\s\\u00a0]*+[.…]*+[\\s\\u00a0.]*+)?([^\\s\\u00a0{}();$*!?]++)");
  private static final Pattern MISTYPED_MOVE = Pattern.compile("[A-Za-z]{1,3}\\d");
  private static final Pattern LONE_RESULT =
      Pattern.compile("(?:\\*|1-0|0-1|1/2-1/2)\\h*+(?:\\R|$)");
  private static final String EVENT = "[Event \"";
  private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0e-\\x19\\x1c-\\x1f]");
  private static final Pattern SIGN_OF_PGN = Pattern.compile("\\[\\w++ \"|1\\. ?[a-hN]");

  private final ByteWindow in;

  public Lookahead(ByteWindow in) {
    this.in = in;
  }

  /** Returns whether the input has control bytes before anything that looks like a game. */
  public boolean isBinary() {
    String head = in.text(0, HEAD_LENGTH);
    Matcher control = CONTROL.matcher(head);
    return control.find() && !SIGN_OF_PGN.matcher(head).region(0, control.start()).find();
  }

  /**
   * Returns whether the line at an index is binary, or is 8-bit PGN that was appended to a UTF-16
   * file and therefore decoded two bytes at a time.
   */
  boolean mayHideGames(int index) {
    String line = in.text(index, LOOK_AHEAD).lines().findFirst().orElse("");
    return CONTROL.matcher(line).find()
        || (line.indexOf('\uFFFD') >= 0 && SIGN_OF_PGN.matcher(line).find())
        || Stream.of(UTF_16LE, UTF_16BE)
            .anyMatch(
                wide -> SIGN_OF_PGN.matcher(new String(line.getBytes(wide), ISO_8859_1)).find());
  }

  /** Finds an {@code Event} tag, even in mid-line as after a truncated game, or returns END. */
  int findEvent(int from, int to) {
    for (int at = from; at < to; at++) {
      if (in.at(at) == '[' && in.text(at, EVENT.length()).equals(EVENT)) {
        return at;
      }
    }
    return END;
  }

  /** Returns whether White's first move follows a blank line. */
  boolean startsNewGame(int lineEnd) {
    int next = skipSpaces(lineEnd);
    return isBlankLineAt(lineEnd)
        && in.at(next) == '1'
        && in.at(next + 1) == '.'
        && in.at(next + 2) != '.'
        && in.at(skipSpaces(next + 2)) != '.';
  }

  /** Returns where white space ends or, in a very long run, an index to look ahead from again. */
  int pastBlankLines(int lineEnd) {
    int end = skipSpaces(lineEnd);
    return end == lineEnd + LOOK_AHEAD ? lineEnd + LOOK_AHEAD / 2 : end;
  }

  /** Skips white space, including both bytes of a no-break space. */
  int skipSpaces(int index) {
    int at = index;
    for (int next = in.at(at); at < index + LOOK_AHEAD; next = in.at(++at)) {
      if (next == END || (next > ' ' && next != 0xA0 && (next != 0xC2 || in.at(at + 1) != 0xA0))) {
        break;
      }
    }
    return at;
  }

  /** Returns whether a line ends at an index, and the next one starts with a tag. */
  boolean isTagLineAfter(int index) {
    return ScanState.LINE_END[in.at(index)] && isTag(skipIndent(index + 1));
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
  @Nullable TagBounds tag(int bracket, int limit) {
    int name = skipSpaces(bracket + 1);
    int nameEnd = nameEnd(name);
    int value = skipSpaces(nameEnd) + 1;
    if (nameEnd == name || in.at(value - 1) != '"') {
      return null;
    }
    int escapedClose = END;
    for (int at = in.findEitherOrControl('"', '\\', value, limit);
        at < limit;
        at = in.findEitherOrControl('"', '\\', at + 1, limit)) {
      if (in.at(at) == '\\') {
        escapedClose = closesTag(at + 1) ? at + 1 : escapedClose;
        at += in.at(at + 1) == '"' || in.at(at + 1) == '\\' ? 1 : 0;
      } else if (closesTag(at)) {
        return new TagBounds(bracket, name, nameEnd, value, at, skipSpaces(at + 1) + 1, false);
      } else if (findEvent(Math.max(value, at - EVENT.length() + 1), at) != END) {
        return null;
      } else if (in.at(at) == END || ScanState.LINE_END[in.at(at)]) {
        // A value may end in a bare backslash, like a Windows path, unless the input ends here.
        return escapedClose + 2 != at || in.at(at) == END
            ? null
            : new TagBounds(bracket, name, nameEnd, value, escapedClose, at, false);
      }
    }
    return null;
  }

  /** Returns the tag that fills the rest of a line but lacks straight quotes, or else null. */
  @Nullable TagBounds repairedTag(int bracket, int lineEnd) {
    int name = skipSpaces(bracket + 1);
    int nameEnd = nameEnd(name);
    int from = skipIndent(nameEnd);
    int close = lineEnd - 1;
    while (close > from && in.at(close) <= ' ') {
      close--;
    }
    if (nameEnd == name || from == nameEnd || close <= from || in.at(close) != ']') {
      return null;
    }
    String value = in.text(from, close - from).strip();
    return Spellings.unquoted(value).equals(value) && CharMatcher.anyOf("\"[]").matchesAnyOf(value)
        ? null
        : new TagBounds(bracket, name, nameEnd, from, close, close + 1, true);
  }

  private boolean closesTag(int quote) {
    return in.at(quote) == '"' && in.at(skipSpaces(quote + 1)) == ']';
  }

  /** Returns whether the line holds only a result, which is a game with no tags and no moves. */
  boolean isLoneResult(int lineStart) {
    return LONE_RESULT.matcher(in.text(lineStart, LOOK_AHEAD)).lookingAt();
  }

  /** Returns whether a move comes next, as it does in a game without tags. */
  boolean isFirstMove(int index) {
    Matcher opening = OPENING.matcher(in.text(index, LOOK_AHEAD));
    if (!opening.lookingAt()) {
      return false;
    }
    String word = opening.group(2);
    boolean isMove = WrittenMove.parse(word, BoardSize.STANDARD) != null;
    // Without a number, a move must name a square: a row of hyphens is a divider, not a null move.
    return opening.group(1) == null
        ? isMove && word.matches("[^@]*[a-hA-H][1-8].*")
        : isMove || MISTYPED_MOVE.matcher(word).matches();
  }

  /** Returns the length of a forum's {@code [pgn]} or {@code [/pgn]} at an index, or else 0. */
  int forumTag(int index) {
    if (in.at(index) != '[' || (in.at(index + 4) != ']' && in.at(index + 5) != ']')) {
      return 0;
    }
    Matcher tag = FORUM_TAG.matcher(in.text(index, "[/pgn]".length()));
    return tag.lookingAt() ? tag.end() : 0;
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
