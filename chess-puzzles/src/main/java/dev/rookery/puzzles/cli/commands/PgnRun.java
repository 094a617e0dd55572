package dev.rookery.puzzles.cli.commands;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import com.google.common.io.CountingInputStream;
import dev.rookery.notation.pgn.NotPgnException;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnEntry.Failed.Kind;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.puzzles.cli.io.Archives;
import dev.rookery.puzzles.cli.io.EncodedStream;
import dev.rookery.puzzles.cli.io.InputFile;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLConnection;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.input.ProxyInputStream;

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
  private boolean isDamaged;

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
        new FileRun(file.toString(), () -> bar.showBytes(in.getCount())).read(in);
      } catch (IOException e) {
        throw file.unreadable(e);
      }
    }
  }

  /** Reads the streams in one file. Each part that may hide games counts as one bad game. */
  private final class FileRun {
    private final String file;
    private final Runnable progress;
    private final Map<String, String> losses = new LinkedHashMap<>();
    private boolean hadPgn;

    FileRun(String file, Runnable progress) {
      this.file = file;
      this.progress = progress;
    }

    /** Throws if nothing in the file could be read. */
    void read(InputStream in) throws IOException {
      InputStream watched =
          new ProxyInputStream(in) {
            @Override
            protected void afterRead(int count) {
              progress.run();
            }
          };
      try {
        Archives.unpack(file, watched, this::readStream);
      } catch (IOException e) {
        isDamaged = true;
        String cause = requireNonNullElse(e.getMessage(), "it ends too soon");
        losses.put(
            file,
            "it is damaged or cannot be unpacked, so games may be altered or missing ("
                + cause
                + ")");
      }
      if (!hadPgn) {
        Map.Entry<String, String> first =
            Iterables.getFirst(losses.entrySet(), Map.entry(file, "the archive has no PGN in it"));
        throw new IOException(
            (requireNonNull(first).getKey().equals(file) ? "" : first.getKey() + ": ")
                + first.getValue());
      }
      losses.forEach(
          (name, reason) -> {
            Json error = new Json().put("line", null).put("found", "").put("message", reason);
            reportBad(
                name + ": " + reason, new Json().put("file", name).put("error", error).toString());
          });
    }

    private void readStream(String name, InputStream content) throws IOException {
      String member = name.substring(file.length());
      if (member.matches(".*[:/](__MACOSX/.*|\\._.*|\\.DS_Store)")) {
        return; // macOS adds these to its archives.
      }
      try {
        readGames(name, EncodedStream.of(content, options.charset()));
      } catch (NotPgnException e) {
        String type = requireNonNullElse(URLConnection.guessContentTypeFromName(member), "");
        boolean mayHoldGames =
            member.isEmpty()
                || member.matches("(?i).*\\.pgn[^:]*")
                || (e.isBinary() && !type.matches("image/.*|application/pdf"));
        if (mayHoldGames) {
          losses.put(name, String.valueOf(e.getMessage()));
        } else {
          terminal.warn(name + ": skipped: " + e.getMessage());
        }
      }
    }

    private void readGames(String name, EncodedStream text) throws IOException {
      Set<Kind> faults = EnumSet.noneOf(Kind.class);
      try (PgnReader reader = PgnReader.of(text.bytes(), options.withCharset(text.charset()))) {
        try {
          for (Iterator<GameReport> games = request.reports(reader, name).iterator();
              games.hasNext(); ) {
            GameReport game = games.next();
            PgnEntry.Failed failure = game.failure();
            if (failure != null && failure.kind() == Kind.BROKEN_INPUT) {
              throw new IOException("game " + failure.number() + ": " + failure.message());
            } else if (failure != null) {
              faults.add(failure.kind());
            }
            hadPgn = true;
            accept(name, game);
          }
          hadPgn = true;
        } finally {
          hadPgn |= reader.skipped() > 0;
          skipped += reader.skipped();
        }
      }
      if (faults.contains(Kind.INVALID_BYTES)) {
        terminal.warn(name + ": " + text.advice());
      }
      if (faults.contains(Kind.UNKNOWN_VARIANT)) {
        terminal.warn(name + ": to define a variant, load a file with --variants");
      }
    }
  }

  private void accept(String name, GameReport game) {
    game.warnings().forEach(text -> terminal.warn(name + ": game " + game.number() + ", " + text));
    if (game.failure() != null) {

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

  /**
   * Returns whether a file could not be read to its end, so that no checksum vouches for its games.
   */
  boolean isDamaged() {
    return isDamaged;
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
