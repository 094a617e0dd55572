package dev.rookery.puzzles.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.notation.pgn.PgnWriter;
import dev.rookery.rules.RuleSet;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Measures checking a large file of games in a small heap, against pgn-extract. */
final class PgnBenchmark {
  private PgnBenchmark() {}

  static void report(Path sample) throws Exception {
    if (!Files.isRegularFile(sample)) {
      System.out.println("left out: name a file with -Dbench.pgn=FILE");
      return;
    }
    Path file = Files.createTempFile("rookery", ".pgn");
    try {
      byte[] games = Files.readAllBytes(sample);
      repeat(games, file, 1_000_000_000L);
      String middlegame = "r1b1kb1r/ppppnppp/2n2q2/4p3/1P6/P4N2/1BPPPPPP/RN1QKB1R w";
      double[] times =
          Stopwatch.medians(
              3,
              List.of(
                  () -> extract(file),
                  () -> check(file, 1),
                  () -> check(file, 2),
                  () -> check(file, 1, "--position", middlegame),
                  () -> check(file, 1, "--material", "KRvKQ")));
      System.out.printf(
          "1 GB: %.2f s, pgn-extract %.2f s: %.2f times; two threads %.2f times one%n",
          times[1], times[0], times[0] / times[1], times[1] / times[2]);
      System.out.printf(
          "by position %.2f and by material %.2f times as long as a plain check%n",
          times[3] / times[1], times[4] / times[1]);
      compare("without comments", withoutComments(sample), file);
      // The fast lane gives up a game at its first variation.
      String annotated = new String(games, UTF_8).replaceAll("\n1\\. \\S+ ", "$0(1. d4 d5 2. c4) ");
      compare("with a variation in each game", annotated.getBytes(UTF_8), file);
    } finally {
      Files.delete(file);
    }
  }

  private static void compare(String kind, byte[] games, Path file) throws Exception {
    repeat(games, file, 1_000_000_000L);
    double[] times = Stopwatch.medians(3, List.of(() -> extract(file), () -> check(file, 1)));
    System.out.printf(
        "1 GB %s: %.2f s, pgn-extract %.2f s: %.2f times%n",
        kind, times[1], times[0], times[0] / times[1]);
  }

  private static double extract(Path file) throws Exception {
    return Stopwatch.seconds(
        "", "", Map.of(), List.of(Stopwatch.peer("pgn-extract"), "-s", "-r", file.toString()));
  }

  private static double check(Path file, int threads, String... flags) throws Exception {
    List<String> command =
        Lists.newArrayList("./chess", "pgn", file.toString(), "--threads", "" + threads);
    command.addAll(List.of(flags));
    return Stopwatch.seconds(" 0 bad", "", Map.of("JAVA_TOOL_OPTIONS", "-Xmx64m"), command);
  }

  /** Returns the games as most databases have them: wrapped at 79 columns, with CR LF. */
  private static byte[] withoutComments(Path sample) throws IOException {
    try (PgnReader reader = PgnReader.of(sample, PgnOptions.of(RuleSet.standard()))) {
      return reader.stream()
          .map(
              entry ->
                  PgnWriter.format(
                      ((PgnEntry.Parsed) entry).game(), Set.of(PgnWriter.Annotation.COMMENTS)))
          .collect(joining())
          .replace("\n", "\r\n")
          .getBytes(UTF_8);
    }
  }

  private static void repeat(byte[] bytes, Path file, long size) throws IOException {
    try (FileOutputStream out = new FileOutputStream(file.toFile())) {
      for (long written = 0; written < size; written += bytes.length) {
        out.write(bytes);
      }
      out.getFD().sync();
    }
  }
}
