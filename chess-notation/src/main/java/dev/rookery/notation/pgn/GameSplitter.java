package dev.rookery.notation.pgn;

import static dev.rookery.notation.pgn.ByteWindow.END;

import com.google.common.collect.AbstractIterator;
import dev.rookery.notation.internal.Encodings;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the input into games without reading their moves. This is the only sequential step, so it is
 * kept light, and it is where one game's damage is stopped from reaching the next.
 */
final class GameSplitter extends AbstractIterator<GameText> {
  private static final boolean[] LINE_END = ByteWindow.anyOf("\r\n");
  private static final boolean[] IN_COMMENT = ByteWindow.anyOf("{}\r\n");

  /** Every spelling of a result has one of the last six bytes: a star, a slash or some dash. */
  private static final String MOVE_STOPS = "{;%[()*/-\u0080\u0096\u0097";

  private static final boolean[] IN_MOVES = ByteWindow.anyOf(MOVE_STOPS);

  /** With neither tags nor results, only a blank line parts two games. */
  private static final boolean[] IN_BARE_MOVES = ByteWindow.anyOf(MOVE_STOPS + "\r\n");

  /** How far to scan at a time through text that is not being kept. */
  private static final int STRIDE = 1 << 16;

  /** How much of a game's tags to search for a repeated name. */
  private static final int TAG_SEARCH = 4096;

  private final ByteWindow in;
  private final Landmarks landmarks;
  private final PgnOptions options;
  private final int mostGameBytes;
  private final int mostCommentBytes;

  private GameText game = new GameText(1);
  private boolean hasGame;
  private int at;

  /** Reads up to the first game. */
  GameSplitter(InputStream input, PgnOptions options) throws IOException {
    this.in = new ByteWindow(Encodings.narrow(input));
    this.landmarks = new Landmarks(in);
    this.options = options;
    this.mostGameBytes = options.limit(Limit.GAME_BYTES);
    this.mostCommentBytes = options.limit(Limit.COMMENT_BYTES);
    if (landmarks.isBinary()) {
      throw new IOException("this is binary data, not PGN");
    }
    hasGame = findGame();
    if (!hasGame && !game.warnings.isEmpty()) {
      throw new IOException("this text has no PGN game in it");
    }
  }

  @Override
  protected @Nullable GameText computeNext() {
    if (!hasGame) {
      return endOfData();
    }
    GameText current = game;
    if (current.failure == null && scanTags()) {
      scanMoves();
    }
    if (current.marker == null && in.at(at) == END) {
      reportBrokenInput();
    }
    keepWithinLimit();
    current.place = in.placeOf(0);
    current.bytes = in.copy(current.failure == null ? at : 0);
    release();
    game = new GameText(current.number + 1);
    hasGame = findGame();
    if (!hasGame) {
      current.warnings.addAll(game.warnings);
    }
    return current;
  }

  /** Moves on to a game's first tag or move, keeping the comments just before it. */
  private boolean findGame() {
    boolean hasComment = false;
    while (true) {
      int next = in.at(at);
      if (next == END) {
        if (hasComment) {
          passOver(0);
        }
        reportBrokenInput();
        return game.failure != null;
      } else if (next == '{' || next == ';') {
        hasComment = true;
        skipComment();
        if (game.failure != null) {
          return true;
        }
      } else if (!skipFiller()) {
        if (next == '[' ? landmarks.isMeantAsTag(at) : landmarks.isFirstMove(at)) {
          return true;
        }
        passOver(hasComment ? 0 : at);
        hasComment = false;
      }
      if (!hasComment) {
        release();
      }
      keepWithinLimit();
    }
  }

  private void passOver(int from) {
    if (landmarks.hasBinaryData(at)) {
      fail(at, "", "binary data stands here, and may hide games");
    }
    if (game.warnings.isEmpty()) {
      game.warnings.add(in.placeOf(from) + ": passed over text that is not part of a game");
    }
    game.forgetComments();
    dropLine();
  }

  /** Skips a space, a byte order mark left by joining files, or an escaped line. */
  private boolean skipFiller() {
    int next = in.at(at);
    if (next == '%' && startsLine(at)) {
      skipLine();
    } else if (next == 0xEF && in.at(at + 1) == 0xBB && in.at(at + 2) == 0xBF) {
      at += 3;
    } else if (next == 0xC2 && in.at(at + 1) == 0xA0) {
      at += 2;
    } else if ((next != END && next <= ' ') || next == 0xA0) {
      at++;
    } else {
      return false;
    }
    return true;
  }

  /** Returns whether moves may follow, rather than the next game. */
  private boolean scanTags() {
    for (int lastEnd = at; ; keepWithinLimit()) {
      int next = in.at(at);
      if (next == '[') {
        if (startsAnotherGame(Math.min(lastEnd, at))) {
          return false;
        }
        if (!scanTag()) {
          return false;
        }
        lastEnd = at;
      } else if (next == '{' || next == ';') {
        if (!skipComment()) {
          return false;
        }
        lastEnd = at;
      } else if (!skipFiller()) {
        return true;
      }
    }
  }

  /** A game may have tags and nothing else. A repeated name shows where the next one's begin. */
  private boolean startsAnotherGame(int lastEnd) {
    boolean mayBeFirst =
        (in.at(at + 1) == 'E' && in.at(at + 2) == 'v') || landmarks.isBlankLineAt(lastEnd);
    return mayBeFirst
        && at > 0
        && in.text(0, Math.min(at, TAG_SEARCH))
            .contains(in.text(at, landmarks.nameEnd(at + 1) - at) + " \"");
  }

  /** Returns whether the game goes on, as it does unless it was cut here and another joined on. */
  private boolean scanTag() {
    // A character is at most four bytes, escaped or not. The parser counts them exactly.
    int limit =
        at + (int) Math.min(mostGameBytes + 1L, 4L * options.limit(Limit.TAG_LENGTH) + TAG_SEARCH);
    GameText.Tag tag = landmarks.tag(at, limit);
    if (tag == null) {
      int lineEnd = in.find(LINE_END, at, limit);
      fail(
          at,
          in.text(at, Math.min(lineEnd - at, 60)),
          lineEnd < limit
              ? "expected a tag such as [Name \"value\"], closed on its line"
              : options.excess(limit - at > mostGameBytes ? Limit.GAME_BYTES : Limit.TAG_LENGTH));
      int nextGame = landmarks.findEvent(at + 1, lineEnd);
      if (nextGame == END) {
        skipLine();
      } else {
        at = nextGame;
      }
      return nextGame == END;
    }
    if (game.tags.size() == options.limit(Limit.TAGS)) {
      fail(at, "[", options.excess(Limit.TAGS));
    } else {
      game.tags.add(tag);
    }
    at = tag.end();
    return true;
  }

  private void scanMoves() {
    boolean[] stops = game.tags.isEmpty() ? IN_BARE_MOVES : IN_MOVES;
    for (int depth = 0; ; keepWithinLimit()) {
      at = in.find(stops, at, at + STRIDE);
      int next = in.at(at);
      if (next == END
          || (next == '['
              && (landmarks.isTag(at) || (startsLine(at) && landmarks.isMeantAsTag(at))))) {
        return;
      } else if (next == '{' || next == ';') {
        if (!skipComment()) {
          return;
        }
      } else if (next == '(' || next == ')') {
        depth = Math.max(0, depth + (next == '(' ? 1 : -1));
        at++;
      } else if (IN_MOVES[next]
          ? scanResult(depth)
          : depth == 0 && stops[next] && landmarks.startsAfresh(at)) {
        return;
      } else if (!skipFiller()) {
        at++;
      }
    }
  }

  /** A result in a variation is a quoted game's, unless a blank line shows that it never closed. */
  private boolean scanResult(int depth) {
    PgnResult result = landmarks.result(at);
    if (result == null || (depth > 0 && !landmarks.isBlankLineAt(landmarks.wordEnd(at)))) {
      return false;
    }
    game.marker = result;
    at = landmarks.wordEnd(at);
    for (boolean goesOn = true; goesOn && !landmarks.isBlankLineAt(at); keepWithinLimit()) {
      int next = landmarks.skipSpaces(at);
      goesOn = in.at(next) == '{' || in.at(next) == ';' || in.at(next) == ')';
      if (goesOn) {
        at = in.at(next) == ')' ? next + 1 : next;
        goesOn = at > next || skipComment();
      }
    }
    return true;
  }

  /**
   * Skips a comment, and returns whether it closed. A line that starts with a tag may be quoted in
   * the comment, or may be the next game's. It is the next game's if another comment opens first.
   */
  private boolean skipComment() {
    int open = at;
    int limit = open + mostCommentBytes + 2;
    if (in.at(open) == ';') {
      if (in.find(LINE_END, open, limit) == limit) {
        fail(open, ";", options.excess(Limit.COMMENT_BYTES));
      }
      skipLine();
      return true;
    }
    int firstTag = END;
    int searched = open;
    for (at = in.find(IN_COMMENT, open + 1, limit);
        at < limit;
        at = in.find(IN_COMMENT, at + 1, limit)) {
      int next = in.at(at);
      if (next == '}') {
        noteComment(at++);
        return true;
      } else if (next == END || next == '{') {
        firstTag = firstTag == END ? landmarks.findEvent(searched, at) : firstTag;
        searched = at;
        if (next == END || firstTag != END) {
          break;
        }
      } else if (firstTag == END && startsTagLine(at)) {
        firstTag = at + 1;
      }
    }
    boolean isTooLong = at == limit && firstTag == END;
    fail(open, "{", isTooLong ? options.excess(Limit.COMMENT_BYTES) : "the comment never closes");
    at = firstTag == END ? at : firstTag;
    return isTooLong && dropRestOfComment();
  }

  private void noteComment(int closingBrace) {
    if (game.failure == null) {
      game.addComment(closingBrace);
    }
  }

  private boolean dropRestOfComment() {
    for (at--; in.at(at) != END && !startsTagLine(at); keepWithinLimit()) {
      if (in.at(at++) == '}') {
        return true;
      }
      at = in.find(IN_COMMENT, at, at + STRIDE);
    }
    return false;
  }

  private boolean startsTagLine(int lineEnd) {
    return LINE_END[in.at(lineEnd)] && landmarks.isTag(landmarks.skipIndent(lineEnd + 1));
  }

  private boolean startsLine(int index) {
    return index == 0 ? in.placeOf(0).column() == 1 : LINE_END[in.at(index - 1)];
  }

  private void skipLine() {
    while (scanLine()) {
      keepWithinLimit();
    }
  }

  private void dropLine() {
    while (scanLine()) {
      release();
    }
  }

  private boolean scanLine() {
    int limit = at + STRIDE;
    at = in.find(LINE_END, at, limit);
    return at == limit;
  }

  /** A game past the limit is still scanned to its end, but no longer held in memory. */
  private void keepWithinLimit() {
    if (at > mostGameBytes) {
      fail(0, "", options.excess(Limit.GAME_BYTES));
      // A few bytes stay, for looking back at the start of a word or a line.
      at -= in.release(Math.max(0, at - 32));
    }
  }

  private void release() {
    at -= in.release(at);
  }

  private void reportBrokenInput() {
    in.takeFailure()
        .ifPresent(
            e ->
                game.failure =
                    in.placeOf(at)
                        .failure(
                            game.number,
                            "",
                            "the input is cut short or damaged: "
                                + Objects.requireNonNullElse(e.getMessage(), "it ends too soon")));
  }

  private void fail(int index, String found, String reason) {
    if (game.failure == null) {
      game.failure = in.placeOf(index).failure(game.number, found, reason);
    }
  }
}
