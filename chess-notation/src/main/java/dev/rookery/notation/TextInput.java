package dev.rookery.notation;

import com.google.common.collect.AbstractIterator;
import dev.rookery.notation.internal.text.Encodings;
import dev.rookery.notation.internal.text.Span;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns a saved file into text for the parsers, however it was encoded.
 *
 * <p>A byte order mark takes precedence. Without one, the input is UTF-16 if its first bytes look
 * like UTF-16, and otherwise UTF-8. Bytes that are not valid UTF-8 are read as Windows-1252.
 */
public final class TextInput {
  private TextInput() {}

  /**
   * Returns the text of a file.
   *
   * @throws NotationException if it is over 1 MiB, or binary
   */
  public static String read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in);
    }
  }

  /**
   * Returns the rest of a stream as text, and leaves the stream open.
   *
   * @throws NotationException if it is over 1 MiB, or binary
   */
  public static String read(InputStream in) throws IOException {
    byte[] saved = in.readNBytes(Span.MAX_LENGTH + 1);
    if (saved.length > Span.MAX_LENGTH) {
      throw Span.tooLong(1);
    }
    byte[] bytes = Encodings.narrow(new ByteArrayInputStream(saved)).readAllBytes();
    String text = Encodings.decode(bytes, 0, bytes.length);
    int zero = text.indexOf('\0');
    if (zero >= 0) {
      throw new Span(text, zero, zero).expected("text", "binary data");
    }
    return text;
  }

  /**
   * Calls {@code action} with each line as it arrives, without the line terminator. The stream may
   * be of any length, and is left open.
   *
   * @throws NotationException at a line that is over 1 MiB
   */
  public static void forEachLine(InputStream in, Consumer<String> action) throws IOException {
    LineReader lines = new LineReader(in);
    for (String line = lines.read(); line != null; line = lines.read()) {
      action.accept(line);
    }
  }

  /**
   * Returns the lines that {@link #forEachLine} would give, reading them lazily. The iterator
   * throws {@link UncheckedIOException} if the stream fails.
   */
  public static Iterator<String> lines(InputStream in) throws IOException {
    LineReader lines = new LineReader(in);
    return new AbstractIterator<>() {
      @Override
      protected @Nullable String computeNext() {
        try {
          String line = lines.read();
          return line == null ? endOfData() : line;
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    };
  }

  private static final class LineReader {
    private final InputStream bytes;
    private int last;
    private int number;

    LineReader(InputStream in) throws IOException {
      bytes = new BufferedInputStream(Encodings.narrow(in));
    }

    @Nullable String read() throws IOException {
      ByteArrayOutputStream line = new ByteArrayOutputStream();
      number++;
      while (last >= 0) {
        boolean followsAReturn = last == '\r';
        last = bytes.read();
        if (last == '\r' || (last == '\n' && !followsAReturn) || (last < 0 && line.size() > 0)) {
          return Encodings.decode(line.toByteArray(), 0, line.size());
        } else if (last >= 0 && last != '\n') {
          if (line.size() == Span.MAX_LENGTH) {
            throw Span.tooLong(number);
          }
          line.write(last);
        }
      }
      return null;
    }
  }
}
