package dev.rookery.puzzles.cli.commands;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.notation.San;
import dev.rookery.notation.Uci;
import dev.rookery.notation.engine.Analysis;
import dev.rookery.notation.engine.EngineException;
import dev.rookery.notation.engine.EngineLine;
import dev.rookery.notation.engine.SearchLimit;
import dev.rookery.notation.engine.UciEngine;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.rules.RuleSet;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "analyse",
    description = "Ask a UCI engine for the best move, its score and its line.",
    footer = "  chess analyse start --engine stockfish --depth 12")
public final class AnalyseCommand extends JsonCommand {
  @Parameters(paramLabel = "POSITION", description = RulesOptions.POSITION_HELP)
  String source = "";

  @Option(
      names = "--engine",
      paramLabel = "PROGRAM",
      required = true,
      description = "The engine to run.")
  String program = "";

  @Option(names = "--depth", paramLabel = "N", description = "Search so many plies.")
  @Nullable Integer depth;

  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      description = "Search for so long (default: 1, unless a depth is given).")
  @Nullable Double seconds;

  @Option(
      names = "--lines",
      paramLabel = "N",
      description = "Show so many of the best lines (default: 1).")
  int lines = 1;

  @Mixin EngineSettings settings = new EngineSettings();

  @Mixin RulesOptions options = new RulesOptions();

  @Override
  public int run(Terminal terminal) {
    RuleSet rules = options.rules(terminal);
    Game game = Game.of(rules, RulesOptions.position(rules, source, terminal));
    SearchLimit limit = depth == null ? SearchLimit.none() : SearchLimit.none().withDepth(depth);
    if (seconds != null || depth == null) {
      limit =
          limit.withTime(
              Duration.ofMillis(Math.round(Objects.requireNonNullElse(seconds, 1.0) * 1000)));
    }
    try (UciEngine engine = settings.start(program, options.file.name)) {
      print(game, engine.analyse(game, limit.withLines(lines)), terminal);
    } catch (EngineException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
    return ANSWERED;
  }

  private void print(Game game, Analysis analysis, Terminal terminal) {
    if (json) {
      Json answer = new Json().put("best", analysis.best().map(move -> Uci.format(game, move)));
      terminal.println(
          withLine(answer, game, analysis.lines().stream().findFirst())
              .put(
                  "lines",
                  Lists.transform(
                      analysis.lines(), line -> withLine(new Json(), game, Optional.of(line)))));
    } else if (analysis.best().isEmpty()) {
      terminal.println("no move: " + game.outcome().orElseThrow());
    } else {
      terminal.println("Best move: " + San.format(game, analysis.best().get()));
      analysis.lines().forEach(line -> describe(game, line, terminal));
    }
  }

  private static Json withLine(Json json, Game game, Optional<EngineLine> line) {
    return json.put(
            "centipawns", line.flatMap(each -> each.centipawns().stream().boxed().findFirst()))
        .put("mate", line.flatMap(each -> each.mateIn().stream().boxed().findFirst()))
        .put(
            "line",
            line.map(each -> Lists.transform(steps(game, each), Uci::formatLast)).orElse(List.of()))
        .put(
            "bound",
            line.filter(EngineLine::isBound).map(each -> each.isLowerBound() ? "lower" : "upper"))
        .put(
            "wdl",
            line.flatMap(EngineLine::winDrawLoss)
                .map(wdl -> List.of(wdl.wins(), wdl.draws(), wdl.losses())));
  }

  private static void describe(Game game, EngineLine line, Terminal terminal) {
    Color side = game.position().turn();
    int mate = line.mateIn().orElse(0);
    String score =
        line.centipawns().isPresent()
            ? String.format(Locale.ROOT, "%+.2f for %s", line.centipawns().getAsInt() / 100.0, side)
            : (mate > 0 ? side : side.opposite()) + " mates in " + Math.abs(mate);
    String bound = line.isLowerBound() ? " (a lower bound)" : " (an upper bound)";
    terminal.println("Score: " + score + (line.isBound() ? bound : ""));
    line.winDrawLoss()
        .ifPresent(
            wdl ->
                terminal.println(
                    String.format(
                        Locale.ROOT,
                        "Chances for %s: win %.1f%%, draw %.1f%%, loss %.1f%%",
                        side,
                        wdl.wins() / 10.0,
                        wdl.draws() / 10.0,
                        wdl.losses() / 10.0)));
    if (!line.moves().isEmpty()) {
      terminal.println(
          steps(game, line).stream()
              .flatMap(step -> San.formatLast(step).stream())
              .collect(joining(" ", "Line: ", "")));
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
