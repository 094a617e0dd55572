package dev.rookery.puzzles.cli.commands;

import dev.rookery.puzzles.cli.io.Terminal;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** One command. Picocli fills its fields from the arguments before it runs. */
@Command(sortOptions = false, abbreviateSynopsis = true, footerHeading = "%nExample:%n")
public abstract class Subcommand {
  public static final int OK = 0;

  /** The command ran, but found bad games or a broken law, or ran out of time. */
  static final int FAILED = 1;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = 99,
      description = "Show this help.")
  boolean help;

  /** Returns the exit code. Throws {@link IllegalArgumentException} for bad input. */
  public abstract int run(Terminal terminal) throws IOException;
}
