package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.Diagram;
import dev.rookery.notation.Uci;
import dev.rookery.puzzles.cli.io.ProgressBar;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.puzzles.cli.render.SolutionText;
import dev.rookery.puzzles.solver.Solution;
import dev.rookery.puzzles.solver.Solver;
import dev.rookery.puzzles.solver.Stipulation;
import dev.rookery.puzzles.solver.Verdict;
import dev.rookery.rules.RuleSet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "solve",
    description = "Find every solution of a mate, a helpmate or a selfmate.",
    footer = "  chess solve '#2' '8/k1P5/8/K1R5/8/8/8/8 w'")
public final class SolveCommand extends JsonCommand {
  @Parameters(
      index = "0",
      paramLabel = "STIPULATION",
      description = "'#n', 'h#n' or 's#n', quoted for the shell. The side to move starts.")
  String stipulationText = "";

  @Parameters(index = "1", paramLabel = "POSITION", description = RulesOptions.POSITION_HELP)
  String source = "";

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Give up after so long, with exit code 1.")
  @Nullable String timeout;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The most helpmate lines, or moves of play, to print (default: 2000).")
  @Nullable Integer limit;

  @Option(
      names = "--table",
      paramLabel = "MIB",
      description = "Memory for positions already searched (default: 128, or a third of the heap).")
  @Nullable Integer tableMebibytes;

  @Mixin SvgOption svg = new SvgOption();
  @Mixin ThreadsOption threads = new ThreadsOption();
  @Mixin RulesOptions options = new RulesOptions();

  @Override
  public int run(Terminal terminal) {
    Stipulation stipulation = Stipulation.parse(stipulationText);
    RuleSet rules = options.rules(terminal);
    Position position = RulesOptions.position(rules, source, terminal);
    Solution solution;
    try (ProgressBar bar = new ProgressBar(terminal)) {
      solution = solver(rules, stipulation).withProgress(bar::show).solve(stipulation, position);
    }
    if (json) {
      terminal.println(
          new Json()
              .put(
                  "solutions",
                  Lists.transform(solution.lines(), line -> uci(rules, position, line)))
              .put("count", solution.count())
              .put("verdict", solution.verdict())
              .put("cut", solution.lines().size() < solution.count()));
    } else {
      new SolutionText(rules, terminal::println).print(stipulation, position, solution);
    }
    // After the answer, which a long search must not lose to a mistyped folder.
    List<Move> firstMoves = solution.lines().stream().map(line -> line.get(0)).distinct().toList();
    SquareSet drops =
        SquareSet.copyOf(
            firstMoves.stream().filter(move -> move.dropped().isPresent()).map(Move::to).toList());
    if (!svg.draw(terminal, Diagram.of(position).withArrows(firstMoves).withMarks(drops), source)) {
      return ANSWERED;
    }
    if (json && solution.verdict() == Verdict.UNFINISHED) {
      terminal.warn("the search is unfinished, since time ran out");
    }
    return solution.verdict() == Verdict.UNFINISHED ? FOUND_WANTING : ANSWERED;
  }

  private Solver solver(RuleSet rules, Stipulation stipulation) {
    Solver solver = Solver.of(rules).withThreads(threads.count());
    solver = limit == null ? solver : solver.withLimit(limit);
    solver = tableMebibytes == null ? solver : solver.withTableBytes((long) tableMebibytes << 20);
    if (timeout != null) {
      checkArgument(
          timeout.matches("\\d{1,9}(\\.\\d{1,9})?s?"),
          "--timeout takes seconds, such as 30 or 0.5, not '%s'",
          timeout);
      solver = solver.withTimeout(Duration.parse("PT" + timeout.replace("s", "") + "S"));
    }
    // JSON has only the keys, so the play under them would be work thrown away.
    return json && stipulation.kind() != Stipulation.Kind.HELPMATE ? solver.withLimit(0) : solver;
  }

  private static List<String> uci(Rules rules, Position start, List<Move> line) {
    List<String> moves = new ArrayList<>();
    Position position = start;
    for (Move move : line) {
      moves.add(Uci.format(rules, position, move));
      position = rules.play(position, move);
    }
    return moves;
  }
}
