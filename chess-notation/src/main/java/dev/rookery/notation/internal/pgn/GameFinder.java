package dev.rookery.notation.internal.pgn;

import static dev.rookery.notation.internal.pgn.Diagnostics.Layer.TOKENS;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.NOT_TEXT;
import static dev.rookery.notation.pgn.PgnWarning.Kind.SKIPPED_TEXT;

import dev.rookery.core.BoardSize;
import dev.rookery.notation.internal.text.Decoding;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Skips the text between games. Damage there counts as a bad game, because it may hide games. */
record GameFinder(TextCursor text, Diagnostics diagnostics, CommentTokenizer comments) {
  private static final int HEAD_LENGTH = 8192;
  private static final Pattern FIRST_MOVE =
      Syntax.compile("(\\d{1,9}(?:{space}|[.…])*+)?((?:(?!{space})[^{}();$*!?])++)");
  private static final Pattern LONE_RESULT =
      Syntax.compile("(\\*|1-0|0-1|1/2-1/2){gap}(?![^\\r\\n])");

  private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0e-\\x19\\x1c-\\x1f]");
  private static final Pattern SIGN_OF_PGN = Pattern.compile("\\[\\w++ \"|1\\. ?[a-hN]");

  /** Returns whether an input has control characters before anything that looks like a game. */
  static boolean isBinary(TextCursor text) {
    String head = text.peek(0, HEAD_LENGTH);
    Matcher control = CONTROL.matcher(head);
    return control.find() && !SIGN_OF_PGN.matcher(head).region(0, control.start()).find();
  }

  /** Moves to a game's first tag or move, or past some damage. Returns false if there is none. */
  boolean find() {
    for (boolean hasComment = false; ; ) {
      if (!hasComment) {
        text.startGame();
      }
      if (text.skipFiller() || text.skip(text.lengthOf(Syntax.FORUM_TAG, 0))) {
        continue;
      }
      if (comments.isNext() || startsGame()) {
        if (!hasComment) {
          diagnostics.checkZeros(text, TOKENS);
        }
        hasComment = !diagnostics.hasError() && comments.isNext() && comments.readLeading();
        if (!hasComment) {
          return true;
        }
      } else if (text.peek(0) != TextCursor.END || hasComment) {
        skipStrayText();
        hasComment = false;
      } else {
        return diagnostics.hasError(); // Zeros at the very end are only padding.
      }
    }
  }

  private boolean startsGame() {
    if (text.peek(0) == '[') {
      return text.has(Syntax.MEANT_AS_TAG, 0);
    }
    Matcher first = FIRST_MOVE.matcher(text.peek(0, TextCursor.REACH));
    String word = first.lookingAt() ? first.group(2) : "";
    boolean isMove =
        MovetextWord.parse(word, BoardSize.STANDARD, diagnostics.options().pieceLetters()).move()
            != null;
    // With a number the move may be mistyped. Without one it must name a square, since a row of
    // hyphens is a divider and not a null move.
    boolean isNumbered = !word.isEmpty() && first.group(1) != null;
    return (isNumbered && (isMove || word.matches("[A-Za-z]{1,3}\\d")))
        || (isMove && word.matches("[^@]*[a-hA-H][1-8].*"))
        || (text.column == 1 && text.has(LONE_RESULT, 0));
  }

  /** Skips the rest of a line, and drops the comments before it. */
  private void skipStrayText() {
    if (mayHideGames(text.peekLine(TextCursor.REACH))) {
      String message = "binary data or another encoding stands here, and may hide games";
      diagnostics.fail(TOKENS, NOT_TEXT, text.place(), "", message);
    } else if (diagnostics.warnings().isEmpty()) {
      diagnostics.warn(SKIPPED_TEXT, text.gameStart, "skipped text that is not part of a game");
    }
    comments.leading().clear();
    text.skipLine();
    diagnostics.checkZeros(text, TOKENS);
  }

  /** PGN in an 8-bit encoding that was appended to a UTF-16 file is decoded two bytes at a time. */
  private static boolean mayHideGames(String line) {
    Stream<String> asBytes =
        Stream.of(StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)
            .map(wide -> new String(line.getBytes(wide), StandardCharsets.ISO_8859_1));
    return CONTROL.matcher(line).find()
        || (Decoding.firstInvalid(line) >= 0 && SIGN_OF_PGN.matcher(line).find())
        || asBytes.anyMatch(SIGN_OF_PGN.asPredicate());
  }
}
