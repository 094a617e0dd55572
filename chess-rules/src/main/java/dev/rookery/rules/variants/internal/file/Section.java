package dev.rookery.rules.variants.internal.file;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import java.io.BufferedReader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One section of a variant file, as it is written.
 *
 * @param settings the last line for each key, in the order of the file
 * @param error the message for the first malformed line, if there is one
 */
public record Section(
    int line,
    String name,
    Optional<String> parent,
    ImmutableMap<String, Setting> settings,
    Optional<String> error) {
  private static final Pattern HEADER = Pattern.compile("\\[([^:\\]]*+)(?::([^\\]]*+))?(\\]$)?");
  private static final Pattern COMMENT = Pattern.compile("(?s)(?<![^\\s\\uFEFF\\]])[#;].*");
  private static final CharMatcher BLANKS = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

  /** Fairy-Stockfish takes a comment after a word or after Betza text as part of the value. */
  private static final Pattern MISREAD_COMMENT =
      Pattern.compile(
          "\\s*+(?:\\w++\\s*+=\\s*+(?:true|false|win|draw|loss|none|duck)|(?:king|customPiece\\d++)\\s*+=\\s*+\\w:\\S++)\\s++[#;]");

  /** Splits a file into its sections. */
  public static List<Section> split(String text) {
    List<String> lines =
        new BufferedReader(new StringReader(text)).lines().map(Section::withoutComment).toList();
    List<Section> sections = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      if (lines.get(at).startsWith("[")) {
        sections.add(read(lines, at));
      } else if (sections.isEmpty() && !lines.get(at).isEmpty()) {
        throw new IllegalArgumentException(expected(lines, at, "a section such as [name:chess]"));
      }
    }
    return sections;
  }

  private static String withoutComment(String line) {
    return BLANKS.trimFrom(
        MISREAD_COMMENT.matcher(line).lookingAt() ? line : COMMENT.matcher(line).replaceFirst(""));
  }

  private static Section read(List<String> lines, int start) {
    Matcher header = HEADER.matcher(lines.get(start));
    boolean isValid = header.lookingAt() && header.group(3) != null && !header.group(1).isBlank();
    String error = isValid ? null : expected(lines, start, "[name] or [name:parent]");
    ImmutableMap.Builder<String, Setting> settings = ImmutableMap.builder();
    for (int at = start + 1; at < lines.size() && !lines.get(at).startsWith("["); at++) {
      List<String> sides = Splitter.on('=').limit(2).trimResults().splitToList(lines.get(at));
      if (error == null && MISREAD_COMMENT.matcher(lines.get(at)).lookingAt()) {
        error =
            expected(
                lines,
                at,
                "the comment on a line of its own, since Fairy-Stockfish misreads it after this value");
      } else if (sides.size() == 2) {
        settings.put(sides.get(0), new Setting(at + 1, sides.get(0), sides.get(1)));
      } else if (error == null && !lines.get(at).isEmpty()) {
        error = expected(lines, at, "key = value");
      }
    }
    String name = header.group(1).strip();
    Optional<String> parent = Optional.ofNullable(header.group(2)).map(String::strip);
    return new Section(
        start + 1, name, parent, settings.buildKeepingLast(), Optional.ofNullable(error));
  }

  private static String expected(List<String> lines, int at, String what) {
    String found = Ascii.truncate(lines.get(at), 80, "...");
    return "line " + (at + 1) + ": expected " + what + ", found '" + found + "'";
  }
}
