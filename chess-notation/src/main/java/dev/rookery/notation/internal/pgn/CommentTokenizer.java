package dev.rookery.notation.internal.pgn;

import static dev.rookery.notation.internal.pgn.Diagnostics.Layer.TOKENS;
import static dev.rookery.notation.internal.pgn.TextCursor.END;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.UNCLOSED_COMMENT;

import dev.rookery.notation.pgn.PgnOptions.Limit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads comments, and finds the next game if one never closes. A line that starts with a tag may be
 * quoted in the comment. It is the next game's if another comment opens before this one closes.
 *
 * @param leading the comments before and among the tags, which belong to the start of the movetext
 */
record CommentTokenizer(TextCursor text, Diagnostics diagnostics, List<Token> leading) {
  boolean isNext() {
    return text.peek(0) == '{' || text.peek(0) == ';';
  }

  /** Reads a comment that comes before the movetext, and returns whether it closed. */
  boolean readLeading() {
    Token comment = read();
    // One comment over the limit is enough for the parser to report it.
    boolean hasRoom = leading.size() <= diagnostics.options().limit(Limit.ANNOTATIONS);
    if (comment != null && hasRoom && !text.isOverGameLimit()) {
      leading.add(comment);
    }
    return comment != null;
  }

  /** Returns the comment at the cursor, or moves to the next game and returns null. */
  @Nullable Token read() {
    Place place = text.place();
    int mostBytes = diagnostics.options().limit(Limit.COMMENT_BYTES);
    String written =
        text.peek(0) == ';' ? restOfLine(place, mostBytes) : inBraces(place, mostBytes);
    return written == null ? null : new Token(Token.Kind.COMMENT, written, place, 0);
  }

  private String restOfLine(Place place, int mostBytes) {
    String written = text.peekLine(mostBytes + 2);
    if (written.chars().skip(1).map(TextCursor::byteCount).sum() > mostBytes) {
      diagnostics.overLimit(TOKENS, Limit.COMMENT_BYTES, place, ";");
    }
    text.skipLine();
    return written;
  }

  private @Nullable String inBraces(Place place, int mostBytes) {
    int nextGame = END;
    for (int at = 1, lastBrace = 0, bytes = 0; ; at++) {
      int plainEnd = text.plainTextEnd(at);
      bytes += plainEnd - at;
      at = plainEnd;
      int next = text.peek(at);
      if (bytes > mostBytes) {
        break;
      } else if (next == '}') {
        return text.take(at + 1);
      } else if (next == '{' || next == END) {
        // After a truncated game, an Event tag may be in the middle of a line.
        int event = text.peek(lastBrace, at).indexOf(Syntax.EVENT);
        if (nextGame != END || event >= 0 || next == END) {
          nextGame = nextGame != END ? nextGame : event >= 0 ? lastBrace + event : at;
          break;
        }
        lastBrace = at;
      } else if (Syntax.isLineEnd(next) && nextGame == END && text.has(Syntax.TAG_START, at + 1)) {
        nextGame = at + 1;
      }
      bytes += TextCursor.byteCount(next);
    }
    if (nextGame == END) {
      diagnostics.overLimit(TOKENS, Limit.COMMENT_BYTES, place, "{");
      return skipOversize() ? "{}" : null;
    }
    text.skip(nextGame);
    diagnostics.fail(TOKENS, UNCLOSED_COMMENT, place, "{", "the comment never closes");
    return null;
  }

  /** Skips to the closing brace or to a line of tags, and returns whether the comment closed. */
  private boolean skipOversize() {
    int next = text.peek(0);
    while (next != END
        && next != '}'
        && !(Syntax.isLineEnd(next) && text.has(Syntax.TAG_START, 1))) {
      text.skip(1);
      next = text.peek(0);
    }
    return next == '}' && text.skip(1);
  }
}
