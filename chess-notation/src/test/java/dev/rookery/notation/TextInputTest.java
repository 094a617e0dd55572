package dev.rookery.notation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Streams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextInputTest {
  private static final String TEXT = "Café ♖ \uFFFD 🐀\n".repeat(3000);

  private static String read(byte[] bytes) throws IOException {
    return TextInput.read(new ByteArrayInputStream(bytes), UTF_8);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "GB18030"})
  void readsTheNamedCharsetWithOrWithoutAMark(Charset charset, @TempDir Path folder)
      throws IOException {
    for (String mark : List.of("", "\uFEFF")) {
      Path file = Files.writeString(folder.resolve("board"), mark + TEXT, charset);
      assertEquals(TEXT, TextInput.read(file, charset));
    }
  }

  @Test
  void invalidBytesAreAnErrorWithAPlace() throws IOException {
    byte[] bytes = "board\nby Hübner".getBytes("windows-1252");
    assertEquals(
        "line 2, column 5: expected text in UTF-8, found bytes that are not valid in that encoding",
        assertThrows(InvalidBytesException.class, () -> read(bytes)).getMessage());
    InputStream undefined = new ByteArrayInputStream(new byte[] {'a', (byte) 0x81});
    Charset windows = Charset.forName("windows-1252");
    assertEquals(
        2,
        assertThrows(InvalidBytesException.class, () -> TextInput.read(undefined, windows))
            .column());
  }

  @Test
  void refusesBinaryAndOversizeInput() throws IOException {
    assertEquals(
        "binary data", assertThrows(NotationException.class, () -> read(new byte[8])).found());
    assertEquals(1 << 20, read(" ".repeat(1 << 20).getBytes(UTF_8)).length());
    byte[] tooMuch = ("\r\n" + " ".repeat((1 << 20) + 1)).getBytes(UTF_8);
    assertEquals(
        "at most 1 MiB of text",
        assertThrows(NotationException.class, () -> read(tooMuch)).expected());
    assertEquals(2, assertThrows(NotationException.class, () -> lines(tooMuch, UTF_8)).line());
  }

  @Test
  void splitsAtAnyLineEnd() {
    assertEquals(
        List.of("a", "", "b", "", "c", "é"),
        lines("\uFEFFa\r\n\r\nb\r\rc\né".getBytes(UTF_16BE), UTF_16BE));
    assertEquals(List.of("a"), lines("a\n".getBytes(UTF_8), UTF_8));
  }

  @Test
  void invalidBytesSpoilOnlyTheirOwnLine() {
    assertEquals(List.of("a", "b\uFFFD (2:2)", "c"), lines("a\nbé\nc".getBytes(ISO_8859_1), UTF_8));
  }

  private static List<String> lines(byte[] bytes, Charset charset) {
    return Streams.stream(TextInput.lines(new ByteArrayInputStream(bytes), charset))
        .map(
            line ->
                line.text()
                    + line.error().map(e -> " (" + e.line() + ":" + e.column() + ")").orElse(""))
        .toList();
  }
}
