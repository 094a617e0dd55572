package dev.rookery.notation;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextInputTest {
  private static final String TEXT = "Café ♖ 🨀\n".repeat(3000);

  private static String read(byte[] bytes) throws IOException {
    return TextInput.read(new ByteArrayInputStream(bytes));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void aByteOrderMarkDecides(String charset, @TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("board"), "\uFEFF" + TEXT, Charset.forName(charset));
    assertEquals(TEXT, TextInput.read(file));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void commonEncodingsNeedNoMark(String charset) throws IOException {
    assertEquals(TEXT, read(TEXT.getBytes(charset)));
  }

  @Test
  void bytesThatAreNotUtf8AreWindows1252() throws IOException {
    assertEquals(
        "é’ é·",
        read(
            Bytes.concat(
                "é’ ".getBytes("windows-1252"), "é".getBytes(UTF_8), new byte[] {(byte) 0xb7})));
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
    assertEquals(2, assertThrows(NotationException.class, () -> lines(tooMuch)).line());
  }

  @Test
  void splitsAtAnyLineEnd() throws IOException {
    assertEquals(
        List.of("a", "", "b", "", "c", "é"), lines("a\r\n\r\nb\r\rc\né".getBytes(UTF_16BE)));
    assertEquals(List.of("a"), lines("a\n".getBytes(UTF_8)));
  }

  private static List<String> lines(byte[] bytes) throws IOException {
    List<String> lines = new ArrayList<>();
    TextInput.forEachLine(new ByteArrayInputStream(bytes), lines::add);
    return lines;
  }

  @Test
  void linesCanBeReadLazily() throws IOException {
    InputStream in = new ByteArrayInputStream("a\r\n\nb".getBytes(UTF_8));
    assertEquals(List.of("a", "", "b"), ImmutableList.copyOf(TextInput.lines(in)));
  }
}
