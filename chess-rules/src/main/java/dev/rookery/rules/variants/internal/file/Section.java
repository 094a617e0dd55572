package dev.rookery.rules.variants.internal.file;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One section of a variant file, as it is written.
 *
 * @param settings the last line for each key, in the order of the file
 * @param fault the first line that is neither a setting nor a comment
 */
public record Section(
    int line,
    String name,
    Optional<String> parent,
    ImmutableMap<String, Setting> settings,
    Optional<String> fault) {
  private static final Pattern HEADER = Pattern.compile("\\[([^:\\]]*+)(?::([^\\]]*+))?(\\]$)?");
  private static final Pattern COMMENT = Pattern.compile("(?s)(?<![^\\s\\uFEFF\\]])[#;].*");
  private static final CharMatcher BLANKS = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

  /** Cuts a file into its sections. */
  public static List<Section> split(String text) {
    List<String> lines =
        text.lines().map(line -> BLANKS.trimFrom(COMMENT.matcher(line).replaceFirst(""))).toList();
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

  private static Section read(List<String> lines, int start) {
    Matcher header = HEADER.matcher(lines.get(start));
    boolean isWhole = header.lookingAt() && header.group(3) != null && !header.group(1).isBlank();
    String fault = isWhole ? null : expected(lines, start, "[name] or [name:parent]");
    ImmutableMap.Builder<String, Setting> settings = ImmutableMap.builder();
    for (int at = start + 1; at < lines.size() && !lines.get(at).startsWith("["); at++) {
      List<String> sides = Splitter.on('=').limit(2).trimResults().splitToList(lines.get(at));
      if (sides.size() == 2) {
        settings.put(sides.get(0), new Setting(at + 1, sides.get(0), sides.get(1)));
      } else if (fault == null && !lines.get(at).isEmpty()) {
        fault = expected(lines, at, "key = value");
      }
    }
    return new Section(
        start + 1,
        header.group(1).strip(),
        Optional.ofNullable(header.group(2)).map(String::strip),
        settings.buildKeepingLast(),
        Optional.ofNullable(fault));
  }

  private static String expected(List<String> lines, int at, String what) {
    return "line "
        + (at + 1)
        + ": expected "
        + what
        + ", found '"
        + Ascii.truncate(lines.get(at), 80, "...")
        + "'";
  }
}
