package dev.rookery.puzzles.cli.commands;

import com.google.common.io.CountingInputStream;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.puzzles.PieceSet;
import dev.rookery.puzzles.cli.io.Archives;
import dev.rookery.puzzles.cli.io.InputFile;
import dev.rookery.puzzles.cli.io.ProgressBar;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** One pass of the pgn command over its files, reporting each game as it comes. */
final class PgnRun {
  private final Terminal terminal;
  private final PgnOptions options;
  private final PieceSet values;
  private final boolean json;
  private final @Nullable Consumer<String> copy;
  private final Consumer<String> notes;

  private long good;
  private long bad;

  /** Of the file being read: whether it had games, and why any parts of it could not be read. */
  private boolean hadGames;

  private final Map<String, String> unreadable = new LinkedHashMap<>();
  private PgnEntry.@Nullable Failed lastFailure;

  PgnRun(
      Terminal terminal,
      PgnOptions options,
      PieceSet values,
      boolean json,
      @Nullable Consumer<String> copy,
      Consumer<String> notes) {
    this.terminal = terminal;
    this.options = options;
    this.values = values;
    this.json = json;
    this.copy = copy;
    this.notes = notes;
  }

  void read(List<String> files) {
    for (String name : files) {
      InputFile file = new InputFile(name, terminal);
      long size = file.isStandardInput() ? 0 : new File(name).length();
      try (CountingInputStream in = new CountingInputStream(file.open());
          ProgressBar bar = new ProgressBar(terminal)) {
        readFile(
            file.toString(),
            in,
            () -> bar.show(size == 0 ? Double.NaN : (double) in.getCount() / size));
      } catch (IOException e) {
        throw file.unreadable(e);
      }
    }
  }

  private void readFile(String name, InputStream in, Runnable progress) throws IOException {
    hadGames = false;
    unreadable.clear();
    try {
      Archives.unpack(
          name,
          in,
          new Archives.Visitor() {
            @Override
            public void visit(String member, InputStream content, boolean isOptional)
                throws IOException {
              readGames(member, content, isOptional, progress);
            }

            @Override
            public void miss(String member, String why) {
              unreadable.put(member, why);
            }
          });
    } catch (EOFException | ZipException e) {
      String cause = e instanceof ZipException ? " (" + e.getMessage() + ")" : "";
      if (!hadGames) {
        throw new IOException(
            "the archive is cut short or damaged before its first game" + cause, e);
      }
      // Damage inside a game has been reported already, as that game's error.
      if (lastFailure == null || !lastFailure.found().isEmpty()) {
        reportLoss(name, "the archive is cut short or damaged, and games may be missing" + cause);
      }
    }
    if (!hadGames) {
      throw new IOException(whyNoGames(name));
    }
    unreadable.forEach(this::reportLoss);
  }

  private String whyNoGames(String file) {
    return unreadable.entrySet().stream()
        .findFirst()
        .map(part -> (part.getKey().equals(file) ? "" : part.getKey() + ": ") + part.getValue())
        .orElse("the archive has no PGN in it");
  }

  /** Counts as one bad game a part of a file whose games, if it had any, cannot be seen. */
  private void reportLoss(String name, String message) {
    bad++;
    Json error = new Json().put("line", null).put("found", "").put("message", message);
    report(name + ": " + message, new Json().put("file", name).put("error", error).toString());
  }

  private void readGames(String name, InputStream content, boolean isOptional, Runnable progress)
      throws IOException {
    PgnReader reader;
    try {
      reader = PgnReader.of(content, options);
    } catch (EOFException | ZipException e) {
      throw e;
    } catch (IOException e) {
      if (isOptional) {
        terminal.warn(name + ": passed over: " + e.getMessage());
      } else {
        unreadable.put(name, InputFile.cause(e));
      }
      return;
    }
    hadGames = true;
    try (reader) {
      reader.stream(new GameReport.Maker(name, json, copy != null, values)::of)
          .forEach(
              game -> {
                take(name, game);
                progress.run();
              });
    }
  }

  private void take(String name, GameReport game) {
    lastFailure = game.failure();
    game.warnings()
        .forEach(warning -> terminal.warn(name + ": game " + game.number() + ", " + warning));
    if (lastFailure != null) {
      bad++;
      report(name + ": " + lastFailure, game.json());
      return;
    }
    good++;
    if (json) {
      terminal.println(game.json());
    }
    if (copy != null) {
      copy.accept(game.pgn());
    }
  }

  private void report(String text, String asJson) {
    terminal.showProgress("");
    if (json) {
      terminal.println(asJson);
    } else {
      notes.accept(text);
    }
  }

  int finish() {
    if (!json) {
      notes.accept(
          (good + bad)
              + (good + bad == 1 ? " game: " : " games: ")
              + good
              + " good, "
              + bad
              + " bad");
    }
    return bad == 0 ? Subcommand.ANSWERED : Subcommand.FOUND_WANTING;
  }
}
