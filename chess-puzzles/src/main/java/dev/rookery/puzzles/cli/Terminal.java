package dev.rookery.puzzles.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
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

/** The three standard streams: results on one, and everything else on the other, both in UTF-8. */
final class Terminal {
  private static final CharMatcher CONTROL =
      CharMatcher.javaIsoControl()
          .or(CharMatcher.inRange('\u202a', '\u202e'))
          .or(CharMatcher.inRange('\u2066', '\u2069'));

  /** Whoever was reading the output has stopped, as {@code head} does. */
  @SuppressWarnings("serial")
  static final class ClosedPipeException extends RuntimeException {}

  private final InputStream in;
  private final Writer out;
  private final PrintStream err;
  private final boolean usesColor;
  private final boolean showsProgress;

  Terminal(
      InputStream in,
      OutputStream out,
      OutputStream err,
      boolean usesColor,
      boolean showsProgress) {
    this.in = in;
    this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
    this.err = new PrintStream(err, true, UTF_8);
    this.usesColor = usesColor;
    this.showsProgress = showsProgress;
  }

  static Terminal system() {
    boolean wantsColor = Strings.isNullOrEmpty(System.getenv("NO_COLOR"));
    return new Terminal(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        isTerminal("stdout") && wantsColor,
        isTerminal("stderr"));
  }

  /** Java cannot ask this of a single stream, so the launcher lists those that are terminals. */
  private static boolean isTerminal(String stream) {
    return System.getProperty("rookery.terminals", "").contains(stream)
        && !"dumb".equals(System.getenv("TERM"));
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

  void println(Object line) {
    print(line + "\n");
  }

  void print(Diagram diagram) {
    print(usesColor ? ColorBoard.format(diagram) : AsciiBoard.format(diagram));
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
    if (showsProgress) {
      err.print("\r\u001b[K" + line);
    }
  }
}
