package dev.rookery.notation.internal.scanner;

import static dev.rookery.notation.internal.scanner.ByteWindow.END;
import static java.util.stream.Collectors.joining;

import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnWarning;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Splits each game into tags and tokens, without chess rules. Damage stays within one game. */
public final class GameScanner {
  /** The kind of token between {@link #start} and {@link #end}. */
  public enum Token {
    WORD,
    COMMENT,
    DRAW_OFFER,
    OPEN,
    CLOSE,
    END
  }

  /** Accepts tokens from {@link #scanFast}, or declines them by returning false. */
  public interface FastPathSink {
    boolean takeComment();

    /**
     * Accepts a word only if {@link #next} has returned the same word before.
     *
     * @param word the word's bytes, {@linkplain ByteSearch#pack packed}
     * @param ply the word's {@linkplain GameScanner#ply number}, or {@link #NO_NUMBER}
     */
    boolean takeMove(long word, int ply);
  }

  public static final int NO_NUMBER = -1;

  /** Room for a move number or a word. */
  private static final int FAST_LOOK_AHEAD = 10;

  private static final boolean[] IS_GAP = ByteWindow.anyOf(" \r\n");

  private static final String SPACES =
      IntStream.rangeClosed(0, ' ').mapToObj(Character::toString).collect(joining());

  /** A word ends after one of these if a digit follows: {@code Qh5#1-0}, {@code e5.2.Nf3}. */
  private static final String SIGNS = "#+!?.\u00a0";

  private static final boolean[] IS_SIGN = ByteWindow.anyOf(SIGNS);
  private static final boolean[] STOPS_WORD = ByteWindow.anyOf(SPACES + SIGNS + "{}();$*[");

  /** Parentheses that are not a variation: a promotion attached to a move, or en passant. */
  private static final Pattern MOVE_SUFFIX = Pattern.compile("\\((?:[A-Z]|e\\.?p\\.?)\\)");

  public final ScanState state;
  public final GameFinder finder;
  private final ByteWindow in;
  private final Lookahead lookahead;
  private final CommentScanner comments;
  private final TagScanner tags;
  private final ResultScanner results;
  private final int mostCommentBytes;

  private int movetextStart;
  private int earlyCommentIndex;
  private boolean allowsFastPath;
  private boolean hasMovetext;
  private boolean hasWord;
  private int depth;

  public int start;
  public int end;

  /** Twice the move number before the current word, plus one for Black, as in {@code 2...}. */
  public int ply;

  /** The {@code Result} tag and the result marker, {@linkplain Spellings#normalize normalised}. */
  public @Nullable String resultTag;

  public @Nullable String marker;

  public GameScanner(ByteWindow in, Limits limits) {
    this.in = in;
    this.mostCommentBytes = limits.of(PgnOptions.Limit.COMMENT_BYTES);
    this.state = new ScanState(in, limits);
    this.lookahead = new Lookahead(in);
    this.comments = new CommentScanner(state, lookahead);
    this.tags = new TagScanner(state, lookahead, comments);
    this.results = new ResultScanner(state, lookahead);
    this.finder = new GameFinder(state, lookahead, comments);
  }

  /** Reads the tags of the game that was found. The list is valid until the next call. */
  public List<TagBounds> readTags() {
    tags.tags.clear();
    resultTag = null;
    boolean mayHaveMoves = state.error == null && tags.scan(finder::keepComment);
    movetextStart = mayHaveMoves ? state.at : END;
    beginMovetext();
    return tags.tags;
  }

  private void beginMovetext() {
    hasMovetext = movetextStart != END;
    state.at = hasMovetext ? movetextStart : state.at;
    marker = null;
    depth = 0;
    hasWord = false;
    allowsFastPath = false;
    earlyCommentIndex = 0;
  }

  /** Rewinds to a good game's movetext, runs the work, and then returns to the game's end. */
  public void reread(Runnable work) {
    int gameEnd = state.at;
    String firstMarker = marker;
    List<PgnWarning> warnings = state.warnings;
    state.warnings = new ArrayList<>();
    beginMovetext();
    work.run();
    state.at = gameEnd;
    state.warnings = warnings;
    marker = firstMarker;
  }

  /**
   * The fast path. Passes the commonest tokens straight from the array to the sink: move numbers,
   * short words and one-line comments. It stops before any other token, or one that the sink
   * declines, and leaves that to {@link #next}.
   */
  public void scanFast(FastPathSink sink) {
    if (!allowsFastPath) {
      return;
    }
    byte[] bytes = in.array();
    int offset = in.offset();
    int most = Math.min(state.mostGameBytes, state.at + mostCommentBytes);
    int limit = Math.min(in.limit(), offset + most) - FAST_LOOK_AHEAD;
    boolean hasTags = !tags.tags.isEmpty();
    int taken = offset + state.at;
    int ply = NO_NUMBER;
    for (int at = taken; at < limit; at += bytes[at] == ' ' ? 1 : 0) {
      int first = bytes[at];
      if (first == '{') {
        at = ByteSearch.eitherOrControl(bytes, at + 1, limit, '{', '}');
        if (bytes[at++] != '}' || !sink.takeComment()) {
          break;
        }
        taken = at;
        ply = NO_NUMBER;
      } else if (first >= 'A') {
        int length = ByteSearch.wordLength(bytes, at);
        if (length == Long.BYTES || !sink.takeMove(ByteSearch.pack(bytes, at, at + length), ply)) {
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
    state.at = taken - offset;
  }

  /** Moves past the next token. If the game is known to be bad, skips all its tokens. */
  public Token next() {
    allowsFastPath = false;
    if (earlyCommentIndex < finder.earlyComments.size() && state.error == null) {
      start = finder.earlyComments.get(earlyCommentIndex++);
      end = finder.earlyComments.get(earlyCommentIndex++);
      return Token.COMMENT;
    }
    Token token = scan();
    end = state.at;
    allowsFastPath = hasWord && hasMovetext && marker == null && state.error == null;
    return state.error == null ? token : skipRest();
  }

  public Token skipRest() {
    while (scan() != Token.END) {
      state.keepWithinLimit();
    }
    return Token.END;
  }

  private Token scan() {
    ply = NO_NUMBER;
    while (hasMovetext && (marker == null || skipToTrailer())) {
      state.keepWithinLimit();
      int next = state.peek();
      start = state.at;
      if (next == ' ') {
        state.at++;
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
  private boolean skipToTrailer() {
    int next = lookahead.skipSpaces(state.at);
    boolean follows =
        (in.at(next) == ')' || CommentScanner.opens(in.at(next)))
            && !lookahead.isBlankLineAt(state.at);
    state.at = follows ? next : state.at;
    return follows;
  }

  private boolean skipMoveNumber() {
    int at = state.at;
    int value = 0;
    for (; isDigit(in.at(at)) && at - state.at < 9; at++) {
      value = value * 10 + in.at(at) - '0';
    }
    if (in.at(at) != '.') {
      return false;
    }
    ply = 2 * value;
    state.at = at + 1;
    return true;
  }

  private static boolean isDigit(int next) {
    return next >= '0' && next <= '9';
  }

  /** Returns null if the bytes were skipped or ended the game, rather than forming a token. */
  private @Nullable Token scanUnusual(int next) {
    switch (next) {
      case END -> hasMovetext = false;
      case '.' -> {
        ply |= 1;
        state.at++;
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
        state.at++;
        return Token.CLOSE;
      }
      case '[' -> {
        if (!finder.skipForumTag()) {
          hasMovetext =
              !lookahead.isTag(start) && !(state.startsLine() && lookahead.isMeantAsTag(start));
          return hasMovetext ? word() : null;
        }
      }
      default -> {
        return state.skipFiller() || skipResult(next) ? null : word();
      }
    }
    return null;
  }

  /** Without tags or results, only a blank line separates two games. */
  private void skipLineEnd() {
    boolean isBare = tags.tags.isEmpty();
    if (isBare && depth == 0 && lookahead.startsNewGame(state.at)) {
      hasMovetext = false;
    } else {
      state.at = isBare ? lookahead.pastBlankLines(state.at) : state.at + 1;
    }
  }

  private Token open() {
    if (in.at(start + 1) == '=' && in.at(start + 2) == ')') {
      state.at += "(=)".length();
      return Token.DRAW_OFFER;
    }
    int suffix = in.at(start + 1) == 'e' ? suffixLength(start) : 0;
    state.at += Math.max(1, suffix);
    depth += suffix == 0 ? 1 : 0;
    return suffix == 0 ? Token.OPEN : Token.WORD;
  }

  private int suffixLength(int open) {
    Matcher suffix = MOVE_SUFFIX.matcher(in.text(open, "(e.p.)".length()));
    return suffix.lookingAt() ? suffix.end() : 0;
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
    state.at = at;
    hasWord = true;
    return Token.WORD;
  }

  private int wordEnd(int from, int limit) {
    for (int at = in.find(STOPS_WORD, from, limit); ; at = in.find(STOPS_WORD, at, limit)) {
      int stop = in.at(at);
      int suffix = stop == '(' ? suffixLength(at) : 0;
      if (suffix > 0 && at < limit) {
        at += suffix;
      } else if (at >= limit || stop == END || !IS_SIGN[stop]) {
        return at;
      } else if (isDigit(in.at(++at))) {
        return stop == '.' ? at - 1 : at;
      }
    }
  }

  /** A result inside a variation does not end the game, unless a blank line follows it. */
  private boolean skipResult(int next) {
    state.at += next == '*' ? 1 : 0;
    String result =
        next == '*'
            ? "*"
            : ResultScanner.mayStart(next)
                ? results.scan(
                    normalized -> depth == 0 && (!hasWord || normalized.equals(resultTag)))
                : null;
    if (result != null && (depth == 0 || lookahead.isBlankLineAt(state.at))) {
      marker = result;
    }
    return result != null;
  }

  /** Ends the game here, and returns its warnings. */
  public List<PgnWarning> endGame() {
    if (marker == null && state.peek() == END) {
      state.reportBrokenInput();
    }
    state.keepWithinLimit();
    state.release();
    state.reportZero();
    state.reportInvalidBytes();
    List<PgnWarning> warnings = state.warnings;
    state.warnings = new ArrayList<>();
    return warnings;
  }

  /**
   * Scans a game from one of its tags, and returns where the next game starts. Returns {@code END}
   * unless the game is undamaged, has a result, and is followed by only white space and a tag line.
   */
  int findNextGameFromTag() {
    if (!lookahead.isTag(0) || readTags().isEmpty()) {
      return END;
    }
    skipRest();
    boolean hasEnded = marker != null && state.error == null;
    while (state.peek() != END && IS_GAP[state.peek()]) {
      state.at++;
    }
    return hasEnded && state.startsLine() && lookahead.isTag(state.at) ? state.at : END;
  }
}
