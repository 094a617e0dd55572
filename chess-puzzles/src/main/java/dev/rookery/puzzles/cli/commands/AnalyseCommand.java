package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.notation.San;
import dev.rookery.notation.Uci;
import dev.rookery.notation.engine.Analysis;
import dev.rookery.notation.engine.EngineLine;
import dev.rookery.notation.engine.SearchLimit;
import dev.rookery.notation.engine.UciEngine;
import dev.rookery.notation.engine.WinDrawLoss;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "analyse",
    description = "Ask a UCI engine for the best move, score and main line.",
    footer = "  chess analyse start --engine stockfish --depth 12")
public final class AnalyseCommand extends JsonCommand {
  @Parameters(paramLabel = "POSITION", description = RulesOptions.POSITION_HELP)
  String source = "";

  @Option(
      names = "--engine",
      paramLabel = "PROGRAM",
      required = true,
      description = "The UCI engine to run (required).")
  String program = "";

  @Option(names = "--depth", paramLabel = "N", description = "Search to a depth of N plies.")
  @Nullable Integer depth;

  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      description = "Time to search (default: 1, or no limit with --depth).")
  @Nullable Double seconds;

  @Option(names = "--lines", paramLabel = "N", description = "Show the N best lines (default: 1).")
  @Nullable Integer lines;

  @Mixin EngineSettings settings = new EngineSettings();

  @Mixin RulesOptions options = new RulesOptions();

  @Override
  public int run(Terminal terminal) throws IOException {
    Game game = options.game(source, terminal);
    checkArgument(
        (lines == null || lines > 0) && (depth == null || depth > 0),
        "--depth and --lines must be positive");
    SearchLimit limit = depth == null ? SearchLimit.none() : SearchLimit.none().withDepth(depth);
    if (seconds != null || depth == null) {
      limit =
          limit.withTime(Duration.ofMillis(seconds == null ? 1000 : Math.round(seconds * 1000)));
    }
    try (UciEngine engine = settings.start(program, options.file.name)) {
      print(game, engine.analyse(game, lines == null ? limit : limit.withLines(lines)), terminal);
    }
    return OK;
  }

  private void print(Game game, Analysis analysis, Terminal terminal) {
    if (json) {
      Json answer = new Json().put("best", analysis.best().map(move -> Uci.format(game, move)));
      withLine(answer, game, analysis.lines().stream().findFirst());
      List<Json> all =
          Lists.transform(analysis.lines(), line -> withLine(new Json(), game, Optional.of(line)));
      terminal.println(answer.put("lines", all));
    } else if (analysis.best().isEmpty()) {
      terminal.println("no move: " + game.outcome().orElseThrow());
    } else {
      terminal.println("Best move: " + San.format(game, analysis.best().get()));
      analysis.lines().forEach(line -> describe(game, line, terminal));
    }
  }

  private static Json withLine(Json json, Game game, Optional<EngineLine> line) {
    List<Game> steps = line.map(each -> steps(game, each)).orElse(List.of());
    Optional<EngineLine> bound = line.filter(EngineLine::isBound);
    Optional<WinDrawLoss> chances = line.flatMap(EngineLine::winDrawLoss);
    return json.put("centipawns", line.map(EngineLine::centipawns))
        .put("mate", line.map(EngineLine::mateIn))
        .put("line", Lists.transform(steps, Uci::formatLast))
        .put("bound", bound.map(each -> each.isLowerBound() ? "lower" : "upper"))
        .put("wdl", chances.map(wdl -> List.of(wdl.wins(), wdl.draws(), wdl.losses())));
  }

  private static void describe(Game game, EngineLine line, Terminal terminal) {
    Color side = game.position().turn();
    int mate = line.mateIn().orElse(0);
    String score =
        line.centipawns().isPresent()
            ? String.format(Locale.ROOT, "%+.2f for %s", line.centipawns().getAsInt() / 100.0, side)
            : line.evaluation().winner().orElseThrow() + " mates in " + Math.abs(mate);
    String bound = line.isLowerBound() ? " (a lower bound)" : " (an upper bound)";
    terminal.println("Score: " + score + (line.isBound() ? bound : ""));
    if (line.winDrawLoss().isPresent()) {
      WinDrawLoss wdl = line.winDrawLoss().get();
      terminal.printf(
          "Chances for %s: win %.1f%%, draw %.1f%%, loss %.1f%%\n",
          side, wdl.wins() / 10.0, wdl.draws() / 10.0, wdl.losses() / 10.0);
    }
    List<String> moves =
        Lists.transform(steps(game, line), step -> San.formatLast(step).orElseThrow());
    if (!moves.isEmpty()) {
      terminal.println("Line: " + String.join(" ", moves));
    }
  }

  /** Returns the game after each move of a line. */
  private static List<Game> steps(Game game, EngineLine line) {
    List<Game> steps = new ArrayList<>();
    for (Move move : line.moves()) {
      steps.add((steps.isEmpty() ? game : steps.get(steps.size() - 1)).play(move));
    }
    return steps;
  }
}
