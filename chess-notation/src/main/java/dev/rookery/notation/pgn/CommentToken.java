package dev.rookery.notation.pgn;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a comment: either prose, or one command such as {@code [%clk 0:05:00]}.
 *
 * @param text the token as it is written
 * @param name the command's name, or null for prose
 * @param argument what follows the name, without the spaces around it
 */
record CommentToken(String text, @Nullable String name, String argument) {
  static final String OPENING = "[%";

  /** A name ends at the first other character, since some programs write no space after it. */
  private static final CharMatcher IN_A_NAME =
      CharMatcher.inRange('a', 'z').or(CharMatcher.is('_'));

  /** Splits a comment into tokens. Concatenating their texts gives the comment back. */
  static List<CommentToken> split(String comment) {
    List<CommentToken> tokens = new ArrayList<>();
    int taken = 0;
    for (int start = comment.indexOf(OPENING), next; start >= 0; start = next) {
      next = comment.indexOf(OPENING, start + 1);
      String rest = comment.substring(start + OPENING.length(), next < 0 ? comment.length() : next);
      int close = closingBracket(rest);
      if (close >= 0) {
        int nameEnd = IN_A_NAME.negate().indexIn(rest);
        tokens.add(words(comment.substring(taken, start)));
        taken = start + OPENING.length() + close + 1;
        tokens.add(
            new CommentToken(
                comment.substring(start, taken),
                rest.substring(0, nameEnd),
                rest.substring(nameEnd, close).strip()));
      }
    }
    tokens.add(words(comment.substring(taken)));
    return tokens;
  }

  /** Returns the index of the first unquoted bracket if it is a closing one, or else -1. */
  private static int closingBracket(String text) {
    for (int at = 0; at < text.length() && text.charAt(at) != '['; at++) {
      if (text.charAt(at) == ']') {
        return at;
      } else if (text.charAt(at) == '"' && text.indexOf('"', at + 1) >= 0) {
        at = text.indexOf('"', at + 1);
      }
    }
    return -1;
  }

  private static CommentToken words(String text) {
    return new CommentToken(text, null, "");
  }

  boolean isCommand() {
    return name != null;
  }
}
