package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Strings;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.Diagram;
import dev.rookery.notation.Fen;
import dev.rookery.puzzles.cli.io.InputFile;
import dev.rookery.puzzles.cli.io.ProgressBar;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.puzzles.cli.render.PlainText;
import dev.rookery.puzzles.cli.render.ProblemHeading;
import dev.rookery.puzzles.cli.render.SolutionJson;
import dev.rookery.puzzles.internal.popeye.Conventions;
import dev.rookery.puzzles.internal.popeye.Entry;
import dev.rookery.puzzles.internal.popeye.Problem;
import dev.rookery.puzzles.internal.popeye.ProblemFile;
import dev.rookery.puzzles.internal.text.SolutionText;
import dev.rookery.puzzles.solver.Solution;
import dev.rookery.puzzles.solver.Solver;
import dev.rookery.puzzles.solver.Stipulation;
import dev.rookery.puzzles.solver.Verdict;
import dev.rookery.rules.RuleSet;
import java.util.List;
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

  @Mixin SolverOptions solving = new SolverOptions();
  @Mixin SvgOption svg = new SvgOption();
  @Mixin RulesOptions options = new RulesOptions();

  @Override
  public int run(Terminal terminal) {
    if (file != null) {
      checkArgument(
          stipulationText == null && !options.changeTheRules() && svg.file == null,
          "--file takes no stipulation, position, rules or --svg, since each problem has its own");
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
    Problem problem = new Problem(rules, stipulation, position, solving.tries, solving.setPlay);
    Solution solution = solve(problem, terminal);
    if (!svg.replacesTheAnswer()) {
      print(problem, solution, new Json(), terminal);
    }
    if (!NAMES_THE_TURN.matcher(text).find()) {
      warnOfConventions(rules, stipulation, position, terminal);
    }
    // After the answer, which a long search must not lose to a mistyped folder.
    List<Move> firstMoves = solution.lines().stream().map(line -> line.get(0)).distinct().toList();
    SquareSet drops =
        SquareSet.copyOf(
            firstMoves.stream().filter(move -> move.dropped().isPresent()).map(Move::to).toList());
    svg.draw(
        terminal,
        Diagram.of(position).withArrows(firstMoves).withMarks(drops),
        options.inputsWith(List.of(source)));
    return solution.verdict() == Verdict.UNFINISHED ? FOUND_WANTING : ANSWERED;
  }

  /** A composer reads a bare diagram otherwise than a FEN is read. */
  private static void warnOfConventions(
      RuleSet rules, Stipulation stipulation, Position position, Terminal terminal) {
    if (position.turn() != Color.WHITE || !position.castlingRooks().isEmpty()) {
      return;
    }
    Color starter = Conventions.starter(stipulation);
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
    ProblemFile.Contents contents = input.parse(ProblemFile::parse);
    checkArgument(!contents.entries().isEmpty(), "%s has no problem in it", input);
    boolean areAllSolved = true;
    String separator = "";
    for (Entry entry : contents.entries()) {
      Entry.Place place = entry.place();
      terminal.print(separator);
      separator = json ? "" : "\n";
      Json object =
          new Json()
              .put("problem", place.problem())
              .put("twin", Strings.emptyToNull(place.twin()))
              .put("duplex", place.isDuplex())
              .put("line", place.line());
      if (entry instanceof Entry.Solvable solvable) {
        Problem problem = solvable.problem().alsoWanting(solving.tries, solving.setPlay);
        if (!json) {
          ProblemHeading.of(place, problem).forEach(terminal::println);
        }
        object
            .put("stipulation", problem.stipulation())
            .put("fen", Fen.format(problem.rules(), problem.position()));
        Solution solution = solve(problem, terminal);
        print(problem, solution, object, terminal);
        areAllSolved &= solution.verdict() != Verdict.UNFINISHED;
      } else if (entry instanceof Entry.Unreadable unreadable) {
        String error = "line " + place.line() + ": " + unreadable.cause();
        terminal.println(
            json
                ? object.put("error", error)
                : ProblemHeading.of(place) + "\nerror: " + PlainText.of(error));
        areAllSolved = false;
      }
      terminal.flush();
    }
    if (!contents.isEnded()) {
      terminal.warn(input + " has no EndProblem, so its last problem may be cut short");
    }
    return areAllSolved ? ANSWERED : FOUND_WANTING;
  }

  private Solution solve(Problem problem, Terminal terminal) {
    Solver solver = solving.solver(problem.rules());
    solver = problem.wantsTries() ? solver.withTries() : solver;
    solver = problem.wantsSetPlay() ? solver.withSetPlay() : solver;
    // JSON has only the keys, so the play under them would be work thrown away.
    solver =
        json && !problem.wantsSetPlay() && problem.stipulation().kind().isForced()
            ? solver.withLimit(0)
            : solver;
    try (ProgressBar bar = new ProgressBar(terminal)) {
      return solver.withProgress(bar::show).solve(problem.stipulation(), problem.position());
    }
  }

  /** As JSON, the answer follows the keys that an object already has. */
  private void print(Problem problem, Solution solution, Json object, Terminal terminal) {
    if (!json) {
      new SolutionText(problem.rules(), problem.stipulation(), "--limit", terminal::println)
          .print(problem.position(), solution);
      return;
    }
    terminal.println(
        new SolutionJson(problem.rules(), problem.position(), solution)
            .addTo(object, problem.wantsTries(), problem.wantsSetPlay()));
    if (solution.verdict() == Verdict.UNFINISHED) {
      terminal.warn("the search is unfinished, since time ran out");
    }
  }
}
