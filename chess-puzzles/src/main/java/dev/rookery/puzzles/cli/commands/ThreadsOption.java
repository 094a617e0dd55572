package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import picocli.CommandLine.Option;

/** The option of every command that can run in parallel. */
final class ThreadsOption {
  private static final int MAX = 256;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Thread count (default: one per CPU).")
  int threads = Math.min(MAX, Runtime.getRuntime().availableProcessors());

  int count() {
    checkArgument(
        threads >= 1 && threads <= MAX, "--threads must be 1 to %s, not %s", MAX, threads);
    return threads;
  }
}
