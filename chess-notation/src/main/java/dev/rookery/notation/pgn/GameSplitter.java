package dev.rookery.notation.pgn;

import static dev.rookery.notation.pgn.ByteWindow.END;

import com.google.common.collect.AbstractIterator;
import dev.rookery.notation.internal.text.Encodings;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the input into games without reading their moves. This is the only sequential step, so it is
 * kept light, and it is where one game's damage is stopped from reaching the next.
 */
final class GameSplitter extends AbstractIterator<GameText> {
  /** Every spelling of a result has one of the last six bytes: a star, a slash or some dash. */
  private static final String MOVE_STOPS = "{;%[()*/-\u0080\u0096\u0097";

  private static final boolean[] IN_MOVES = ByteWindow.anyOf(MOVE_STOPS);

  /** With neither tags nor results, only a blank line parts two games. */
  private static final boolean[] IN_BARE_MOVES = ByteWindow.anyOf(MOVE_STOPS + "\r\n");

  private final ByteWindow in;
  private final Cursor cursor;
  private final Landmarks landmarks;
  private final CommentScanner comments;
  private final TagScanner tags;
  private boolean hasGame;

  /** Reads up to the first game. */
  GameSplitter(InputStream input, PgnOptions options) throws IOException {
    this.in = new ByteWindow(Encodings.narrow(input));
    this.cursor = new Cursor(in, options);
    this.landmarks = new Landmarks(in);
    this.comments = new CommentScanner(cursor, landmarks);
    this.tags = new TagScanner(cursor, landmarks, comments);
    if (landmarks.isBinary()) {
      throw new IOException("this is binary data, not PGN");
    }
    hasGame = findGame();
    if (!hasGame && !cursor.game.warnings.isEmpty()) {
      throw new IOException("this text has no PGN game in it");
    }
  }

  @Override
  protected @Nullable GameText computeNext() {
    if (!hasGame) {
      return endOfData();
    }
    if (cursor.game.failure == null && tags.scan()) {
      scanMoves();
    }
    if (cursor.game.marker == null && cursor.peek() == END) {
      cursor.reportBrokenInput();
    }
    GameText game = cursor.cut();
    hasGame = findGame();
    if (!hasGame) {
      game.warnings.addAll(cursor.game.warnings);
    }
    return game;
  }

  /** Moves on to a game's first tag or move, keeping the comments just before it. */
  private boolean findGame() {
    for (boolean hasComment = false; ; cursor.keepWithinLimit()) {
      int next = cursor.peek();
      if (next == END) {
        if (hasComment) {
          passOver(0);
        }
        cursor.reportBrokenInput();
        return cursor.game.failure != null;
      } else if (CommentScanner.opens(next)) {
        hasComment = true;
        comments.skip();
        if (cursor.game.failure != null) {
          return true;
        }
      } else if (!cursor.skipFiller()) {
        if (next == '[' ? landmarks.isMeantAsTag(cursor.at) : landmarks.isFirstMove(cursor.at)) {
          return true;
        }
        passOver(hasComment ? 0 : cursor.at);
        hasComment = false;
      }
      if (!hasComment) {
        cursor.release();
      }
    }
  }

  private void passOver(int from) {
    if (landmarks.mayHideGames(cursor.at)) {
      cursor.fail(cursor.at, "", "binary data or another encoding stands here, and may hide games");
    }
    if (cursor.game.warnings.isEmpty()) {
      cursor.game.warnings.add(in.placeOf(from) + ": passed over text that is not part of a game");
    }
    cursor.game.forgetComments();
    cursor.dropLine();
  }

  private void scanMoves() {
    boolean[] stops = cursor.game.tags.isEmpty() ? IN_BARE_MOVES : IN_MOVES;
    for (int depth = 0; ; cursor.keepWithinLimit()) {
      cursor.at = in.find(stops, cursor.at, cursor.at + Cursor.STRIDE);
      int next = cursor.peek();
      if (CommentScanner.opens(next)) {
        if (!comments.skip()) {
          return;
        }
      } else if (next == END || (next == '[' && startsTags())) {
        return;
      } else if (next == '(' || next == ')') {
        depth = Math.max(0, depth + (next == '(' ? 1 : -1));
        cursor.at++;
      } else if (stops[next] && Cursor.LINE_END[next]) {
        if (depth == 0 && landmarks.startsAfresh(cursor.at)) {
          return;
        }
        cursor.at = landmarks.pastBlankLines(cursor.at);
      } else if (stops[next] && scanResult(depth)) {
        return;
      } else if (!cursor.skipFiller()) {
        cursor.at++;
      }
    }
  }

  private boolean startsTags() {
    return landmarks.isTag(cursor.at) || (cursor.startsLine() && landmarks.isMeantAsTag(cursor.at));
  }

  /** A result in a variation is a quoted game's, unless a blank line shows that it never closed. */
  private boolean scanResult(int depth) {
    PgnResult result = landmarks.result(cursor.at);
    if (result == null || (depth > 0 && !landmarks.isBlankLineAt(landmarks.wordEnd(cursor.at)))) {
      return false;
    }
    cursor.game.marker = result;
    cursor.at = landmarks.wordEnd(cursor.at);
    while (!landmarks.isBlankLineAt(cursor.at) && skipAfterthought()) {
      cursor.keepWithinLimit();
    }
    return true;
  }

  /** A comment or a stray parenthesis straight after the result still belongs to this game. */
  private boolean skipAfterthought() {
    int next = landmarks.skipSpaces(cursor.at);
    if (in.at(next) == ')') {
      cursor.at = next + 1;
      return true;
    } else if (CommentScanner.opens(in.at(next))) {
      cursor.at = next;
      return comments.skip();
    }
    return false;
  }
}
