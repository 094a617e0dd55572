package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rookery.puzzles.solver.Solver;
import dev.rookery.rules.RuleSet;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what the solver looks for, and how much time and memory it may use. */
final class SolverOptions {
  @Option(names = "--tries", description = "Also show first moves with only one refutation.")
  boolean tries;

  @Option(names = "--set-play", description = "Also show the play if the side to move passed.")
  boolean setPlay;

  @Option(
      names = "--solutions",
      paramLabel = "N",
      description = "How many solutions a sound problem should have (default: 1).")
  int intended = 1;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Time limit for each problem. If it is reached, the exit code is 1.")
  @Nullable String timeout;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Print at most N lines, or N moves of a solution tree (default: 2000).")
  @Nullable Integer limit;

  @Option(
      names = "--table",
      paramLabel = "MIB",
      description = "Hash table size in MiB (default: 128, but at most a third of the heap).")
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
