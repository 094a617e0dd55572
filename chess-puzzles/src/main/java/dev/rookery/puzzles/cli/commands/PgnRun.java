package dev.rookery.puzzles.cli.commands;

import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.BROKEN_INPUT;

import com.google.common.io.CountingInputStream;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.puzzles.cli.io.Archives;
import dev.rookery.puzzles.cli.io.EncodedStream;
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
  private boolean hasInvalidBytes;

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
        FileVisit visit = new FileVisit(() -> bar.showBytes(in.getCount()));
        Archives.unpack(file.toString(), in, visit);
        visit.finish(file.toString());
      } catch (IOException e) {
        throw file.unreadable(e);
      }
    }
  }

  /** Reads the streams in one file, and collects the reasons that any could not be read. */
  private final class FileVisit implements Archives.Visitor {
    private final Runnable progress;
    private final List<Loss> losses = new ArrayList<>();
    private boolean hadGames;

    /** Each enclosing archive reports the same damage again. Reset when a new stream is read. */
    private boolean isDamageReported;

    private @Nullable String firstDamage;

    FileVisit(Runnable progress) {
      this.progress = progress;
    }

    @Override
    public void visit(String name, InputStream content, boolean isOptional) throws IOException {
      isDamageReported = false;
      MonitoredStream stream = new MonitoredStream(content, progress);
      EncodedStream text = EncodedStream.of(stream, options.charset());
      hasInvalidBytes = false;
      try (PgnReader reader = PgnReader.of(text.bytes(), options.withCharset(text.charset()))) {
        request.reports(reader, name).forEach(game -> visitGame(name, game, reader, stream));
        hadGames |= stream.failure == null || reader.skipped() > 0;
        skipped += reader.skipped();
      } catch (IOException e) {
        if (isOptional) {
          terminal.warn(name + ": skipped: " + e.getMessage());
        } else if (stream.failure == null) {
          unreadable(name, InputFile.cause(e));
        }
      }
      if (hasInvalidBytes) {
        terminal.warn(name + ": " + text.advice());
      }
      if (stream.failure != null) {
        throw stream.failure;
      }
    }

    private void visitGame(String name, GameReport game, PgnReader reader, MonitoredStream stream) {
      boolean isDamage = game.failure() != null && game.failure().kind() == BROKEN_INPUT;
      hadGames |= !isDamage || reader.skipped() > 0;
      // Truncation counts against the game it interrupts. A bad checksum belongs to no game.
      if (!isDamage || (hadGames && stream.failure instanceof EOFException)) {
        isDamageReported |= isDamage;
        accept(name, game);
      }
    }

    @Override
    public void unreadable(String name, String reason) {
      losses.add(new Loss(name, reason));
    }

    @Override
    public void damaged(String name, IOException e) {
      boolean isTruncated = e instanceof EOFException;
      mayBeAltered |= hadGames && !isTruncated && !isDamageReported;
      String cause = e.getMessage() == null ? "" : " (" + e.getMessage() + ")";
      firstDamage = Objects.requireNonNullElse(firstDamage, cause);
      if (!isDamageReported) {
        unreadable(
            name,
            isTruncated
                ? "the archive is cut short or damaged, and games may be missing" + cause
                : "the archive is damaged, so any of its games may be altered or missing" + cause);
      }
      isDamageReported = true;
    }

    /** Counts each unreadable or damaged stream as one bad game. Throws if no game was read. */
    void finish(String file) throws IOException {
      if (!hadGames && firstDamage != null) {
        throw new IOException(
            "the archive is cut short or damaged before its first game" + firstDamage);
      } else if (!hadGames && losses.isEmpty()) {
        throw new IOException("the archive has no PGN in it");
      } else if (!hadGames) {
        Loss first = losses.get(0);
        throw new IOException((first.name.equals(file) ? "" : first.name + ": ") + first.reason);
      }
      for (Loss loss : losses) {
        Json error = new Json().put("line", null).put("found", "").put("message", loss.reason);
        Json json = new Json().put("file", loss.name).put("error", error);
        reportBad(loss.name + ": " + loss.reason, json.toString());
      }
    }
  }

  private record Loss(String name, String reason) {}

  /** Reports progress, and keeps the exception that a PgnReader turns into a game's error. */
  private static final class MonitoredStream extends FilterInputStream {
    @Nullable IOException failure;

    private final Runnable progress;

    MonitoredStream(InputStream in, Runnable progress) {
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

  private void accept(String name, GameReport game) {
    game.warnings().forEach(text -> terminal.warn(name + ": game " + game.number() + ", " + text));
    if (game.failure() != null) {
      hasInvalidBytes |= game.failure().kind() == PgnEntry.Failed.Kind.INVALID_BYTES;
      reportBad(name + ": " + game.failure(), game.json());
      return;
    }
    selected++;
    if (request.wantsJson()) {
      terminal.println(game.json());
    }
    copy.accept(game);
  }

  private void reportBad(String text, String asJson) {
    bad++;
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

  /** Prints the summary, and returns whether all the games were good. */
  boolean finish() {
    if (!request.wantsJson()) {
      long good = selected + skipped;
      String total = good + bad == 1 ? "1 game" : (good + bad) + " games";
      String selection = request.selection().isPresent() ? ", " + selected + " selected" : "";
      notes.accept(total + ": " + good + " good, " + bad + " bad" + selection);
    }
    return bad == 0;
  }
}
