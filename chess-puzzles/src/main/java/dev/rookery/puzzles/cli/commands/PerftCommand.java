package dev.rookery.puzzles.cli.commands;

import dev.rookery.core.Game;
import dev.rookery.notation.Uci;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.rules.Perft;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "perft",
    description = "Count the sequences of legal moves of a given length.",
    footer = "  chess perft start 5")
public final class PerftCommand extends JsonCommand {
  @Parameters(index = "0", paramLabel = "POSITION", description = RulesOptions.POSITION_HELP)
  String source = "";

  @Parameters(index = "1", paramLabel = "DEPTH", description = "The number of plies, 0 to 64.")
  int depth;

  @Option(names = "--divide", description = "Also print the count for each first move.")
  boolean divide;

  @Mixin ThreadsOption threads = new ThreadsOption();
  @Mixin RulesOptions options = new RulesOptions();

  @Override
  public int run(Terminal terminal) {
    Game game = options.game(source, terminal);
    Map<String, Long> byMove = new TreeMap<>();
    long started = terminal.nanos();
    long nodes;
    try (ProgressBar bar = new ProgressBar(terminal)) {
      Perft perft = Perft.of(game.rules()).withThreads(threads.count()).withProgress(bar::show);
      if (divide && depth > 0) {
        perft
            .divide(game.position(), depth)
            .forEach((move, count) -> byMove.put(Uci.format(game, move), count));
        nodes = byMove.values().stream().mapToLong(Long::longValue).sum();
      } else {
        nodes = perft.count(game.position(), depth);
      }
    }
    if (json) {
      Json answer =
          new Json().put("nodes", nodes).put("seconds", (terminal.nanos() - started) / 1e9);
      terminal.println(divide ? answer.put("divide", byMove) : answer);
    } else {
      byMove.forEach((move, count) -> terminal.println(move + ": " + count));
      terminal.println(nodes);
    }
    return OK;
  }
}
