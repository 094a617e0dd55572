package dev.rookery.puzzles.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.base.Ticker;
import dev.rookery.notation.AsciiBoard;
import dev.rookery.notation.Diagram;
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
import java.util.Map;

/** The three standard streams: results on one, and everything else on the other, both in UTF-8. */
final class Terminal {
  private static final CharMatcher CONTROL =
      CharMatcher.javaIsoControl()
          .or(CharMatcher.inRange('\u202a', '\u202e'))
          .or(CharMatcher.inRange('\u2066', '\u2069'));

  /** Whoever was reading the output has stopped, as {@code head} does. */
  @SuppressWarnings("serial")
  static final class ClosedPipeException extends RuntimeException {}

  /** What is shown only to a person. */
  record Style(boolean usesColor, boolean showsProgress) {
    static final Style PLAIN = new Style(false, false);

    /**
     * Java cannot ask whether a single stream is a terminal, so the launcher lists those that are.
     */
    static Style of(String terminals, Map<String, String> environment) {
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

  Terminal(InputStream in, OutputStream out, OutputStream err, Style style, Ticker clock) {
    this.in = in;
    this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
    this.err = new PrintStream(err, true, UTF_8);
    this.style = style;
    this.clock = clock;
  }

  static Terminal system() {
    return new Terminal(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        Style.of(System.getProperty("rookery.terminals", ""), System.getenv()),
        Ticker.systemTicker());
  }

  /** Returns text from outside with anything that a terminal would obey spelled out. */
  static String plain(String text) {
    if (CONTROL.matchesNoneOf(text)) {
      return text;
    }
    StringBuilder plain = new StringBuilder();
    text.chars()
        .forEach(
            c -> plain.append(CONTROL.matches((char) c) ? String.format("\\u%04x", c) : (char) c));
    return plain.toString();
  }

  InputStream in() {
    return in;
  }

  long nanos() {
    return clock.read();
  }

  void println(Object line) {
    print(line + "\n");
  }

  void print(Diagram diagram) {
    print(style.usesColor ? ColorBoard.format(diagram) : AsciiBoard.format(diagram));
  }

  void print(String text) {
    try {
      out.write(text);
    } catch (IOException e) {
      throw writeFailure(e);
    }
  }

  void flush() {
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
  void warn(String message) {
    try {
      out.flush();
    } catch (IOException e) {
      // The message matters more, and may be about this very failure.
    }
    showProgress("");
    err.print("chess: " + plain(message) + "\n");
  }

  /** Replaces the progress line, if a person is watching. */
  void showProgress(String line) {
    if (style.showsProgress) {
      err.print("\r\u001b[K" + line);
    }
  }
}
