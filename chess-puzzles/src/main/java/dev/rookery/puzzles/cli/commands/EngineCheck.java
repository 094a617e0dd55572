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
import java.util.Map;
import java.util.Optional;

/** Compares an engine's perft counts with the given rules, for {@code verify --engine}. */
final class EngineCheck {
  private EngineCheck() {}

  static int run(RuleSet rules, UciEngine engine, boolean json, Terminal terminal) {
    PerftReport report =
        PerftReport.of(rules, Uci::format, (game, depth) -> perft(engine, game, depth));
    Optional<Game> difference = report.difference();
    String line = difference.map(Uci::formatMoves).orElse("");
    Optional<String> fen = difference.map(game -> game.start().toString(rules.parts()));
    if (json) {
      terminal.println(
          new Json()
              .put("agrees", difference.isEmpty())
              .put("positions", report.positions())
              .put("fen", fen)
              .put("play", Splitter.on(' ').omitEmptyStrings().splitToList(line))
              .put("missing", report.missing())
              .put("extra", report.extra()));
    } else if (difference.isEmpty()) {
      terminal.println("The engine agrees in " + report.positions() + " positions.");
    } else {
      terminal.print(Diagram.of(difference.get().start()));
      terminal.println(
          "position fen " + fen.orElseThrow() + (line.isEmpty() ? "" : " moves " + line));
      terminal.println(PlainText.of(describeDifference(report)));
    }
    return difference.isEmpty() ? Subcommand.OK : Subcommand.FAILED;
  }

  private static Map<String, Long> perft(UciEngine engine, Game game, int depth) {
    try {
      return engine.perft(game, depth);
    } catch (EngineException e) {
      throw new UncheckedIOException(
          e.getMessage() + ", at depth " + depth + " from " + Fen.format(game), e);
    }
  }

  private static String describeDifference(PerftReport report) {
    return report.missing().isEmpty() && report.extra().isEmpty()
        ? "The engine's counts here differ from those it gives after each move, so it may undo a move incorrectly."
        : "Here the engine lacks %s, and should not have %s."
            .formatted(report.missing(), report.extra());
  }
}
