package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rookery.puzzles.solver.Solver;
import dev.rookery.rules.RuleSet;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What to look for in a problem, and with how much time and memory. */
final class SolverOptions {
  @Option(
      names = "--tries",
      description = "Also show the first moves that just one defence defeats.")
  boolean tries;

  @Option(
      names = "--set-play",
      description = "Also show what would happen if the starter could pass.")
  boolean setPlay;

  @Option(
      names = "--solutions",
      paramLabel = "N",
      description = "How many solutions are intended (default: 1).")
  int intended = 1;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Give up a problem after so long, with exit code 1.")
  @Nullable String timeout;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The most lines, or moves of play, to print (default: 2000).")
  @Nullable Integer limit;

  @Option(
      names = "--table",
      paramLabel = "MIB",
      description = "Memory for positions already searched (default: 128, or a third of the heap).")
  @Nullable Integer tableMebibytes;

  @Mixin ThreadsOption threads = new ThreadsOption();

  Solver solver(RuleSet rules) {
    Solver solver = Solver.of(rules).withThreads(threads.count()).withIntendedSolutions(intended);
    solver = limit == null ? solver : solver.withLimit(limit);
    solver = tableMebibytes == null ? solver : solver.withTableBytes((long) tableMebibytes << 20);
    if (timeout != null) {
      checkArgument(
          timeout.matches("\\d{1,9}(\\.\\d{1,9})?s?"),
          "--timeout takes seconds, such as 30 or 0.5, not '%s'",
          timeout);
      solver = solver.withTimeout(Duration.parse("PT" + timeout.replace("s", "") + "S"));
    }
    return solver;
  }
}
