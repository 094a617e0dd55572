package dev.rookery.notation.pgn;

import static dev.rookery.notation.pgn.ByteWindow.END;

import dev.rookery.notation.pgn.PgnOptions.Limit;

/** Finds a game's tags, and where they give way to its moves or to the next game's tags. */
final class TagScanner {
  /** How much of a game's tags to search for a repeated name. */
  private static final int NAME_SEARCH = 4096;

  /** Room in a tag for all but its value. */
  private static final int FRAME = 4096;

  private static final int LONGEST_QUOTATION = 60;

  private final Cursor cursor;
  private final ByteWindow in;
  private final Landmarks landmarks;
  private final CommentScanner comments;
  private final int mostTags;
  private final int mostBytes;

  TagScanner(Cursor cursor, Landmarks landmarks, CommentScanner comments) {
    this.cursor = cursor;
    this.in = cursor.in;
    this.landmarks = landmarks;
    this.comments = comments;
    this.mostTags = cursor.options.limit(Limit.TAGS);
    // A character is at most four bytes, escaped or not. The parser counts them exactly.
    this.mostBytes =
        (int)
            Math.min(
                cursor.mostGameBytes + 1L, 4L * cursor.options.limit(Limit.TAG_LENGTH) + FRAME);
  }

  /** Moves past the tags, and returns whether moves may follow, rather than the next game. */
  boolean scan() {
    for (int lastEnd = cursor.at; ; cursor.keepWithinLimit()) {
      int next = cursor.peek();
      if (next == '[' || CommentScanner.opens(next)) {
        boolean goesOn =
            next == '['
                ? !startsAnotherGame(Math.min(lastEnd, cursor.at)) && scanTag()
                : comments.skip();
        if (!goesOn) {
          return false;
        }
        lastEnd = cursor.at;
      } else if (!cursor.skipFiller()) {
        return true;
      }
    }
  }

  /** A game may have tags and nothing else. A repeated name shows where the next one's begin. */
  private boolean startsAnotherGame(int lastEnd) {
    int at = cursor.at;
    boolean mayBeFirst =
        (in.at(at + 1) == 'E' && in.at(at + 2) == 'v')
            || (at - lastEnd > 1 && landmarks.isBlankLineAt(lastEnd));
    return mayBeFirst
        && at > 0
        && in.text(0, Math.min(at, NAME_SEARCH))
            .contains(in.text(at, landmarks.nameEnd(at + 1) - at) + " \"");
  }

  /** Returns whether the game goes on, as it does unless it was cut here and another joined on. */
  private boolean scanTag() {
    GameText.Tag tag = landmarks.tag(cursor.at, cursor.at + mostBytes);
    if (tag == null) {
      return skipDamagedTag();
    }
    if (cursor.game.tags.size() == mostTags) {
      cursor.fail(cursor.at, "[", cursor.options.excess(Limit.TAGS));
    } else {
      cursor.game.tags.add(tag);
    }
    cursor.at = tag.end();
    return true;
  }

  private boolean skipDamagedTag() {
    int at = cursor.at;
    int lineEnd = in.find(Cursor.LINE_END, at, at + mostBytes);
    cursor.fail(
        at,
        in.text(at, Math.min(lineEnd - at, LONGEST_QUOTATION)),
        lineEnd - at < mostBytes
            ? "expected a tag such as [Name \"value\"], closed on its line"
            : cursor.options.excess(
                mostBytes > cursor.mostGameBytes ? Limit.GAME_BYTES : Limit.TAG_LENGTH));
    int nextGame = landmarks.findEvent(at + 1, lineEnd);
    if (nextGame == END) {
      cursor.skipLine();
    } else {
      cursor.at = nextGame;
    }
    return nextGame == END;
  }
}
