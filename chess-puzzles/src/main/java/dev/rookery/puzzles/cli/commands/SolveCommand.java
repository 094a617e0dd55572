package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Strings;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.Diagram;
import dev.rookery.notation.Fen;
import dev.rookery.notation.NotationException;
import dev.rookery.puzzles.cli.io.EncodedStream;
import dev.rookery.puzzles.cli.io.InputFile;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.puzzles.cli.render.PlainText;
import dev.rookery.puzzles.cli.render.ProblemHeading;
import dev.rookery.puzzles.cli.render.SolutionJson;
import dev.rookery.puzzles.internal.popeye.Conventions;
import dev.rookery.puzzles.internal.text.MoveText;
import dev.rookery.puzzles.solver.Problem;
import dev.rookery.puzzles.solver.ProblemEntry;
import dev.rookery.puzzles.solver.ProblemReader;
import dev.rookery.puzzles.solver.Solution;
import dev.rookery.puzzles.solver.Solver;
import dev.rookery.puzzles.solver.Stipulation;
import dev.rookery.puzzles.solver.Verdict;
import dev.rookery.rules.RuleSet;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "solve",
    description = "Find every solution of a chess problem, such as a mate in 2.",
    footer = "  chess solve '#2' '8/k1P5/8/K1R5/8/8/8/8 w' --tries")
public final class SolveCommand extends JsonCommand {

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "STIPULATION",
      description =
          "The goal, in quotes: '#2' (mate in 2), 'h#2.5' (helpmate), 's=3' (selfstalemate), 'r#2' (reflexmate), 'hs#3' (help-selfmate) or 'ser-h#5' (series helpmate). The side to move starts. On a board that names none, Black starts a helpmate.")
  @Nullable String stipulationText;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "POSITION",
      description = RulesOptions.POSITION_HELP)
  @Nullable String source;

  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "Solve the problems in a file in Popeye's input format (- for standard input).")
  @Nullable String file;

  @Option(names = "--diagram", description = "Print each position above its solution.")
  boolean printsDiagrams;

  @Option(
      names = "--knight",
      paramLabel = "LETTER",
      description = "Write the knight with this letter, such as S (default: N).")
  char knight = 'N';

  @Mixin SolverOptions solving = new SolverOptions();
  @Mixin SvgOption svg = new SvgOption();
  @Mixin RulesOptions options = new RulesOptions();

  @Override
  public int run(Terminal terminal) {
    if (file != null) {
      checkArgument(
          stipulationText == null && !options.changeTheRules(),
          "--file cannot be combined with a stipulation, position or rules, since each problem has its own");
      return solveFile(new InputFile(file, terminal), terminal);
    }
    checkArgument(
        stipulationText != null && source != null,
        "solve needs a STIPULATION such as '#2' (in quotes) and a POSITION, or --file FILE");
    return solveOne(Stipulation.parse(stipulationText), source, terminal);
  }

  private int solveOne(Stipulation stipulation, String source, Terminal terminal) {
    RuleSet rules = options.rules(terminal);
    Color starter = stipulation.conventionalStarter();
    Position position =
        options.position(
            rules, source, terminal, bare -> Conventions.complete(rules, bare, starter));
    Task task = new Task(rules, stipulation, position, solving.tries ? 1 : 0, solving.setPlay);
    Solution solution = solveAndPrint(task, new Json(), terminal);

    draw(position, solution, source, terminal);
    return solution.verdict() == Verdict.UNFINISHED ? FAILED : OK;
  }

  /** Called after the answer is printed, so that a mistyped path cannot waste a long search. */
  private void draw(Position position, Solution solution, String input, Terminal terminal) {
    List<Move> firstMoves = solution.lines().stream().map(line -> line.get(0)).distinct().toList();
    List<Square> drops =
        firstMoves.stream().filter(move -> move.dropped().isPresent()).map(Move::to).toList();
    Diagram diagram =
        Diagram.of(position).withArrows(firstMoves).withMarks(SquareSet.copyOf(drops));
    svg.draw(terminal, diagram, options.inputsWith(List.of(input)));
  }

  private int solveFile(InputFile input, Terminal terminal) {
    try (InputStream in = input.open()) {
      EncodedStream text = EncodedStream.of(in, options.charset());
      ProblemReader reader = ProblemReader.of(text.bytes(), text.charset());
      boolean hasInvalidBytes = false;
      checkArgument(reader.hasNext(), "%s has no problem in it", input);
      boolean areAllSolved = true;
      boolean isDrawn = false;
      for (String separator = "";
          reader.hasNext() && !(isDrawn && svg.replacesTheAnswer());
          separator = json ? "" : "\n") {
        terminal.print(svg.replacesTheAnswer() ? "" : separator);
        ProblemEntry entry = reader.next();
        Optional<Solution> solution = solveEntry(entry, terminal);
        hasInvalidBytes |= entry.hasInvalidBytes();
        areAllSolved &= solution.filter(each -> each.verdict() != Verdict.UNFINISHED).isPresent();
        if (!isDrawn && solution.isPresent()) {
          draw(entry.problem().orElseThrow().position(), solution.get(), input.name(), terminal);
          isDrawn = true;
        }
        terminal.flush();
      }
      if (hasInvalidBytes) {
        terminal.warn(input + ": " + text.advice());
      }
      if (!reader.hasNext() && !reader.isEnded()) {
        terminal.warn(input + " has no EndProblem, so its last problem may be cut short");
      }
      return areAllSolved ? OK : FAILED;
    } catch (IOException e) {
      throw input.unreadable(e);
    } catch (NotationException e) {
      throw new IllegalArgumentException(input + ": " + e.getMessage(), e);
    }
  }

  private Optional<Solution> solveEntry(ProblemEntry entry, Terminal terminal) {
    Json object =
        new Json()
            .put("problem", entry.number())
            .put("twin", Strings.emptyToNull(entry.twin()))
            .put("duplex", entry.isDuplex())
            .put("line", entry.line());
    if (!entry.changes().isEmpty()) {
      object.put("changes", entry.changes());
    }
    if (entry.problem().isEmpty()) {
      String error = "line " + entry.line() + ": " + entry.error().orElseThrow();
      if (svg.replacesTheAnswer()) {
        terminal.warn(error);
      } else if (json) {
        terminal.println(object.put("error", error));
      } else {
        terminal.println(ProblemHeading.of(entry) + "\nerror: " + PlainText.of(error));
      }
      return Optional.empty();
    }
    Problem problem = entry.problem().get();
    if (!json && !svg.replacesTheAnswer()) {
      ProblemHeading.of(entry, problem).forEach(terminal::println);
    }
    object.put("stipulation", problem.stipulation());
    object.put("fen", Fen.format(problem.rules(), problem.position()));
    int refutations = Math.max(problem.mostRefutations(), solving.tries ? 1 : 0);
    boolean setPlay = problem.wantsSetPlay() || solving.setPlay;
    Task task =
        new Task(problem.rules(), problem.stipulation(), problem.position(), refutations, setPlay);
    return Optional.of(solveAndPrint(task, object, terminal));
  }

  /** A problem, with the tries and set play that the file or the flags ask for. */
  private record Task(
      RuleSet rules,
      Stipulation stipulation,
      Position position,
      int mostRefutations,
      boolean wantsSetPlay) {}

  /** Solves and prints a problem. JSON output adds its keys to the given object. */
  private Solution solveAndPrint(Task task, Json object, Terminal terminal) {
    MoveText.checkKnight(task.rules, knight); // Fail before a long search, not after it.
    if (svg.replacesTheAnswer()) {
      return solve(task, terminal);
    } else if (printsDiagrams && !json) {
      terminal.print(Diagram.of(task.position));
    }
    terminal.flush();
    Solution solution = solve(task, terminal);
    if (json) {
      terminal.println(
          new SolutionJson(task.rules, task.position, solution)
              .addTo(object, task.mostRefutations, task.wantsSetPlay));
      if (solution.verdict() == Verdict.UNFINISHED) {
        terminal.warn("the search is unfinished, since time ran out");
      }
    } else {
      solution.format(knight).lines().forEach(terminal::println);
      if (solution.isCut() && solution.verdict() != Verdict.UNFINISHED) {
        terminal.warn("to see more, raise --limit");
      }
    }
    return solution;
  }

  private Solution solve(Task task, Terminal terminal) {
    Solver solver = solving.solver(task.rules);
    solver = task.mostRefutations > 0 ? solver.withTries(task.mostRefutations) : solver;
    solver = task.wantsSetPlay ? solver.withSetPlay() : solver;
    // JSON lists only the key moves, so do not build the variations under them.
    if (json && !task.wantsSetPlay && task.stipulation.kind().isForced()) {
      solver = solver.withLimit(0);
    }
    try (ProgressBar bar = new ProgressBar(terminal)) {
      return solver.withProgress(bar::show).solve(task.stipulation, task.position);
    }
  }
}
