package dev.rookery.notation.internal.board;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.rookery.core.BoardSize;
import dev.rookery.notation.internal.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The first step in reading a pasted board: splits the text into lines, any of which may be a row.
 * In source code and JSON a row is an inner list or a string, wherever the real lines end.
 */
public final class BoardLines {
  private static final Pattern LINE_END = Pattern.compile("\\R|(?:\\\\r)?\\\\n");
  private static final Pattern INNERMOST_LIST = Pattern.compile("[\\[({][^\\[\\](){}]{2,}+[\\])}]");
  private static final Pattern ROW_STRING =
      Pattern.compile("[" + Span.QUOTES + "][^" + Span.QUOTES + ",\\r\\n]*+[" + Span.QUOTES + "]");
  private static final Pattern REAL_LINE_END = Pattern.compile("\\R");
  private static final Pattern COMMA = Pattern.compile(",");

  private static final Pattern COLOR_CODE = Pattern.compile("\u001b\\[[0-9;]*+m");
  private static final Pattern GAP = Pattern.compile("[" + Span.SPACES + "&&[^\\r\\n]]+");

  /** The most characters in one item of a list of cells, such as {@code "wR"} or {@code None}. */
  private static final int LONGEST_CELL = 5;

  /** Normalises one program's notation: if the trigger occurs in a text, replaces each form. */
  private record Rewrite(Pattern trigger, Pattern form, Function<MatchResult, String> replacement) {
    Rewrite(String trigger, String form, Function<MatchResult, String> replacement) {
      this(Pattern.compile(trigger), Pattern.compile(form), replacement);
    }
  }

  private static final String ALWAYS = "";
  private static final String RULED = "---\\+---\\+---";
  private static final String CELLS = "(?:[^,\\[\\](){}]{1,24}+,){3}";
  private static final String POPEYE = "\\+---a---b---";
  private static final String NOTE_AFTER_ROW =
      "(?m)(?<=\\|...\\|...\\|)(?! *+(?:10|[1-9])? *+$)[^|\\r\\n]++$";
  private static final String ROW_CALL =
      "(?<![\\w.:<>])(?:new )?[A-Za-z][\\w.:<>]*+(?:\\[])?!?(?= ?[\\[({]{1,2}\\s*+" + CELLS + ")";

  private static final ImmutableList<Rewrite> REWRITES =
      ImmutableList.of(
          new Rewrite(ALWAYS, COLOR_CODE.pattern(), BoardLines::spaces),
          new Rewrite(ALWAYS, "(?i)\\\\u(265[4-9a-f]|00b7|2b58)", BoardLines::unescape),
          // JSON inside a string has a backslash before each quote.
          new Rewrite(ALWAYS, "\\\\++(?=[\"'])", backslashes -> ""),
          new Rewrite(ALWAYS, "\\[ ]", emptyBox -> "[.]"),
          // Kotlin, Rust and others wrap each row in a call, such as charArrayOf(...) or vec![...].
          new Rewrite(CELLS, ROW_CALL + "|(?<=[\\])])\\.\\w++\\(\\)", BoardLines::spaces),
          // FICS marks Black with a star. It and Fairy-Stockfish put notes to the right of a row.
          new Rewrite(RULED, "(?<=\\| ?)\\*([A-Z])(?= ?\\|)", BoardLines::black),
          new Rewrite(RULED, NOTE_AFTER_ROW, BoardLines::rankLabel),
          new Rewrite(RULED, "(?m)^Sfen:.*", shogi -> ""),
          // Popeye writes S for a knight, and marks Black with a minus.
          new Rewrite(POPEYE, "(?<=[ -])S(?= )", knight -> "N"),
          new Rewrite(POPEYE, "(?<= )-([A-Z])(?= )", BoardLines::black));

  private BoardLines() {}

  private static String spaces(MatchResult match) {
    return " ".repeat(match.group().length());
  }

  private static String unescape(MatchResult escape) {
    return Character.toString(Integer.parseInt(escape.group(1), 16));
  }

  private static String rankLabel(MatchResult note) {
    return note.group().replaceFirst(" *+(10|[1-9])\\s.*|.*", " $1").stripTrailing();
  }

  private static String black(MatchResult marked) {
    return " " + Ascii.toLowerCase(marked.group(1));
  }

  /** Removes terminal colours, JSON escapes and other programs' quirks, keeping line numbers. */
  public static Span withoutStyling(Span text) {
    String plain = text.text();
    for (Rewrite rewrite : REWRITES) {
      if (rewrite.trigger.matcher(plain).find()) {
        plain = Span.replaceAll(plain, rewrite.form, rewrite.replacement);
      }
    }
    return Span.of(plain);
  }

  /** Returns the text without colour codes, and with single spaces between words. */
  public static String asWords(CharSequence text) {
    return GAP.matcher(COLOR_CODE.matcher(text).replaceAll("")).replaceAll(" ");
  }

  public static List<Span> of(Span text, BoardSize size) {
    List<Span> lines = new ArrayList<>();
    int from = text.start();
    for (Span list : text.findAll(INNERMOST_LIST)) {
      if (list.length() <= 2 * size.files()) {
        continue; // Too short for a row: a marked square, or a note.
      }
      lines.addAll(text.at(from, list.start()).split(LINE_END));
      lines.addAll(linesOfList(text.at(list.start() + 1, list.end() - 1), size));
      from = list.end();
    }
    lines.addAll(text.at(from, text.end()).split(LINE_END));
    return lines;
  }

  private static List<Span> linesOfList(Span list, BoardSize size) {
    int longestCell = Math.min(LONGEST_CELL, Math.max(3, size.files() + 1));
    List<Span> strings = list.findAll(ROW_STRING);
    if (strings.stream().anyMatch(string -> string.length() > longestCell)) {
      return strings.stream().flatMap(string -> string.split(LINE_END).stream()).toList();
    }
    List<Span> items =
        new ArrayList<>(Lists.transform(list.split(COMMA), item -> item.trimTo(Span.WORD)));
    if (items.size() > 1 && items.get(items.size() - 1).isEmpty()) {
      items.remove(items.size() - 1);
    }
    if (items.stream().anyMatch(item -> item.length() > longestCell)) {
      return items.stream().flatMap(item -> item.split(REAL_LINE_END).stream()).toList();
    }
    return List.of(list.at(items.get(0).start(), items.get(items.size() - 1).end()));
  }
}
