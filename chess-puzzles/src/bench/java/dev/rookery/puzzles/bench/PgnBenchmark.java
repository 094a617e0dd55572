package dev.rookery.puzzles.bench;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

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
      List<String> extract = List.of(Stopwatch.peer("pgn-extract"), "-s", "-r", file.toString());
      List<Callable<Double>> rivals =
          List.of(
              () -> Stopwatch.seconds("", "", Map.of(), extract),
              () -> check(file, 1),
              () -> check(file, 2));
      for (int megabytes : List.of(200, 1000)) {
        repeat(sample, file, megabytes * 1_000_000L);
        double[] times = Stopwatch.medians(3, rivals);
        double peer = times[0];
        double one = times[1];
        double two = times[2];
        System.out.printf(
            "%d MB: %.2f s, pgn-extract %.2f s: %.2f times; two threads %.2f times one%n",
            megabytes, one, peer, peer / one, one / two);
      }
    } finally {
      Files.delete(file);
    }
  }

  private static double check(Path file, int threads) throws Exception {
    return Stopwatch.seconds(
        " 0 bad",
        "",
        Map.of("JAVA_TOOL_OPTIONS", "-Xmx64m"),
        List.of("./chess", "pgn", file.toString(), "--threads", "" + threads));
  }

  private static void repeat(Path sample, Path file, long size) throws IOException {
    byte[] bytes = Files.readAllBytes(sample);
    try (FileOutputStream out = new FileOutputStream(file.toFile())) {
      for (long written = 0; written < size; written += bytes.length) {
        out.write(bytes);
      }
      out.getFD().sync();
    }
  }
}
