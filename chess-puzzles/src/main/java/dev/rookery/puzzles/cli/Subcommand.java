package dev.rookery.puzzles.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** One command. Picocli fills its fields from the arguments before it runs. */
@Command(sortOptions = false, footerHeading = "%nExample:%n")
abstract class Subcommand {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = 99,
      description = "Show this help.")
  boolean help;

  /** Returns the exit code. Bad input is an {@link IllegalArgumentException}. */
  abstract int run(Terminal terminal);
}
