package dev.rookery.puzzles.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;

/**
 * Runs Jazzer on each parser in a 256 MB heap. Arguments: seconds for each, how many at once, and a
 * pattern of targets.
 */
public final class FuzzRun {
  private FuzzRun() {}

  public static void main(String[] args) throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(Integer.parseInt(args[1]));
    List<Callable<Boolean>> runs = new ArrayList<>();
    Parsers.TARGETS.keySet().stream()
        .filter(Pattern.compile(args[2]).asPredicate())
        .forEach(target -> runs.add(() -> fuzz(target, args[0])));
    boolean isClean = true;
    for (Future<Boolean> run : pool.invokeAll(runs)) {
      isClean &= run.get();
    }
    System.exit(isClean ? 0 : 1);
  }

  private static boolean fuzz(String target, String seconds) throws Exception {
    Path folder = Path.of("target", "fuzz", target);
    Path corpus = Files.createDirectories(folder.resolve("corpus"));
    for (byte[] seed : Parsers.TARGETS.get(target).seeds()) {
      Files.write(corpus.resolve("seed" + Arrays.hashCode(seed)), seed);
    }
    Path log = folder.resolve("log");
    int status =
        new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "-Xmx256m",
                "-XX:+UseSerialGC",
                "-Dtarget=" + target,
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + Parsers.class.getName(),
                "--instrumentation_includes=dev.rookery.**",
                "-max_total_time=" + seconds,
                "-timeout=25",
                "corpus")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start()
            .waitFor();
    String runs =
        Files.readString(log, ISO_8859_1)
            .lines()
            .filter(line -> line.startsWith("Done "))
            .collect(joining());
    System.out.println(target + ": " + (status == 0 ? runs : "FAILED; see " + log));
    return status == 0;
  }
}
