package dev.rookery.puzzles.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rookery.core.IllegalMoveException;
import dev.rookery.notation.NotationException;
import dev.rookery.rules.BetzaException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** A parser to fuzz, and inputs to start from. It may throw only what the parser documents. */
record Target(Parser parser, List<byte[]> seeds) {
  interface Parser {
    void read(byte[] input) throws Exception;
  }

  static Target ofText(Consumer<String> parser, String... seeds) {
    return ofBytes(input -> parser.accept(new String(input, UTF_8)), seeds);
  }

  static Target ofBytes(Parser parser, String... seeds) {
    return new Target(parser, Arrays.stream(seeds).map(seed -> seed.getBytes(UTF_8)).toList());
  }

  /** What a parser accepts must write and read back. */
  static <T> Target readingBack(
      Function<String, T> parser, Function<T, String> writer, String... seeds) {
    return ofText(text -> readsBack(text, parser, writer), seeds);
  }

  static <T> void readsBack(String text, Function<String, T> parser, Function<T, String> writer) {
    T value;
    try {
      value = parser.apply(text);
    } catch (NotationException | BetzaException | IllegalMoveException documented) {
      return;
    }
    assertEquals(value, parser.apply(writer.apply(value)));
  }
}
