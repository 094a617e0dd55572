package dev.rookery.notation.internal.scanner;

import static dev.rookery.notation.internal.scanner.ByteWindow.END;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;

/** Passes over what lies between games, and keeps the comments that stand just before one. */
final class GameFinder {
  private final Cursor cursor;
  private final Landmarks landmarks;
  private final CommentScanner comments;

  /** The starts and ends of the comments before and among the tags, until they are handed out. */
  final Queue<Integer> earlyComments = new ArrayDeque<>();

  GameFinder(Cursor cursor, Landmarks landmarks, CommentScanner comments) {
    this.cursor = cursor;
    this.landmarks = landmarks;
    this.comments = comments;
  }

  boolean findGame(BooleanSupplier isInputAtItsEnd) {
    earlyComments.clear();
    for (boolean hasComment = false; ; cursor.keepWithinLimit()) {
      int next = cursor.peek();
      int from = cursor.at;
      if (next == END) {
        return endsInDamage(hasComment, isInputAtItsEnd);
      } else if (CommentScanner.opens(next)) {
        hasComment = true;
        comments.skip();
        keepComment(from);
        if (cursor.fault != null) {
          return true;
        }
      } else if (!cursor.skipFiller() && !skipForumTag()) {
        if (next == '[' ? landmarks.isMeantAsTag(from) : landmarks.isFirstMove(from)) {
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

  private boolean endsInDamage(boolean hasComment, BooleanSupplier isInputAtItsEnd) {
    if (hasComment) {
      passOver(0);
    }
    cursor.reportBrokenInput();
    if (hasComment || !isInputAtItsEnd.getAsBoolean()) {
      cursor.reportZero();
    }
    return cursor.fault != null;
  }

  void keepComment(int from) {
    if (cursor.fault == null) {
      earlyComments.add(from);
      earlyComments.add(cursor.at);
    }
  }

  boolean skipForumTag() {
    int length = landmarks.forumTag(cursor.at);
    cursor.at += length;
    return length > 0;
  }

  private void passOver(int from) {
    if (landmarks.mayHideGames(cursor.at)) {
      cursor.fail(cursor.at, "", "binary data or another encoding stands here, and may hide games");
    }
    if (cursor.warnings.isEmpty()) {
      cursor.warn(from, "passed over text that is not part of a game");
    }
    earlyComments.clear();
    cursor.dropLine();
    cursor.release();
  }
}
