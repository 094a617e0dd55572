package dev.rookery.notation;

import dev.rookery.notation.internal.text.Encodings;
import dev.rookery.notation.internal.text.Span;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Turns a saved file into text for the parsers, however it was encoded.
 *
 * <p>A byte order mark decides first. Without one the bytes are UTF-8, or UTF-16 if they begin like
 * it, and those that are not valid UTF-8 are Windows-1252.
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
   * Hands each line of a stream of any length to {@code action} as it arrives, without its line
   * end, and leaves the stream open.
   *
   * @throws NotationException at a line that is over 1 MiB
   */
  public static void forEachLine(InputStream in, Consumer<String> action) throws IOException {
    InputStream bytes = new BufferedInputStream(Encodings.narrow(in));
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    int number = 1;
    for (int previous = 0, next = bytes.read(); next >= 0; previous = next, next = bytes.read()) {
      if (next != '\n' && next != '\r') {
        if (line.size() == Span.MAX_LENGTH) {
          throw Span.tooLong(number);
        }
        line.write(next);
      } else if (next == '\r' || previous != '\r') {
        action.accept(drain(line));
        number++;
      }
    }
    if (line.size() > 0) {
      action.accept(drain(line));
    }
  }

  private static String drain(ByteArrayOutputStream line) {
    String text = Encodings.decode(line.toByteArray(), 0, line.size());
    line.reset();
    return text;
  }
}
