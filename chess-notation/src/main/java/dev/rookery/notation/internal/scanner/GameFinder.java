package dev.rookery.notation.internal.scanner;

import static dev.rookery.notation.internal.scanner.ByteWindow.END;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.NOT_TEXT;
import static dev.rookery.notation.pgn.PgnWarning.Kind.SKIPPED_TEXT;

import java.util.ArrayList;
import java.util.List;

/** Passes over what lies between games, and keeps the comments that stand just before one. */
public final class GameFinder {
  private final ScanState cursor;
  private final Lookahead lookahead;
  private final CommentScanner comments;

  /** The starts and ends of the comments before and among the tags. */
  final List<Integer> earlyComments = new ArrayList<>();

  GameFinder(ScanState cursor, Lookahead lookahead, CommentScanner comments) {
    this.cursor = cursor;
    this.lookahead = lookahead;
    this.comments = comments;
  }

  /** Moves on to a game's first tag or move. Damage on the way counts as a game. */
  public boolean findGame() {
    earlyComments.clear();
    for (boolean hasComment = false; ; cursor.keepWithinLimit()) {
      int next = cursor.peek();
      int from = cursor.at;
      if (next == END) {
        return endsInDamage(hasComment);
      } else if (CommentScanner.opens(next)) {
        hasComment = true;
        comments.skip();
        keepComment(from);
        if (cursor.fault != null) {
          return true;
        }
      } else if (!cursor.skipFiller() && !skipForumTag()) {
        if (next == '[' ? lookahead.isMeantAsTag(from) : lookahead.isFirstMove(from)) {
          cursor.reportZero();
          return true;
        }
        passOver(hasComment ? 0 : from);
        cursor.reportZero();
        hasComment = false;
      }
      if (!hasComment) {
        cursor.release();
      }
    }
  }

  /** Zeros at the very end are only padding. */
  private boolean endsInDamage(boolean hasComment) {
    if (hasComment) {
      passOver(0);
      cursor.reportZero();
    }
    cursor.reportBrokenInput();
    return cursor.fault != null;
  }

  void keepComment(int from) {
    if (cursor.fault == null) {
      earlyComments.add(from);
      earlyComments.add(cursor.at);
    }
  }

  boolean skipForumTag() {
    int length = lookahead.forumTag(cursor.at);
    cursor.at += length;
    return length > 0;
  }

  private void passOver(int from) {
    if (lookahead.mayHideGames(cursor.at)) {
      String message = "binary data or another encoding stands here, and may hide games";
      cursor.fail(() -> cursor.faultAt(NOT_TEXT, cursor.at, "", message));
    }
    if (cursor.warnings.isEmpty()) {
      cursor.warn(SKIPPED_TEXT, from, "passed over text that is not part of a game");
    }
    earlyComments.clear();
    cursor.dropLine();
    cursor.release();
  }
}
