package dev.rookery.notation.internal.scanner;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises the result that ends a game, however it is spelled. */
final class ResultScanner {
  /** The first bytes of every spelling. */
  private static final boolean[] FIRST = ByteWindow.anyOf("01+-=\u00c2\u00e2");

  private static final boolean[] ENDS_COMMENT = ByteWindow.anyOf("{}\r\n");
  private static final String[] STANDARD = {"1-0", "0-1", "1/2-1/2"};
  private static final int LONGEST_COMMENT = 256;
  private static final int LONGEST = 20;
  private static final String SCORE = "(?:1/2|0[.,]5|[01½+=–—−-])";
  private static final Pattern FORM =
      Pattern.compile(
          "(?:"
              + SCORE
              + " ?[-–—−‑:/] ?"
              + SCORE
              + "|1/2|\\+-|-\\+)(?=[\\x00-\\x20\\p{Z}{}()\\[;*]|$)");

  private final ScanState state;
  private final Lookahead lookahead;

  ResultScanner(ScanState state, Lookahead lookahead) {
    this.state = state;
    this.lookahead = lookahead;
  }

  static boolean mayStart(int next) {
    return FIRST[next];
  }

  /**
   * Moves past the result at the current index and returns it normalised, or else returns null. A
   * forfeit that could also be castling or a glyph is a result only as the last word of the game.
   *
   * @param isForfeit whether the rest of the game suggests that such a spelling is a forfeit
   */
  @Nullable String scan(Predicate<String> isForfeit) {
    String text = state.in.text(state.at, LONGEST);
    for (String usual : STANDARD) {
      if (text.startsWith(usual) && state.in.at(state.at + usual.length()) <= ' ') {
        state.at += usual.length();
        return usual;
      }
    }
    Matcher form = FORM.matcher(text);
    String normalized = form.lookingAt() ? Spellings.normalize(form.group()) : "";
    if (Spellings.result(normalized) == null) {
      return null;
    }
    int end = state.at + form.end();
    while (!state.text(state.at, end).equals(form.group())) {
      end++; // Some of its characters are several bytes.
    }
    if (Spellings.isAlsoMovetext(normalized) && !(isLastWord(end) && isForfeit.test(normalized))) {
      return null;
    }
    state.at = end;
    return normalized;
  }

  private boolean isLastWord(int end) {
    int next = lookahead.skipSpaces(end);
    if (state.in.at(next) == '{') {
      int close = state.in.find(ENDS_COMMENT, next + 1, next + LONGEST_COMMENT);
      next = state.in.at(close) == '}' ? lookahead.skipSpaces(close + 1) : next;
    }
    return state.in.at(next) == ByteWindow.END || state.in.at(next) == '[';
  }
}
