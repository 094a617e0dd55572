package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import picocli.CommandLine.Option;

/** The option of every command that can share out its work. */
final class ThreadsOption {
  private static final int MOST = 256;

  @Option(
      names = "--threads",
      paramLabel = "N",
      order = 40,
      description = "Threads to use (default: one for each processor).")
  int threads = Math.min(MOST, Runtime.getRuntime().availableProcessors());

  int count() {
    checkArgument(
        threads >= 1 && threads <= MOST, "--threads must be 1 to %s, not %s", MOST, threads);
    return threads;
  }
}
