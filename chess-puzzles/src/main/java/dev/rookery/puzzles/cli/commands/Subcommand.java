package dev.rookery.puzzles.cli.commands;

import dev.rookery.puzzles.cli.io.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** One command. Picocli fills its fields from the arguments before it runs. */
@Command(sortOptions = false, footerHeading = "%nExample:%n")
public abstract class Subcommand {
  public static final int ANSWERED = 0;
  static final int FOUND_WANTING = 1;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = 99,
      description = "Show this help.")
  boolean help;

  /** Returns the exit code. Bad input is an {@link IllegalArgumentException}. */
  public abstract int run(Terminal terminal);
}
