package dev.rookery.notation.internal.pgn;

import static dev.rookery.notation.internal.pgn.Syntax.isDigit;

import dev.rookery.notation.internal.pgn.Token.Kind;
import java.util.Iterator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits one game's movetext into tokens, and finds where the game ends. It knows no chess. */
final class MovetextTokenizer {
  private static final int LONGEST_WORD = 1 << 16;
  private static final int LONGEST_NUMBER = 9;

  /** Parentheses that are not a variation: a promotion attached to a move, or en passant. */
  private static final Pattern MOVE_SUFFIX = Pattern.compile("\\((?:[A-Z]|e\\.?p\\.?)\\)");

  private static final String SCORE = "(?:1/2|0[.,]5|[01½+=–—−-])";
  private static final Pattern RESULT =
      Syntax.compile(
          "\\*|(?:"
              + SCORE
              + " ?[-–—−‑:/] ?"
              + SCORE
              + "|1/2|\\+-|-\\+)(?={space}|\\z|[{}()\\[;*])");
  private static final Pattern LAST_WORD =
      Syntax.compile(".{space}*+(?:\\{[^{}\\r\\n]*+\\}{space}*+)?(?:\\[|\\z)");

  /** A comment or a stray parenthesis straight after the result still belongs to the game. */
  private static final Pattern TRAILER = Syntax.compile("{gap}{eol}?+{gap}[{;)]");

  /** Without tags or results, only a blank line and White's first move separate two games. */
  private static final Pattern NEXT_GAME =
      Syntax.compile("{eol}{gap}{eol}{gap}1\\.(?!{space}*+\\.)");

  private final TextCursor text;
  private final CommentTokenizer comments;
  private final Iterator<Token> leadingComments;
  private final boolean hasTags;
  private boolean hasEnded;
  private boolean hasWord;
  private int depth;
  private int ply;

  /** The {@code Result} tag, and the result that ends the movetext. */
  GameResult result;

  /** The place after the last text that is not white space. */
  Place end;

  MovetextTokenizer(TextCursor text, CommentTokenizer comments, TagTokenizer.Section section) {
    Tag resultTag = Tag.last(section.tags(), "Result"::equals);
    this.text = text;
    this.comments = comments;
    this.leadingComments = comments.leading().iterator();
    this.hasTags = !section.tags().isEmpty();
    this.hasEnded = section.endsGame();
    this.result = new GameResult(resultTag == null ? null : resultTag.value(), null);
    this.end = section.end();
  }

  /** Returns the next token, or null at the end of the game. */
  @Nullable Token next() {
    ply = 0;
    Token token = leadingComments.hasNext() ? leadingComments.next() : null;
    while (token == null && !hasEnded) {
      hasEnded = !skipToText();
      if (!hasEnded) {
        token = read();
        end = text.place();
      }
      comments.diagnostics().checkText(text);
    }
    return token;
  }

  void skipRest() {
    while (next() != null) {}
    comments.diagnostics().checkText(text);
  }

  /** Skips white space, and returns whether the text after it belongs to this game. */
  private boolean skipToText() {
    if (result.marker() != null) {
      int length = text.lengthOf(TRAILER, 0);
      text.skip(length - 1);
      return length > 0;
    }
    do {
      if (!hasTags && depth == 0 && Syntax.isLineEnd(text.peek(0)) && text.has(NEXT_GAME, 0)) {
        return false;
      }
    } while (text.skipFiller());
    int next = text.peek(0);
    return next != TextCursor.END
        && !(next == '[' && text.has(text.column == 1 ? Syntax.MEANT_AS_TAG : Syntax.TAG_START, 0));
  }

  /** Reads the text at the cursor. Returns null if it is not a token, like a number or a result. */
  private @Nullable Token read() {
    int next = text.peek(0);
    if (Syntax.isLetter(next)) {
      return take(Kind.WORD, wordLength());
    } else if (next == '{' || next == ';') {
      Token comment = comments.read();
      hasEnded = comment == null;
      return comment;
    } else if (skipMoveNumber() || (next == '[' && text.skip(text.lengthOf(Syntax.FORUM_TAG, 0)))) {
      return null;
    } else if (next == '(' && text.peek(1) == '=' && text.peek(2) == ')') {
      return take(Kind.COMMENT, "(=)".length()); // A draw offer.
    } else if (next == '(' && text.peek(1) == 'e' && text.has(MOVE_SUFFIX, 0)) {
      return take(Kind.WORD, text.lengthOf(MOVE_SUFFIX, 0));
    } else if (next == '(' || next == ')') {
      depth = Math.max(0, depth + (next == '(' ? 1 : -1));
      return take(next == '(' ? Kind.OPEN : Kind.CLOSE, 1);
    }
    return next != '$' && skipResult() ? null : take(Kind.WORD, wordLength());
  }

  private Token take(Kind kind, int length) {
    Place place = text.place();
    hasWord |= kind == Kind.WORD;
    return new Token(kind, text.take(length), place, ply);
  }

  /** Skips a number and its dots. More than one dot, even after a space, makes it Black's. */
  private boolean skipMoveNumber() {
    int digits = 0;
    int number = 0;
    int next = text.peek(0);
    for (;
        digits < LONGEST_NUMBER && isDigit(next) && (number > 0 || next != '0');
        next = text.peek(++digits)) {
      number = 10 * number + next - '0';
    }
    int length = digits;
    for (; length < TextCursor.REACH && next == '.'; next = text.peek(length)) {
      length++;
    }
    if (length == digits) {
      return false;
    }
    ply = digits > 0 ? 2 * number : ply;
    ply |= ply > 0 && (digits == 0 || length > digits + 1) ? 1 : 0;
    return text.skip(length);
  }

  /** Skips a result. One inside a variation ends the game only if a blank line follows it. */
  private boolean skipResult() {
    int length = text.lengthOf(RESULT, 0);
    String marker = Spellings.normalize(text.peek(0, length));
    // A forfeit that could also be castling or a glyph must be the last word, and fit the game.
    boolean isAmbiguous = Spellings.ALSO_MOVETEXT.contains(marker);
    boolean isForfeit = isAmbiguous && depth == 0 && (!hasWord || result.isTagged(marker));
    if (isAmbiguous
        ? !isForfeit || !text.has(LAST_WORD, length - 1)
        : !Spellings.RESULTS.containsKey(marker)) {
      return false;
    } else if (depth == 0 || text.has(Syntax.BLANK_LINE, length)) {
      result = new GameResult(result.tag(), marker);
    }
    return text.skip(length);
  }

  /** A word also ends where a digit follows a sign, as in {@code Qh5#1-0} or {@code e5.2.Nf3}. */
  private int wordLength() {
    boolean isNag = text.peek(0) == '$' && isDigit(text.peek(1));
    for (int at = 1; at < LONGEST_WORD; at++) {
      int next = text.peek(at);
      if (isDigit(next) || (!isNag && Syntax.isLetter(next))) {
        continue;
      }
      if (next == '(' && !isNag && text.has(MOVE_SUFFIX, at)) {
        at += text.lengthOf(MOVE_SUFFIX, at) - 1;
      } else if (isNag
          || next == TextCursor.END
          || Syntax.isSpace(next)
          || "{}();$*[".indexOf(next) >= 0) {
        return at;
      } else if ("#+!?.".indexOf(next) >= 0 && isDigit(text.peek(at + 1))) {
        return next == '.' ? at : at + 1;
      }
    }
    return LONGEST_WORD;
  }
}
