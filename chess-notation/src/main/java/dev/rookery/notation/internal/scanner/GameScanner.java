package dev.rookery.notation.internal.scanner;

import static dev.rookery.notation.internal.scanner.ByteWindow.END;
import static dev.rookery.notation.pgn.PgnWarning.Kind.NOT_UTF_8;
import static java.util.stream.Collectors.joining;

import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnWarning;
import java.util.ArrayList;
import java.util.List;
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

  /** Takes tokens from {@link #scanUsual}, or declines them by returning false. */
  public interface UsualTokens {
    boolean takeComment();

    /**
     * Takes a word only if {@link #next} has found the same before.
     *
     * @param word its bytes, {@linkplain ByteSearch#pack packed}
     * @param ply its {@linkplain GameScanner#ply number}, or {@link #NO_NUMBER}
     */
    boolean takeMove(long word, int ply);
  }

  public static final int NO_NUMBER = -1;

  /** Room for a move number or a word. */
  private static final int USUAL_LOOK_AHEAD = 10;

  private static final boolean[] IS_GAP = ByteWindow.anyOf(" \r\n");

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

  public final ScanState cursor;
  public final GameFinder finder;
  private final ByteWindow in;
  private final Lookahead lookahead;
  private final CommentScanner comments;
  private final TagScanner tags;
  private final ResultScanner results;
  private final int mostCommentBytes;

  private int movetextStart;
  private int earlyCommentsTold;
  private boolean takesShortWay;
  private boolean hasMovetext;
  private boolean hasWord;
  private int depth;

  public int start;
  public int end;

  /**
   * Twice the move number before the current word, plus one if it is Black's, as {@code 2...} is.
   */
  public int ply;

  /** The {@code Result} tag and the marker, as the tables spell them. */
  public @Nullable String resultTag;

  public @Nullable String marker;

  public GameScanner(ByteWindow in, Limits limits) {
    this.in = in;
    this.mostCommentBytes = limits.of(PgnOptions.Limit.COMMENT_BYTES);
    this.cursor = new ScanState(in, limits);
    this.lookahead = new Lookahead(in);
    this.comments = new CommentScanner(cursor, lookahead);
    this.tags = new TagScanner(cursor, lookahead, comments);
    this.results = new ResultScanner(cursor, lookahead);
    this.finder = new GameFinder(cursor, lookahead, comments);
  }

  /** Reads the tags of the game that was found. The list is good until the next game's are read. */
  public List<TagBounds> readTags() {
    tags.tags.clear();
    resultTag = null;
    boolean mayHaveMoves = cursor.fault == null && tags.scan(finder::keepComment);
    movetextStart = mayHaveMoves ? cursor.at : END;
    beginMovetext();
    return tags.tags;
  }

  private void beginMovetext() {
    hasMovetext = movetextStart != END;
    cursor.at = hasMovetext ? movetextStart : cursor.at;
    marker = null;
    depth = 0;
    hasWord = false;
    takesShortWay = false;
    earlyCommentsTold = 0;
  }

  /** Lets some work read the tokens of a good game once more, and then returns to its end. */
  public void reread(Runnable work) {
    int gameEnd = cursor.at;
    String firstMarker = marker;
    List<PgnWarning> warnings = cursor.warnings;
    cursor.warnings = new ArrayList<>();
    beginMovetext();
    work.run();
    cursor.at = gameEnd;
    cursor.warnings = warnings;
    marker = firstMarker;
  }

  /**
   * Hands on the tokens that make up most of a file, straight from the array: move numbers, short
   * words and comments on one line. It stops before anything else, or anything that the taker
   * declines, and leaves that to {@link #next}.
   */
  public void scanUsual(UsualTokens taker) {
    if (!takesShortWay) {
      return;
    }
    byte[] bytes = in.array();
    int offset = in.offset();
    int most = Math.min(cursor.mostGameBytes, cursor.at + mostCommentBytes);
    int limit = Math.min(in.limit(), offset + most) - USUAL_LOOK_AHEAD;
    boolean hasTags = !tags.tags.isEmpty();
    int taken = offset + cursor.at;
    int ply = NO_NUMBER;
    for (int at = taken; at < limit; at += bytes[at] == ' ' ? 1 : 0) {
      int first = bytes[at];
      if (first == '{') {
        at = ByteSearch.eitherOrControl(bytes, at + 1, limit, '{', '}');
        if (bytes[at++] != '}' || !taker.takeComment()) {
          break;
        }
        taken = at;
        ply = NO_NUMBER;
      } else if (first >= 'A') {
        int length = ByteSearch.wordLength(bytes, at);
        if (length == Long.BYTES || !taker.takeMove(ByteSearch.pack(bytes, at, at + length), ply)) {
          break;
        }
        at += length;
        taken = at;
        ply = NO_NUMBER;
      } else if (first >= '1' && first <= '9') {
        int value = isDigit(bytes[++at]) ? 10 * (first - '0') + bytes[at++] - '0' : first - '0';
        boolean isBlacks = bytes[at + 1] == '.' && bytes[at + 2] == '.';
        if (bytes[at] != '.') {
          break;
        }
        ply = 2 * value + (isBlacks ? 1 : 0);
        at += isBlacks ? 3 : 1;
      } else if (first == ' ' || (hasTags && IS_GAP[first & 0xff])) {
        at++;
      } else {
        break;
      }
    }
    cursor.at = taken - offset;
  }

  /**
   * Moves past the next token of the game. Those of a game that is known to be bad are all skipped.
   */
  public Token next() {
    takesShortWay = false;
    if (earlyCommentsTold < finder.earlyComments.size() && cursor.fault == null) {
      start = finder.earlyComments.get(earlyCommentsTold++);
      end = finder.earlyComments.get(earlyCommentsTold++);
      return Token.COMMENT;
    }
    Token token = scan();
    end = cursor.at;
    takesShortWay = hasWord && hasMovetext && marker == null && cursor.fault == null;
    return cursor.fault == null ? token : skipRest();
  }

  public Token skipRest() {
    while (scan() != Token.END) {
      cursor.keepWithinLimit();
    }
    return Token.END;
  }

  private Token scan() {
    ply = NO_NUMBER;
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
    int next = lookahead.skipSpaces(cursor.at);
    boolean follows =
        (in.at(next) == ')' || CommentScanner.opens(in.at(next)))
            && !lookahead.isBlankLineAt(cursor.at);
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
    ply = 2 * value;
    cursor.at = at + 1;
    return true;
  }

  private static boolean isDigit(int next) {
    return next >= '0' && next <= '9';
  }

  /** Returns null for what is no token. */
  private @Nullable Token scanUnusual(int next) {
    switch (next) {
      case END -> hasMovetext = false;
      case '.' -> {
        ply |= 1;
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
              !lookahead.isTag(start) && !(cursor.startsLine() && lookahead.isMeantAsTag(start));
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
    if (isBare && depth == 0 && lookahead.startsAfresh(cursor.at)) {
      hasMovetext = false;
    } else {
      cursor.at = isBare ? lookahead.pastBlankLines(cursor.at) : cursor.at + 1;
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
    int limit = start + ScanState.STRIDE;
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
    if (result != null && (depth == 0 || lookahead.isBlankLineAt(cursor.at))) {
      marker = result;
    }
    return result != null;
  }

  /** Ends the game here, and returns its warnings. */
  public List<PgnWarning> endGame() {
    if (marker == null && cursor.peek() == END) {
      cursor.reportBrokenInput();
    }
    cursor.keepWithinLimit();
    cursor.release();
    cursor.reportZero();
    TextPosition notUtf8 = in.takeNotUtf8();
    List<PgnWarning> warnings = cursor.warnings;
    if (notUtf8 != null) {
      warnings.add(
          notUtf8.warning(
              NOT_UTF_8,
              "some bytes from here on are not UTF-8, and were taken as Windows-1252; name the encoding if that is wrong"));
    }
    cursor.warnings = new ArrayList<>();
    return warnings;
  }

  /**
   * Scans a game from one of its tags. If that is sound up to a result, and only white space parts
   * it from a line that starts with a tag, returns the index of that line, and otherwise {@code
   * END}.
   */
  int findNextGameFromTag() {
    if (!lookahead.isTag(0) || readTags().isEmpty()) {
      return END;
    }
    skipRest();
    boolean hasEnded = marker != null && cursor.fault == null;
    while (cursor.peek() != END && IS_GAP[cursor.peek()]) {
      cursor.at++;
    }
    return hasEnded && cursor.startsLine() && lookahead.isTag(cursor.at) ? cursor.at : END;
  }
}
