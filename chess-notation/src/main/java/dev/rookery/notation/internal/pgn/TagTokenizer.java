package dev.rookery.notation.internal.pgn;

import static dev.rookery.notation.internal.pgn.Diagnostics.Layer.TOKENS;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.BAD_TAG;

import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a game's tags, up to its moves or the next game's tags. */
record TagTokenizer(TextCursor text, Diagnostics diagnostics, CommentTokenizer comments) {
  private static final Pattern WITHOUT_QUOTES =
      Syntax.compile("\\[{gap}(" + Syntax.NAME + ")[ \\t]++(?s)(.+)]{gap}");

  /** The rest of a value that a mail program wrapped, which must not be read as movetext. */
  private static final Pattern WRAPPED =
      Syntax.compile("(?:{eol}{gap}(?!\\[)[^\\r\\n]++){1,20}?(?<=\"]\\h{0,9})");

  private static final Pattern EVENT_IN_VALUE = Pattern.compile("\\[Event \"(?!])");
  private static final Pattern FINAL_BACKSLASH = Syntax.compile("\\\\\"]{eol}");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"])");
  private static final int FAR = 4096;
  private static final int MOST_NAMES = 200;
  private static final int LONGEST_QUOTATION = 60;

  /**
   * A game's tags.
   *
   * @param end the place after the last tag or comment
   * @param endsGame whether the next game follows, with no movetext between
   */
  record Section(List<Tag> tags, Place end, boolean endsGame) {}

  /** A tag ahead of the cursor, with the indexes of its value and its end. */
  private record Found(String name, String value, boolean isRepaired, int valueStart, int end) {}

  Section read() {
    List<Tag> tags = new ArrayList<>();
    List<String> names = new ArrayList<>();
    PgnOptions options = diagnostics.options();
    // This only bounds the search. The parser counts the characters of a value exactly.
    long longestTag = 4L * options.limit(Limit.TAG_LENGTH) + FAR;
    int longest = (int) Math.min(options.limit(Limit.GAME_BYTES) + 1L, longestTag);
    Place end = text.place();
    for (boolean goesOn = !diagnostics.hasError(); goesOn; end = text.place()) {
      while (text.skipFiller()) {}
      diagnostics.checkText(text);
      Found tag = quoted(0, longest);
      String name = tag == null ? nameAt(0) : tag.name;
      if (comments.isNext()) {
        goesOn = comments.readLeading();
      } else if (text.peek(0) != '[' || (tag == null && text.has(Syntax.FORUM_TAG, 0))) {
        return new Section(tags, end, false);
      } else if (startsAnotherGame(name, names, text.line > end.line() + 1)) {
        break;
      } else {
        if (names.size() < MOST_NAMES && (tag != null || text.has(Syntax.TAG_START, 0))) {
          names.add(name);
        }
        tag = tag == null ? repaired(longest) : tag;
        goesOn = tag == null ? skipDamagedTag(longest) : add(tag, tags);
      }
    }
    return new Section(tags, end, true);
  }

  /**
   * A game may have only tags. The next game then begins at a repeated name after a blank line, at
   * a repeated {@code Event} if a later name is repeated too, or at a repeated {@code Event} that
   * is the only tag of both games.
   */
  private boolean startsAnotherGame(String name, List<String> names, boolean isAfterBlankLine) {
    boolean isRepeated = (isAfterBlankLine || name.equals("Event")) && names.contains(name);
    if (!isRepeated || isAfterBlankLine || diagnostics.firstErrors().containsKey(TOKENS)) {
      return isRepeated;
    }
    for (Found tag = quoted(0, FAR); tag != null; ) {
      int next = text.runEnd(Syntax::isSpace, tag.end);
      if (text.peek(next) != '[' || text.has(Syntax.BLANK_LINE, tag.end)) {
        return names.size() == 1 && tag.name.equals(name);
      }
      tag = names.contains(nameAt(next)) ? null : quoted(next, FAR);
    }
    return true;
  }

  private String nameAt(int bracket) {
    return text.peek(bracket + 1, text.runEnd(Syntax::isInName, bracket + 1));
  }

  /**
   * Returns the tag at an index, or null if it does not close on its line and before a limit.
   * Programs often forget to escape, so a quote ends the value only if a bracket follows it, and a
   * value may end in a bare backslash. An {@code Event} tag in a value means that the value was cut
   * short.
   */
  private @Nullable Found quoted(int bracket, int limit) {
    int name = text.runEnd(Syntax::isSpace, bracket + 1);
    int nameEnd = text.runEnd(Syntax::isInName, name);
    int value = text.runEnd(Syntax::isSpace, nameEnd) + 1;
    boolean isTag = text.peek(bracket) == '[' && nameEnd > name && text.peek(value - 1) == '"';
    for (int at = value; isTag && at < limit; at++) {
      int next = text.peek(at);
      int close = next == '"' ? text.runEnd(Syntax::isSpace, at + 1) : at;
      if (next == '"' && text.peek(close) == ']') {
        return new Found(text.peek(name, nameEnd), text.peek(value, at), false, value, close + 1);
      } else if (next == '\\'
          && "\\\"".indexOf(text.peek(at + 1)) >= 0
          && !text.has(FINAL_BACKSLASH, at)) {
        at++;
      }
      isTag =
          next != TextCursor.END
              && !Syntax.isLineEnd(next)
              && !(next == '[' && text.has(EVENT_IN_VALUE, at));
    }
    return null;
  }

  /** Returns the tag that fills the rest of the line but lacks straight quotes, or else null. */
  private @Nullable Found repaired(int longest) {
    String line = text.peekLine(longest);
    Matcher tag = WITHOUT_QUOTES.matcher(line);
    String value =
        line.length() < longest && tag.matches() ? Spellings.unquoted(tag.group(2).strip()) : null;
    return value == null
        ? null
        : new Found(tag.group(1), value, true, tag.start(2), tag.end(2) + 1);
  }

  private boolean add(Found tag, List<Tag> tags) {
    Place place = text.place();
    text.skip(tag.valueStart);
    if (tags.size() == diagnostics.options().limit(Limit.TAGS)) {
      diagnostics.overLimit(TOKENS, Limit.TAGS, place, "[");
    } else if (!text.isOverGameLimit()) {
      String value =
          tag.value.contains("\\") ? ESCAPE.matcher(tag.value).replaceAll("$1") : tag.value;
      tags.add(new Tag(tag.name, value, tag.isRepaired, place, text.place()));
    }
    return text.skip(tag.end - tag.valueStart);
  }

  /** Returns false if the game was cut short in this tag, and the next game follows. */
  private boolean skipDamagedTag(int longest) {
    String line = text.peekLine(longest);
    String found = line.substring(0, Math.min(line.length(), LONGEST_QUOTATION));
    if (line.length() == longest) {
      boolean isGame = longest > diagnostics.options().limit(Limit.GAME_BYTES);
      diagnostics.overLimit(
          TOKENS, isGame ? Limit.GAME_BYTES : Limit.TAG_LENGTH, text.place(), found);
    } else {
      String expected = "expected a tag such as [Name \"value\"], closed on its line";
      diagnostics.fail(TOKENS, BAD_TAG, text.place(), found, expected);
    }
    if (text.skip(line.indexOf(Syntax.EVENT, 1))) {
      return false;
    }
    text.skipLine();
    Matcher wrapped = WRAPPED.matcher(text.peek(0, FAR));
    text.skip(wrapped.lookingAt() ? wrapped.end() : 0);
    return true;
  }
}
