package dev.rookery.rules.variants.internal.file;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.variants.internal.blocks.SideResult;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** One line of a variant file, with a parser for each kind of value. Errors name the line. */
public record Setting(int line, String key, String value) {
  static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  /** Any square of the largest board is accepted. Those that are off the variant's are ignored. */
  private static final Pattern SQUARES = Pattern.compile("[a-l*](?:10|[1-9])|[a-l]\\*");

  Setting at(int other) {
    return new Setting(other, key, value);
  }

  Setting withValue(String other) {
    return new Setting(line, key, other);
  }

  /** Splits the value at whitespace. A lone hyphen stands for an empty list. */
  Iterable<String> words() {
    return WORDS.split(value.equals("-") ? "" : value);
  }

  /** Parses pairs such as {@code p:g s:g} into a map from each letter to its value. */
  Map<String, String> pairs(String example) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (String word : words()) {
      if (!word.matches("[A-Za-z]:[^:]+")) {
        throw expected("pairs such as " + example);
      }
      pairs.put(word.substring(0, 1), word.substring(2));
    }
    return pairs;
  }

  IllegalArgumentException error(String cause) {
    return new IllegalArgumentException("line " + line + ": " + key + ": " + cause);
  }

  IllegalArgumentException expected(String what) {
    return error("expected " + what + ", found '" + Ascii.truncate(value, 80, "...") + "'");
  }

  /** Runs a step that depends on this setting, and adds the line and key to any error. */
  public <T> T withLineInErrors(Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("line " + line + ": " + key + ": " + e.getMessage(), e);
    }
  }

  boolean isTrue() {
    return switch (value) {
      case "true" -> true;
      case "false" -> false;
      default -> throw expected("true or false");
    };
  }

  int number() {
    if (!value.matches("[0-9]{1,6}")) {
      throw expected("a whole number below a million");
    }
    return Integer.parseInt(value);
  }

  /** Parses a rank or a file, counted from 1. A file may also be given as a letter. */
  int extent() {
    int extent =
        key.endsWith("File") && value.matches("[a-z]") ? value.charAt(0) - 'a' + 1 : number();
    int most = key.endsWith("File") ? BoardSize.LARGEST.files() : BoardSize.LARGEST.ranks();
    if (extent < 1 || extent > most) {
      throw error("a board is from 1x1 to 12x10, and cannot reach " + value);
    }
    return extent;
  }

  SideResult result() {
    return switch (value) {
      case "win" -> SideResult.WIN;
      case "draw" -> SideResult.DRAW;
      case "loss" -> SideResult.LOSS;
      default -> throw expected("win, draw or loss");
    };
  }

  SquareSet squares() {
    SquareSet squares = SquareSet.of();
    for (String word : words()) {
      if (!SQUARES.matcher(word).matches()) {
        throw expected("squares such as d4 e4, *1 or a*");
      }
      String file = word.substring(0, 1);
      String rank = word.substring(1);
      for (Square square : SquareSet.all()) {
        boolean isOnFile = file.equals("*") || file.charAt(0) == 'a' + square.file();
        boolean isOnRank = rank.equals("*") || Integer.parseInt(rank) == square.rank() + 1;
        squares = isOnFile && isOnRank ? squares.with(square) : squares;
      }
    }
    return squares;
  }
}
