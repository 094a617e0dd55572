package dev.rookery.puzzles.cli.commands;

import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.BROKEN_INPUT;

import com.google.common.io.CountingInputStream;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.puzzles.cli.io.Archives;
import dev.rookery.puzzles.cli.io.InputFile;
import dev.rookery.puzzles.cli.io.ProgressBar;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import java.io.EOFException;
import java.io.File;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One pass of the pgn command over its files, reporting each game as it comes. */
final class PgnRun {
  private final Terminal terminal;
  private final PgnOptions options;
  private final GameReport.Request request;
  private final Consumer<GameReport> copy;
  private final Consumer<String> notes;
  private long selected;
  private long bad;
  private long skipped;
  private boolean mayBeAltered;

  PgnRun(
      Terminal terminal,
      PgnOptions options,
      GameReport.Request request,
      Consumer<GameReport> copy,
      Consumer<String> notes) {
    this.terminal = terminal;
    this.options = options;
    this.request = request;
    this.copy = copy;
    this.notes = notes;
  }

  void read(List<String> files) {
    for (String name : files) {
      InputFile file = new InputFile(name, terminal);
      try (CountingInputStream in = new CountingInputStream(file.open());
          ProgressBar bar =
              ProgressBar.ofFile(terminal, file.isStandardInput() ? 0 : new File(name).length())) {
        Parts parts = new Parts(() -> bar.showBytes(in.getCount()));
        Archives.unpack(file.toString(), in, parts);
        parts.finish(file.toString());
      } catch (IOException e) {
        throw file.unreadable(e);
      }
    }
  }

  /** The parts of one file, and why any of them could not be read. */
  private final class Parts implements Archives.Visitor {
    private final Runnable progress;
    private final List<Map.Entry<String, String>> losses = new ArrayList<>();
    private boolean hadGames;

    /** Damage is heard of again from each layer round it, until a part is read again. */
    private boolean isDamageReported;

    private @Nullable String firstDamage;

    Parts(Runnable progress) {
      this.progress = progress;
    }

    @Override
    public void visit(String name, InputStream content, boolean isOptional) throws IOException {
      isDamageReported = false;
      Watched watched = new Watched(content, progress);
      try (PgnReader reader = PgnReader.of(watched, options)) {
        request
            .of(reader, name)
            .forEach(
                game -> {
                  boolean isTheDamage =
                      game.failure() != null && game.failure().kind() == BROKEN_INPUT;
                  hadGames |= !isTheDamage || reader.skipped() > 0;
                  // A cut is the fault of the game it falls in; a wrong checksum is no game's.
                  if (!isTheDamage || (hadGames && watched.failure instanceof EOFException)) {
                    isDamageReported |= isTheDamage;
                    take(name, game);
                  }
                });
        hadGames |= watched.failure == null || reader.skipped() > 0;
        skipped += reader.skipped();
      } catch (IOException e) {
        if (isOptional) {
          terminal.warn(name + ": passed over: " + e.getMessage());
        } else if (watched.failure == null) {
          miss(name, InputFile.cause(e));
        }
      }
      if (watched.failure != null) {
        throw watched.failure;
      }
    }

    @Override
    public void miss(String name, String why) {
      losses.add(Map.entry(name, why));
    }

    @Override
    public void fail(String name, IOException e) {
      boolean isCut = e instanceof EOFException;
      mayBeAltered |= hadGames && !isCut && !isDamageReported;
      String cause = e.getMessage() == null ? "" : " (" + e.getMessage() + ")";
      firstDamage = Objects.requireNonNullElse(firstDamage, cause);
      if (!isDamageReported) {
        miss(
            name,
            isCut
                ? "the archive is cut short or damaged, and games may be missing" + cause
                : "the archive is damaged, so any of its games may be altered or missing" + cause);
      }
      isDamageReported = true;
    }

    /** Counts as one bad game each part whose games, if it had any, cannot be seen or trusted. */
    void finish(String file) throws IOException {
      if (!hadGames && firstDamage != null) {
        throw new IOException(
            "the archive is cut short or damaged before its first game" + firstDamage);
      } else if (!hadGames) {
        throw new IOException(
            losses.stream()
                .findFirst()
                .map(
                    part ->
                        (part.getKey().equals(file) ? "" : part.getKey() + ": ") + part.getValue())
                .orElse("the archive has no PGN in it"));
      }
      for (Map.Entry<String, String> loss : losses) {
        bad++;
        Json error = new Json().put("line", null).put("found", "").put("message", loss.getValue());
        report(
            loss.getKey() + ": " + loss.getValue(),
            new Json().put("file", loss.getKey()).put("error", error).toString());
      }
    }
  }

  /** A reader turns a failure into a game's error, and this keeps the failure itself. */
  private static final class Watched extends FilterInputStream {
    @Nullable IOException failure;

    private final Runnable progress;

    Watched(InputStream in, Runnable progress) {
      super(in);
      this.progress = progress;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      progress.run();
      try {
        return in.read(into, offset, length);
      } catch (IOException e) {
        failure = e;
        throw e;
      }
    }
  }

  private void take(String name, GameReport game) {
    game.warnings()
        .forEach(warning -> terminal.warn(name + ": game " + game.number() + ", " + warning));
    if (game.failure() != null) {
      bad++;
      report(name + ": " + game.failure(), game.json());
      return;
    }
    selected++;
    if (request.wantsJson()) {
      terminal.println(game.json());
    }
    copy.accept(game);
  }

  private void report(String text, String asJson) {
    terminal.showProgress("");
    if (request.wantsJson()) {
      terminal.println(asJson);
    } else {
      notes.accept(text);
    }
  }

  /** Returns whether a good game came from an archive that then proved to be damaged. */
  boolean mayBeAltered() {
    return mayBeAltered;
  }

  int finish() {
    long games = selected + skipped + bad;
    if (!request.wantsJson()) {
      notes.accept(
          games
              + (games == 1 ? " game: " : " games: ")
              + (selected + skipped)
              + " good, "
              + bad
              + " bad"
              + (request.selection().isPresent() ? ", " + selected + " selected" : ""));
    }
    return bad == 0 ? Subcommand.ANSWERED : Subcommand.FOUND_WANTING;
  }
}
