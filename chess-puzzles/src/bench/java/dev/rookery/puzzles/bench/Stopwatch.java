package dev.rookery.puzzles.bench;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Times whole processes, and checks that each gave the right answer. */
final class Stopwatch {
  private Stopwatch() {}

  static double rookery(String expected, String... args) throws Exception {
    return seconds(expected, "", Map.of(), Lists.asList("./chess", args));
  }

  /** Debian puts its chess programs in a folder that is often not on the path. */
  static String peer(String name) {
    Path debian = Path.of("/usr/games", name);
    return Files.isExecutable(debian) ? debian.toString() : name;
  }

  static double seconds(
      String expected, String input, Map<String, String> environment, List<String> command)
      throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().putAll(environment);
    long started = System.nanoTime();
    Process process = builder.start();
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.getBytes(UTF_8));
    }
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    int status = process.waitFor();
    double seconds = (System.nanoTime() - started) / 1e9;
    checkState(
        status == 0 && output.contains(expected),
        "%s gave %s instead of %s",
        command,
        output,
        expected);
    return seconds;
  }

  static double median(Callable<Double> run) throws Exception {
    return medians(3, List.of(run))[0];
  }

  /** Lets the rivals take turns, so that a slow spell of the machine falls on all of them. */
  static double[] medians(int rounds, List<Callable<Double>> rivals) throws Exception {
    double[][] times = new double[rivals.size()][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int rival = 0; rival < rivals.size(); rival++) {
        times[rival][round] = rivals.get(rival).call();
      }
    }
    return Arrays.stream(times).mapToDouble(Quantiles.median()::compute).toArray();
  }
}
