package dev.rookery.puzzles.cli.commands;

import com.google.common.base.Splitter;
import dev.rookery.core.Game;
import dev.rookery.notation.Diagram;
import dev.rookery.notation.Fen;
import dev.rookery.notation.Uci;
import dev.rookery.notation.engine.EngineException;
import dev.rookery.notation.engine.UciEngine;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.puzzles.cli.render.PlainText;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.PerftReport;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares an engine's perft counts with some rules, for the verify command. */
final class EngineCheck {
  private EngineCheck() {}

  static int run(
      RuleSet rules,
      String program,
      EngineSettings settings,
      @Nullable String variantFile,
      boolean json,
      Terminal terminal) {
    PerftReport report;
    try (UciEngine engine = settings.start(program, variantFile)) {
      report = PerftReport.of(rules, Uci::format, (game, depth) -> perft(engine, game, depth));
    } catch (EngineException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
    Optional<Game> difference = report.difference();
    List<String> played = difference.map(EngineCheck::played).orElse(List.of());
    Optional<String> fen = difference.map(game -> game.start().toString(rules.parts()));
    if (json) {
      terminal.println(
          new Json()
              .put("agrees", difference.isEmpty())
              .put("positions", report.positions())
              .put("fen", fen)
              .put("play", played)
              .put("missing", report.missing())
              .put("extra", report.extra()));
    } else if (difference.isEmpty()) {
      terminal.println("The engine agrees in " + report.positions() + " positions.");
    } else {
      terminal.print(Diagram.of(difference.get().start()));
      terminal.println(
          "position fen "
              + fen.orElseThrow()
              + (played.isEmpty() ? "" : " moves " + String.join(" ", played)));
      terminal.println(
          PlainText.of(
              report.missing().isEmpty() && report.extra().isEmpty()
                  ? "The engine's counts here differ from those it gives after each move, so it may take a move back wrongly."
                  : "Here the engine lacks "
                      + report.missing()
                      + ", and should not have "
                      + report.extra()
                      + "."));
    }
    return difference.isEmpty() ? Subcommand.ANSWERED : Subcommand.FOUND_WANTING;
  }

  private static Map<String, Long> perft(UciEngine engine, Game game, int depth) {
    try {
      return engine.perft(game, depth);
    } catch (EngineException e) {
      throw new UncheckedIOException(
          e.getMessage() + ", at depth " + depth + " from " + Fen.format(game), e);
    }
  }

  private static List<String> played(Game game) {
    return Splitter.on(' ').omitEmptyStrings().splitToList(Uci.formatMoves(game));
  }
}
