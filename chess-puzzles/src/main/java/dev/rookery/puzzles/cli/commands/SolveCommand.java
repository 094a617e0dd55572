package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Strings;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.Diagram;
import dev.rookery.notation.Fen;
import dev.rookery.notation.NotationException;
import dev.rookery.puzzles.cli.io.InputFile;
import dev.rookery.puzzles.cli.io.ProgressBar;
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
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "solve",
    description = "Find every solution of a problem, or of each in a file.",
    footer = "  chess solve '#2' '8/k1P5/8/K1R5/8/8/8/8 w' --tries")
public final class SolveCommand extends JsonCommand {
  /** The last rank of a FEN, and then the side to move. */
  private static final Pattern NAMES_THE_TURN =
      Pattern.compile("/[^/\\s_]++[\\s_]++[wbWB](?![A-Za-z0-9])");

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "STIPULATION",
      description =
          "Such as '#2', 'h#2.5', 's=3', 'r#2', 'hs#3' or 'ser-h#5', quoted for the shell. The side to move starts.")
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
      description = "Solve the problems of a file in Popeye's language (- for standard input).")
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
          "--file takes no stipulation, position or rules, since each problem has its own");
      return solveFile(new InputFile(file, terminal), terminal);
    } else if (stipulationText == null || source == null) {
      throw new IllegalArgumentException(
          "solve needs a STIPULATION and a POSITION, or --file; see 'chess solve --help'");
    }
    return solveOne(Stipulation.parse(stipulationText), source, terminal);
  }

  private int solveOne(Stipulation stipulation, String source, Terminal terminal) {
    RuleSet rules = options.rules(terminal);
    StringBuilder text = new StringBuilder();
    Position position = RulesOptions.position(rules, source, terminal, text::append);
    Task task = new Task(rules, stipulation, position, solving.tries ? 1 : 0, solving.setPlay);
    Solution solution = solveAndPrint(task, new Json(), terminal);
    if (!NAMES_THE_TURN.matcher(text).find()) {
      warnOfConventions(rules, stipulation, position, terminal);
    }
    draw(position, solution, source, terminal);
    return solution.verdict() == Verdict.UNFINISHED ? FOUND_WANTING : ANSWERED;
  }

  /** This follows the answer, which a long search must not lose to a mistyped folder. */
  private void draw(Position position, Solution solution, String input, Terminal terminal) {
    List<Move> firstMoves = solution.lines().stream().map(line -> line.get(0)).distinct().toList();
    SquareSet drops =
        SquareSet.copyOf(
            firstMoves.stream().filter(move -> move.dropped().isPresent()).map(Move::to).toList());
    svg.draw(
        terminal,
        Diagram.of(position).withArrows(firstMoves).withMarks(drops),
        options.inputsWith(List.of(input)));
  }

  /** A composer reads a bare diagram otherwise than a FEN is read. */
  private static void warnOfConventions(
      RuleSet rules, Stipulation stipulation, Position position, Terminal terminal) {
    if (position.turn() != Color.WHITE || !position.castlingRooks().isEmpty()) {
      return;
    }
    Color starter = stipulation.conventionalStarter();
    Position castling = position.withCastlingRooks(Conventions.castlingRooks(position.board()));
    Position usual = (rules.validate(castling).isEmpty() ? castling : position).withTurn(starter);
    if (!usual.equals(position)) {
      terminal.warn(
          "a bare placement means White to move and no castling; by the conventions of problems it would be '"
              + Fen.format(usual)
              + "'");
    }
  }

  private int solveFile(InputFile input, Terminal terminal) {
    try (InputStream in = input.open()) {
      ProblemReader reader = ProblemReader.of(in);
      checkArgument(reader.hasNext(), "%s has no problem in it", input);
      boolean areAllSolved = true;
      boolean isDrawn = false;
      for (String separator = "";
          reader.hasNext() && !(isDrawn && svg.replacesTheAnswer());
          separator = json ? "" : "\n") {
        terminal.print(svg.replacesTheAnswer() ? "" : separator);
        ProblemEntry entry = reader.next();
        Optional<Solution> solution = solveEntry(entry, terminal);
        areAllSolved &= solution.filter(each -> each.verdict() != Verdict.UNFINISHED).isPresent();
        if (!isDrawn && solution.isPresent()) {
          draw(entry.problem().orElseThrow().position(), solution.get(), input.name(), terminal);
          isDrawn = true;
        }
        terminal.flush();
      }
      if (!reader.hasNext() && !reader.isEnded()) {
        terminal.warn(input + " has no EndProblem, so its last problem may be cut short");
      }
      return areAllSolved ? ANSWERED : FOUND_WANTING;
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
      } else {
        terminal.println(
            json
                ? object.put("error", error)
                : ProblemHeading.of(entry) + "\nerror: " + PlainText.of(error));
      }
      return Optional.empty();
    }
    Problem problem = entry.problem().get();
    if (!json && !svg.replacesTheAnswer()) {
      ProblemHeading.of(entry, problem).forEach(terminal::println);
    }
    object
        .put("stipulation", problem.stipulation())
        .put("fen", Fen.format(problem.rules(), problem.position()));
    Task task =
        new Task(
            problem.rules(),
            problem.stipulation(),
            problem.position(),
            Math.max(problem.mostRefutations(), solving.tries ? 1 : 0),
            problem.wantsSetPlay() || solving.setPlay);
    return Optional.of(solveAndPrint(task, object, terminal));
  }

  /** A problem, with all that the file and the flags ask to be shown. */
  private record Task(
      RuleSet rules,
      Stipulation stipulation,
      Position position,
      int mostRefutations,
      boolean wantsSetPlay) {}

  /** As JSON, the answer follows the keys that an object already has. */
  private Solution solveAndPrint(Task task, Json object, Terminal terminal) {
    MoveText.checkKnight(task.rules, knight); // A long search must not end in this error.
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
      solution.format(knight).replace("withLimit", "--limit").lines().forEach(terminal::println);
    }
    return solution;
  }

  private Solution solve(Task task, Terminal terminal) {
    Solver solver = solving.solver(task.rules);
    solver = task.mostRefutations > 0 ? solver.withTries(task.mostRefutations) : solver;
    solver = task.wantsSetPlay ? solver.withSetPlay() : solver;
    // JSON has only the keys, so the play under them would be work thrown away.
    solver =
        json && !task.wantsSetPlay && task.stipulation.kind().isForced()
            ? solver.withLimit(0)
            : solver;
    try (ProgressBar bar = new ProgressBar(terminal)) {
      return solver.withProgress(bar::show).solve(task.stipulation, task.position);
    }
  }
}
