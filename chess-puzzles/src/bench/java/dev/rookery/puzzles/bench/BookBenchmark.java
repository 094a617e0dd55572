package dev.rookery.puzzles.bench;

import dev.rookery.core.Square;
import dev.rookery.notation.book.PolyglotKey;
import dev.rookery.rules.RuleSet;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Measures a look-up in a book far larger than the heap. */
final class BookBenchmark {
  private static final int ENTRIES = 10_000_000;

  private BookBenchmark() {}

  static void report() throws Exception {
    long wanted = PolyglotKey.of(RuleSet.standard().initialPosition());
    long step = Long.divideUnsigned(-1, ENTRIES);
    Path file = Files.createTempFile("rookery", ".bin");
    try {
      try (DataOutputStream out =
          new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
        for (long i = 0; i < ENTRIES; i++) {
          out.writeLong(wanted % step + i * step);
          out.writeShort(Square.E2.index() << 6 | Square.E4.index());
          out.writeShort(1);
          out.writeInt(0);
        }
      }
      List<String> lookUp = List.of("./chess", "book", file.toString(), "start");
      double[] times =
          Stopwatch.medians(
              15,
              List.of(
                  () -> Stopwatch.seconds("e4", "", Map.of("JAVA_TOOL_OPTIONS", "-Xmx64m"), lookUp),
                  () -> Stopwatch.rookery("true", "check", "D6", "H6")));
      System.out.printf(
          "a look-up among 10 million entries, in a 64 MB heap: %.2f s, %.1f times a check%n",
          times[0], times[0] / times[1]);
    } finally {
      Files.delete(file);
    }
  }
}
