package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rookery.notation.book.PolyglotWriter;
import dev.rookery.notation.pgn.PgnGame;
import dev.rookery.puzzles.cli.io.Outputs;
import dev.rookery.puzzles.cli.io.Terminal;
import java.io.OutputStream;

/** The opening book that {@code pgn --book} builds from the selected games. */
final class BookOutput {
  private final String name;
  private final PolyglotWriter book;
  private final OutputStream file;
  private long leftOut;

  BookOutput(String name, int maxPlies, Outputs outputs) {
    checkArgument(!Outputs.isStandardOutput(name), "--book needs a file, not standard output");
    this.name = name;
    this.book = PolyglotWriter.of(maxPlies);
    this.file = outputs.bytes(name);
  }

  void add(PgnGame game) {
    if (!RulesOptions.hasPolyglotKeys(game.rules()) || !book.add(game.toGame())) {
      leftOut++;
    }
  }

  void finish(Terminal terminal) {
    if (leftOut > 0) {
      terminal.warn(name + ": games left out, since they are not standard chess: " + leftOut);
    }
    Outputs.writing(name, () -> book.write(file));
  }
}
