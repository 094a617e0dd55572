package dev.rookery.puzzles.cli.commands;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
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
    try (UciEngine engine = UciEngine.start(program)) {
      print(game, engine.analyse(game, limit), terminal);
    } catch (EngineException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
    return ANSWERED;
  }

  private void print(Game game, Analysis analysis, Terminal terminal) {
    Optional<EngineLine> line = analysis.lines().stream().findFirst();
    Optional<Integer> centipawns =
        line.flatMap(each -> each.centipawns().stream().boxed().findFirst());
    Optional<Integer> mate = line.flatMap(each -> each.mateIn().stream().boxed().findFirst());
    List<Game> steps = new ArrayList<>();
    for (Move move : line.map(EngineLine::moves).orElse(ImmutableList.of())) {
      steps.add((steps.isEmpty() ? game : steps.get(steps.size() - 1)).play(move));
    }
    if (json) {
      terminal.println(
          new Json()
              .put("best", analysis.best().map(move -> Uci.format(game, move)))
              .put("centipawns", centipawns)
              .put("mate", mate)
              .put("line", Lists.transform(steps, Uci::formatLast)));
    } else if (analysis.best().isEmpty()) {
      terminal.println("no move: " + game.outcome().orElseThrow());
    } else {
      terminal.println("Best move: " + San.format(game, analysis.best().get()));
      Color side = game.position().turn();
      centipawns.ifPresent(
          score ->
              terminal.println(
                  String.format(Locale.ROOT, "Score: %+.2f for %s", score / 100.0, side)));
      mate.ifPresent(
          moves ->
              terminal.println(
                  "Score: "
                      + (moves > 0 ? side : side.opposite())
                      + " mates in "
                      + Math.abs(moves)));
      if (!steps.isEmpty()) {
        terminal.println(
            steps.stream()
                .flatMap(step -> San.formatLast(step).stream())
                .collect(joining(" ", "Line: ", "")));
      }
    }
  }
}
