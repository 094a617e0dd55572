package dev.rookery.notation.internal.scanner;

import static dev.rookery.notation.internal.scanner.ByteWindow.END;
import static java.util.stream.Collectors.joining;

import dev.rookery.notation.pgn.PgnOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts each game of the input into tags and tokens. It knows no chess, and it is where one game's
 * damage is stopped from reaching the next.
 */
public final class GameScanner {
  /** What lies between {@link #start} and {@link #end}. */
  public enum Token {
    WORD,
    COMMENT,
    DRAW_OFFER,
    OPEN,
    CLOSE,
    END
  }

  public static final int NO_NUMBER = -1;

  /** Room for a move number and a word. */
  private static final int USUAL_LOOK_AHEAD = 20;

  private static final String SPACES =
      IntStream.rangeClosed(0, ' ').mapToObj(Character::toString).collect(joining());

  /**
   * A word ends after one of these if a digit follows, as in {@code Qh5#1-0} and {@code e5.2.Nf3}.
   */
  private static final String SIGNS = "#+!?.\u00a0";

  private static final boolean[] IS_SIGN = ByteWindow.anyOf(SIGNS);
  private static final boolean[] IN_WORD = ByteWindow.anyOf(SPACES + SIGNS + "{}();$*[");

  /**
   * What belongs to a move although it is in parentheses: a promotion that touches it, and en
   * passant.
   */
  private static final Pattern ASIDE = Pattern.compile("\\((?:[A-Z]|e\\.?p\\.?)\\)");

  public final Cursor cursor;
  private final ByteWindow in;
  private final Landmarks landmarks;
  private final CommentScanner comments;
  private final TagScanner tags;
  private final ResultScanner results;

  private final GameFinder finder;

  private final int mostCommentBytes;

  private boolean takesShortWay;
  private boolean hasMovetext;
  private boolean hasWord;
  private int depth;
  private int dots;

  public int start;
  public int end;

  /** The move number just before the current word. */
  public int number;

  /** The {@code Result} tag and the marker, as the tables spell them. */
  public @Nullable String resultTag;

  public @Nullable String marker;

  public GameScanner(ByteWindow in, Limits limits, Predicate<String> isMove) {
    this.in = in;
    this.mostCommentBytes = limits.of(PgnOptions.Limit.COMMENT_BYTES);
    this.cursor = new Cursor(in, limits);
    this.landmarks = new Landmarks(in, isMove);
    this.comments = new CommentScanner(cursor, landmarks);
    this.tags = new TagScanner(cursor, landmarks, comments);
    this.results = new ResultScanner(cursor, landmarks);
    this.finder = new GameFinder(cursor, landmarks, comments);
  }

  /**
   * Moves on to a game's first tag or move, keeping the comments just before it. Damage on the way
   * counts as a game.
   *
   * @param isInputAtItsEnd whether nothing follows these bytes, so that zeros there are only
   *     padding
   */
  public boolean findGame(BooleanSupplier isInputAtItsEnd) {
    return finder.findGame(isInputAtItsEnd);
  }

  /** Reads the tags of the game that was found. The list is good until the next game's are read. */
  public List<Tag> readTags() {
    tags.tags.clear();
    resultTag = null;
    marker = null;
    depth = 0;
    hasWord = false;
    takesShortWay = false;
    hasMovetext = cursor.fault == null && tags.scan(finder::keepComment);
    return tags.tags;
  }

  /**
   * Moves past the next token of the game. Those of a game that is known to be bad are all skipped.
   */
  public Token next() {
    Token usual = takesShortWay && marker == null && cursor.fault == null ? scanUsual() : null;
    return usual != null ? usual : nextOfAnyKind();
  }

  /**
   * Answers as {@link #scan} does for most of a usual file, straight from the array: a short move
   * number, a word of letters and digits, or a comment on one line, between single spaces. For
   * anything else it returns null, and has not moved.
   */
  private @Nullable Token scanUsual() {
    byte[] bytes = in.array();
    int offset = in.offset();
    int limit =
        Math.min(in.limit(), offset + Math.min(cursor.mostGameBytes, cursor.at + mostCommentBytes));
    int at = offset + cursor.at + 1;
    if (at + USUAL_LOOK_AHEAD > limit || bytes[at - 1] != ' ') {
      return null;
    } else if (bytes[at] == '{') {
      int close = ByteSearch.eitherOrControl(bytes, at + 1, limit, '{', '}');
      return close < limit && bytes[close] == '}'
          ? found(Token.COMMENT, at - offset, close + 1 - offset)
          : null;
    }
    number = NO_NUMBER;
    if (bytes[at] >= '1' && bytes[at] <= '9') {
      int value = bytes[at++] - '0';
      if (isDigit(bytes[at])) {
        value = value * 10 + bytes[at++] - '0';
      }
      dots = bytes[at + 1] == '.' && bytes[at + 2] == '.' ? 3 : 1;
      if (bytes[at] != '.' || bytes[at + dots] != ' ') {
        return null;
      }
      number = value;
      at += dots + 1;
    }
    int length = ByteSearch.lettersAndDigits(bytes, at);
    length += bytes[at + length] == '+' ? 1 : 0;
    if (bytes[at] < 'A' || length == 0 || bytes[at + length] != ' ') {
      return null;
    }
    hasWord = true;
    return found(Token.WORD, at - offset, at + length - offset);
  }

  private Token found(Token token, int from, int to) {
    start = from;
    end = to;
    cursor.at = to;
    return token;
  }

  private Token nextOfAnyKind() {
    takesShortWay = false;
    if (!finder.earlyComments.isEmpty() && cursor.fault == null) {
      start = finder.earlyComments.remove();
      end = finder.earlyComments.remove();
      return Token.COMMENT;
    }
    Token token = scan();
    end = cursor.at;
    takesShortWay = hasMovetext;
    return cursor.fault == null ? token : skipRest();
  }

  public Token skipRest() {
    finder.earlyComments.clear();
    while (scan() != Token.END) {
      cursor.keepWithinLimit();
    }
    return Token.END;
  }

  private Token scan() {
    number = NO_NUMBER;
    while (hasMovetext && (marker == null || skipToAfterthought())) {
      cursor.keepWithinLimit();
      int next = cursor.peek();
      start = cursor.at;
      if (next == ' ') {
        cursor.at++;
      } else if (next == '{') {
        hasMovetext = comments.skip();
        return hasMovetext ? Token.COMMENT : Token.END;
      } else if (next >= 'A' && next <= 'z' && next != '[') {
        return word();
      } else if (next < '1' || next > '9' || !skipMoveNumber()) {
        Token token = scanUnusual(next);
        if (token != null) {
          return token;
        }
      }
    }
    hasMovetext = false;
    return Token.END;
  }

  /** A comment or a stray parenthesis straight after the result still belongs to this game. */
  private boolean skipToAfterthought() {
    int next = landmarks.skipSpaces(cursor.at);
    boolean follows =
        (in.at(next) == ')' || CommentScanner.opens(in.at(next)))
            && !landmarks.isBlankLineAt(cursor.at);
    cursor.at = follows ? next : cursor.at;
    return follows;
  }

  private boolean skipMoveNumber() {
    int at = cursor.at;
    int value = 0;
    for (; isDigit(in.at(at)) && at - cursor.at < 9; at++) {
      value = value * 10 + in.at(at) - '0';
    }
    if (in.at(at) != '.') {
      return false;
    }
    for (dots = 0; in.at(at) == '.' && dots < 9; at++) {
      dots++;
    }
    number = value;
    cursor.at = at;
    return true;
  }

  /**
   * Returns whether the move number is marked as Black's, as in {@code 2...} and {@code 2. ...}.
   */
  public boolean isBlacksNumber() {
    return dots > 1;
  }

  private static boolean isDigit(int next) {
    return next >= '0' && next <= '9';
  }

  /** Returns null for what is no token. */
  private @Nullable Token scanUnusual(int next) {
    switch (next) {
      case END -> hasMovetext = false;
      case '.' -> {
        dots++;
        cursor.at++;
      }
      case '\r', '\n' -> skipLineEnd();
      case ';' -> {
        comments.skip();
        return Token.COMMENT;
      }
      case '(' -> {
        return open();
      }
      case ')' -> {
        depth = Math.max(0, depth - 1);
        cursor.at++;
        return Token.CLOSE;
      }
      case '[' -> {
        if (!finder.skipForumTag()) {
          hasMovetext =
              !landmarks.isTag(start) && !(cursor.startsLine() && landmarks.isMeantAsTag(start));
          return hasMovetext ? word() : null;
        }
      }
      default -> {
        return cursor.skipFiller() || skipResult(next) ? null : word();
      }
    }
    return null;
  }

  /** With neither tags nor results, only a blank line parts two games. */
  private void skipLineEnd() {
    boolean isBare = tags.tags.isEmpty();
    if (isBare && depth == 0 && landmarks.startsAfresh(cursor.at)) {
      hasMovetext = false;
    } else {
      cursor.at = isBare ? landmarks.pastBlankLines(cursor.at) : cursor.at + 1;
    }
  }

  private Token open() {
    if (in.at(start + 1) == '=' && in.at(start + 2) == ')') {
      cursor.at += "(=)".length();
      return Token.DRAW_OFFER;
    }
    int aside = in.at(start + 1) == 'e' ? aside(start) : 0;
    cursor.at += Math.max(1, aside);
    depth += aside == 0 ? 1 : 0;
    return aside == 0 ? Token.OPEN : Token.WORD;
  }

  private int aside(int open) {
    Matcher aside = ASIDE.matcher(in.text(open, "(e.p.)".length()));
    return aside.lookingAt() ? aside.end() : 0;
  }

  private Token word() {
    int at = start + 1;
    int limit = start + Cursor.STRIDE;
    if (in.at(start) == '$' && isDigit(in.at(at))) {
      while (isDigit(in.at(at)) && at < limit) {
        at++;
      }
    } else {
      at = wordEnd(at, limit);
    }
    cursor.at = at;
    hasWord = true;
    return Token.WORD;
  }

  private int wordEnd(int from, int limit) {
    for (int at = in.find(IN_WORD, from, limit); ; at = in.find(IN_WORD, at, limit)) {
      int stop = in.at(at);
      int aside = stop == '(' ? aside(at) : 0;
      if (aside > 0 && at < limit) {
        at += aside;
      } else if (at >= limit || stop == END || !IS_SIGN[stop]) {
        return at;
      } else if (isDigit(in.at(++at))) {
        return stop == '.' ? at - 1 : at;
      }
    }
  }

  /** A result in a variation is a quoted game's, unless a blank line shows that it never closed. */
  private boolean skipResult(int next) {
    cursor.at += next == '*' ? 1 : 0;
    String result =
        next == '*'
            ? "*"
            : ResultScanner.mayStart(next)
                ? results.scan(plain -> depth == 0 && (!hasWord || plain.equals(resultTag)))
                : null;
    if (result != null && (depth == 0 || landmarks.isBlankLineAt(cursor.at))) {
      marker = result;
    }
    return result != null;
  }

  /** Ends the game here, and returns its warnings. */
  public List<Warning> endGame() {
    if (marker == null && cursor.peek() == END) {
      cursor.reportBrokenInput();
    }
    cursor.keepWithinLimit();
    cursor.release();
    cursor.reportZero();
    Place notUtf8 = in.takeNotUtf8();
    List<Warning> warnings = cursor.warnings;
    if (notUtf8 != null) {
      warnings.add(new Warning(notUtf8, Warning.NOT_UTF_8));
    }
    cursor.warnings = new ArrayList<>();
    return warnings;
  }
}
