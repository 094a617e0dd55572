package dev.rookery.puzzles.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.base.Ticker;
import dev.rookery.notation.AsciiBoard;
import dev.rookery.notation.Diagram;
import dev.rookery.puzzles.cli.render.ColorBoard;
import dev.rookery.puzzles.cli.render.PlainText;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Locale;
import java.util.Map;

/** The standard streams, in UTF-8. Results go to stdout, and everything else to stderr. */
public final class Terminal {
  /** Thrown when the reader of the output, such as {@code head}, has closed the pipe. */
  @SuppressWarnings("serial")
  public static final class ClosedPipeException extends RuntimeException {}

  /** The features that are used only on an interactive terminal. */
  public record Style(boolean usesColor, boolean showsProgress) {
    public static final Style PLAIN = new Style(false, false);

    /** The launcher lists the streams that are terminals, since Java cannot test each one. */
    public static Style of(String terminals, Map<String, String> environment) {
      boolean wantsColor = Strings.isNullOrEmpty(environment.get("NO_COLOR"));
      return "dumb".equals(environment.get("TERM"))
          ? PLAIN
          : new Style(wantsColor && terminals.contains("stdout"), terminals.contains("stderr"));
    }
  }

  private final InputStream in;
  private final Writer out;
  private final PrintStream err;
  private final Style style;

  private final Ticker clock;

  public Terminal(InputStream in, OutputStream out, OutputStream err, Style style, Ticker clock) {
    this.in = in;
    this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
    this.err = new PrintStream(err, true, UTF_8);
    this.style = style;
    this.clock = clock;
  }

  public static Terminal system() {
    return new Terminal(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        Style.of(System.getProperty("rookery.terminals", ""), System.getenv()),
        Ticker.systemTicker());
  }

  public InputStream in() {
    return in;
  }

  public long nanos() {
    return clock.read();
  }

  public void println(Object line) {
    print(line + "\n");
  }

  /** Prints formatted text that does not depend on the user's locale. */
  public void printf(String format, Object... args) {
    print(String.format(Locale.ROOT, format, args));
  }

  public void print(Diagram diagram) {
    print(style.usesColor ? ColorBoard.format(diagram) : AsciiBoard.format(diagram));
  }

  public void print(String text) {
    try {
      out.write(text);
    } catch (IOException e) {
      throw writeFailure(e);
    }
  }

  public void flush() {
    try {
      out.flush();
    } catch (IOException e) {
      throw writeFailure(e);
    }
  }

  private static RuntimeException writeFailure(IOException e) {
    return String.valueOf(e.getMessage()).contains("pipe")
        ? new ClosedPipeException()
        : new UncheckedIOException("cannot write the output: " + e.getMessage(), e);
  }

  /** Writes a warning or an error, after whatever results came before it. */
  public void warn(String message) {
    try {
      out.flush();
    } catch (IOException e) {
      // The message matters more, and may be about this very failure.
    }
    showProgress("");
    err.print("chess: " + PlainText.of(message) + "\n");
  }

  public boolean showsProgress() {
    return style.showsProgress;
  }

  /** Replaces the progress line, if progress is being shown. */
  public void showProgress(String line) {
    if (style.showsProgress) {
      err.print("\r\u001b[K" + line);
    }
  }
}
