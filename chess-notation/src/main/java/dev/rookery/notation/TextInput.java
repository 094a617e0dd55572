package dev.rookery.notation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.AbstractIterator;
import com.google.common.io.ByteStreams;
import com.google.common.io.CharStreams;
import dev.rookery.notation.internal.text.Decoding;
import dev.rookery.notation.internal.text.Span;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns a saved file into text for the parsers. The text is UTF-8 unless you name another charset,
 * and a leading byte order mark is skipped.
 */
public final class TextInput {
  /**
   * One line of a stream, without its line terminator.
   *
   * @param number the number of the line, counted from 1
   * @param error present if the line has invalid bytes, which the text then shows as U+FFFD
   */
  public record Line(int number, String text, Optional<InvalidBytesException> error) {}

  private TextInput() {}

  /** Returns the text of a UTF-8 file, as {@link #read(InputStream, Charset)} does. */
  public static String read(Path file) throws IOException {
    return read(file, UTF_8);
  }

  /** Returns the text of a file, as {@link #read(InputStream, Charset)} does. */
  public static String read(Path file, Charset charset) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, charset);
    }
  }

  /**
   * Returns the rest of a stream as text, and leaves the stream open.
   *
   * @throws InvalidBytesException at the first bytes that are not valid in the charset
   * @throws NotationException if the stream is over 1 MiB, or binary
   */
  public static String read(InputStream in, Charset charset) throws IOException {
    byte[] bytes = ByteStreams.toByteArray(ByteStreams.limit(in, Span.MAX_LENGTH + 1));
    if (bytes.length > Span.MAX_LENGTH) {
      throw Span.tooLong(1);
    }
    String text =
        withoutMark(
            CharStreams.toString(Decoding.reader(new ByteArrayInputStream(bytes), charset)));
    int invalid = Decoding.firstInvalid(text);
    int zero = text.indexOf('\0');
    if (zero >= 0) {
      throw new Span(text, zero, zero).expected("text in " + charset, "binary data");
    } else if (invalid >= 0) {
      NotationException place = new Span(text, invalid, invalid).expected("text");
      throw new InvalidBytesException(place.line(), place.column(), charset);
    }
    return text;
  }

  private static String withoutMark(String text) {
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /**
   * Returns the lines of a stream of any length, each as soon as it arrives. The stream is left
   * open. The iterator throws {@link UncheckedIOException} if the stream fails, and {@link
   * NotationException} at a line that is over 1 MiB.
   */
  public static Iterator<Line> lines(InputStream in, Charset charset) {
    return new Lines(new BufferedReader(Decoding.reader(in, charset)), charset);
  }

  /** {@link BufferedReader#readLine} has no limit on the length of a line. */
  private static final class Lines extends AbstractIterator<Line> {
    private final Reader in;
    private final Charset charset;
    private int last;
    private int number;

    Lines(Reader in, Charset charset) {
      this.in = in;
      this.charset = charset;
    }

    @Override
    protected @Nullable Line computeNext() {
      StringBuilder line = new StringBuilder();
      number++;
      while (last >= 0) {
        boolean followsAReturn = last == '\r';
        last = read();
        if (last == '\r' || (last == '\n' && !followsAReturn) || (last < 0 && line.length() > 0)) {
          return checked(number == 1 ? withoutMark(line.toString()) : line.toString());
        } else if (last >= 0 && last != '\n') {
          if (line.length() == Span.MAX_LENGTH) {
            throw Span.tooLong(number);
          }
          line.append((char) last);
        }
      }
      return endOfData();
    }

    private int read() {
      try {
        return in.read();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private Line checked(String text) {
      int invalid = Decoding.firstInvalid(text);
      if (invalid < 0) {
        return new Line(number, text, Optional.empty());
      }
      int column = text.codePointCount(0, invalid) + 1;
      return new Line(
          number,
          Decoding.withReplacements(text),
          Optional.of(new InvalidBytesException(number, column, charset)));
    }
  }
}
