package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rookery.notation.book.PolyglotWriter;
import dev.rookery.notation.pgn.PgnGame;
import dev.rookery.puzzles.cli.io.InputFile;
import dev.rookery.puzzles.cli.io.OutputFile;
import dev.rookery.puzzles.cli.io.Outputs;
import dev.rookery.puzzles.cli.io.Terminal;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** The book that the pgn command makes of its good games. */
final class BookOutput {
  private final String name;
  private final PolyglotWriter book;
  private final OutputStream file;
  private long leftOut;

  BookOutput(String name, int mostPlies, Outputs outputs) {
    checkArgument(!OutputFile.isStandardOutput(name), "--book needs a file");
    this.name = name;
    this.book = PolyglotWriter.of(mostPlies);
    this.file = outputs.bytes(name);
  }

  void add(PgnGame game) {
    leftOut += RulesOptions.hasPolyglotKeys(game.rules()) && book.add(game.toGame()) ? 0 : 1;
  }

  void finish(Terminal terminal) {
    if (leftOut > 0) {
      terminal.warn(name + ": games left out, since they are not standard chess: " + leftOut);
    }
    try {
      book.write(file);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write " + name + ": " + InputFile.cause(e), e);
    }
  }
}
