package dev.rookery.notation.internal.scanner;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises the result that ends a game, however it is spelled. */
final class ResultScanner {
  /** The first bytes of every spelling, in UTF-8 and in Windows-1252. */
  private static final boolean[] FIRST = ByteWindow.anyOf("01+-=\u00c2\u00bd\u00e2\u0096\u0097");

  private static final boolean[] ENDS_REMARK = ByteWindow.anyOf("{}\r\n");
  private static final String[] STANDARD = {"1-0", "0-1", "1/2-1/2"};
  private static final int LONGEST_REMARK = 256;
  private static final int LONGEST = 20;
  private static final String SCORE = "(?:1/2|0[.,]5|[01½+=–—−-])";
  private static final Pattern FORM =
      Pattern.compile(
          "(?:"
              + SCORE
              + " ?[-–—−‑:/] ?"
              + SCORE
              + "|1/2|\\+-|-\\+)(?=[\\x00-\\x20\\p{Z}{}()\\[;*]|$)");

  private final ScanState cursor;
  private final Lookahead lookahead;

  ResultScanner(ScanState cursor, Lookahead lookahead) {
    this.cursor = cursor;
    this.lookahead = lookahead;
  }

  static boolean mayStart(int next) {
    return FIRST[next];
  }

  /**
   * Moves past the result at the cursor and returns it as the tables spell it, or else returns
   * null. A forfeit that could be castling or a glyph is a result only as the last word of the
   * game.
   *
   * @param isForfeit whether the game gives reason to take such a spelling so
   */
  @Nullable String scan(Predicate<String> isForfeit) {
    String text = cursor.in.text(cursor.at, LONGEST);
    for (String usual : STANDARD) {
      if (text.startsWith(usual) && cursor.in.at(cursor.at + usual.length()) <= ' ') {
        cursor.at += usual.length();
        return usual;
      }
    }
    Matcher form = FORM.matcher(text);
    String plain = form.lookingAt() ? Spellings.plain(form.group()) : "";
    if (Spellings.result(plain) == null) {
      return null;
    }
    int end = cursor.at + form.end();
    while (!cursor.text(cursor.at, end).equals(form.group())) {
      end++; // Some of its characters are several bytes.
    }
    if (Spellings.isAlsoMovetext(plain) && !(isLastWord(end) && isForfeit.test(plain))) {
      return null;
    }
    cursor.at = end;
    return plain;
  }

  private boolean isLastWord(int end) {
    int next = lookahead.skipSpaces(end);
    if (cursor.in.at(next) == '{') {
      int close = cursor.in.find(ENDS_REMARK, next + 1, next + LONGEST_REMARK);
      next = cursor.in.at(close) == '}' ? lookahead.skipSpaces(close + 1) : next;
    }
    return cursor.in.at(next) == ByteWindow.END || cursor.in.at(next) == '[';
  }
}
