package dev.rookery.notation.internal.scanner;

import static dev.rookery.notation.internal.scanner.ByteWindow.END;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.NOT_TEXT;
import static dev.rookery.notation.pgn.PgnWarning.Kind.SKIPPED_TEXT;

import java.util.ArrayList;
import java.util.List;

/** Skips the text between games, and keeps the comments that come just before a game. */
public final class GameFinder {
  private final ScanState state;
  private final Lookahead lookahead;
  private final CommentScanner comments;

  /** The starts and ends of the comments before and among the tags. */
  final List<Integer> earlyComments = new ArrayList<>();

  GameFinder(ScanState state, Lookahead lookahead, CommentScanner comments) {
    this.state = state;
    this.lookahead = lookahead;
    this.comments = comments;
  }

  /** Advances to a game's first tag or move, if any. Damaged input counts as a game. */
  public boolean findGame() {
    earlyComments.clear();
    for (boolean hasComment = false; ; state.keepWithinLimit()) {
      int next = state.peek();
      int from = state.at;
      if (next == END) {
        return endsInDamage(hasComment);
      } else if (CommentScanner.opens(next)) {
        hasComment = true;
        comments.skip();
        keepComment(from);
        if (state.error != null) {
          return true;
        }
      } else if (!state.skipFiller() && !skipForumTag()) {
        if (next == '[' ? lookahead.isMeantAsTag(from) : startsMovetext(from)) {
          state.reportZero();
          return true;
        }
        skipStrayText(hasComment ? 0 : from);
        state.reportZero();
        hasComment = false;
      }
      if (!hasComment) {
        state.release();
      }
    }
  }

  private boolean startsMovetext(int from) {
    return lookahead.isFirstMove(from) || (lookahead.isLoneResult(from) && state.startsLine());
  }

  /** Zeros at the very end are only padding. */
  private boolean endsInDamage(boolean hasComment) {
    if (hasComment) {
      skipStrayText(0);
      state.reportZero();
    }
    state.reportBrokenInput();
    return state.error != null;
  }

  void keepComment(int from) {
    if (state.error == null) {
      earlyComments.add(from);
      earlyComments.add(state.at);
    }
  }

  boolean skipForumTag() {
    int length = lookahead.forumTag(state.at);
    state.at += length;
    return length > 0;
  }

  private void skipStrayText(int from) {
    if (lookahead.mayHideGames(state.at)) {
      String message = "binary data or another encoding stands here, and may hide games";
      state.fail(() -> state.errorAt(NOT_TEXT, state.at, "", message));
    }
    if (state.warnings.isEmpty()) {
      state.warn(SKIPPED_TEXT, from, "skipped text that is not part of a game");
    }
    earlyComments.clear();
    state.dropLine();
    state.release();
    state.in.takeNotUtf8(); // The skipped text belongs to no game.
  }
}
