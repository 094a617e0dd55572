package dev.rookery.puzzles.cli.commands;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static java.util.Objects.requireNonNull;

import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Piece;
import dev.rookery.notation.Fen;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnWriter;
import dev.rookery.puzzles.PieceSet;
import dev.rookery.puzzles.cli.render.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the pgn command prints about one game, worked out on a parsing thread.
 *
 * @param failure null for a good game
 * @param json empty unless asked for
 * @param pgn empty unless asked for, and for a bad game
 */
record GameReport(
    long number,
    PgnEntry.@Nullable Failed failure,
    List<String> warnings,
    String json,
    String pgn) {
  /** Makes reports with the parts that were asked for. */
  record Maker(String file, boolean wantsJson, boolean wantsPgn, PieceSet values) {
    GameReport of(PgnEntry entry) {
      if (entry instanceof PgnEntry.Parsed parsed) {
        return new GameReport(
            entry.number(),
            null,
            parsed.warnings(),
            wantsJson ? describe(parsed).toString() : "",
            wantsPgn ? PgnWriter.format(parsed.game()) : "");
      }
      PgnEntry.Failed failed = (PgnEntry.Failed) entry;
      Json error =
          new Json()
              .put("line", failed.line())
              .put("column", failed.column())
              .put("found", failed.found())
              .put("message", failed.message());
      return new GameReport(
          entry.number(), failed, List.of(), heading(entry).put("error", error).toString(), "");
    }

    private Json heading(PgnEntry entry) {
      return new Json().put("file", file).put("game", entry.number());
    }

    private Json describe(PgnEntry.Parsed parsed) {
      Game game = parsed.game().toGame();
      List<Piece> captured = game.captured();
      return heading(parsed)
          .put("tags", parsed.game().tags())
          .put("plies", game.plies())
          .put("fen", Fen.format(game))
          .put("result", parsed.game().result())
          .put("check", game.isCheck())
          .put(
              "lost",
              new Json().put("white", lost(WHITE, captured)).put("black", lost(BLACK, captured)));
    }

    private long lost(Color side, List<Piece> captured) {
      return captured.stream()
          .filter(piece -> piece.color() == side)
          .mapToLong(piece -> requireNonNull(values.values().getOrDefault(piece.type(), 0)))
          .sum();
    }
  }
}
