package dev.rookery.puzzles.bench;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Times whole processes, and checks that each gave the right answer. */
final class Stopwatch {
  private Stopwatch() {}

  static double rookery(String expected, String... args) throws Exception {
    return seconds(expected, "", Map.of(), Lists.asList("./chess", args));
  }

  static double stockfish(String fen, int depth, long nodes) throws Exception {
    String script = "position fen " + fen + "\ngo perft " + depth + "\nquit\n";
    return seconds("Nodes searched: " + nodes, script, Map.of(), List.of(peer("stockfish")));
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

  static double median(int runs, Callable<Double> run) throws Exception {
    double[] times = new double[runs];
    for (int i = 0; i < runs; i++) {
      times[i] = run.call();
    }
    return Quantiles.median().compute(times);
  }
}
