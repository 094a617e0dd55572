package dev.rookery.notation.engine;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import dev.rookery.core.Game;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.immutables.value.Value;

/** One {@code info} line, which an engine sends while it searches. */
@Value.Immutable
public abstract class EngineInfo {
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

  EngineInfo() {}

  /** Returns the words of an engine's line, up to any free text. */
  static List<String> words(String line) {
    return WORDS.splitToStream(line).takeWhile(word -> !word.equals("string")).toList();
  }

  /** Returns the word that follows a keyword, or an empty string if there is none. */
  static String wordAfter(List<String> words, String keyword) {
    int index = words.indexOf(keyword) + 1;
    return index == 0 || index == words.size() ? "" : words.get(index);
  }

  static EngineInfo parse(Game game, String line) {
    Optional<EngineLine> scored = EngineLine.parse(game, words(line));
    return ImmutableEngineInfo.builder().text(line).line(scored).build();
  }

  /** Returns the line as the engine sent it. */
  public abstract String text();

  /** Returns the score and the moves, if the line has a score. */
  public abstract Optional<EngineLine> line();

  /** Returns which of the best lines this is about, counted from 1. */
  public final int rank() {
    return Ints.saturatedCast(Math.max(1, number("multipv").orElse(1)));
  }

  /** Returns the number after a keyword such as {@code nodes}, {@code nps} or {@code time}. */
  public final OptionalLong number(String name) {
    Long number = Longs.tryParse(wordAfter(words(text()), name));
    return number == null ? OptionalLong.empty() : OptionalLong.of(number);
  }
}
