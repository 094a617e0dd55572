package dev.rookery.notation.internal.scanner;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ByteWindowTest {
  private static ByteWindow window(String text, Charset charset) {
    byte[] bytes = text.getBytes(charset);
    return new ByteWindow(bytes, 0, bytes.length);
  }

  @Test
  void placesMayBeAskedInAnyOrder() {
    ByteWindow in = window("ab\r\né\rc\n\nd", UTF_8);
    assertEquals(
        List.of(
            new TextPosition(5, 1),
            new TextPosition(1, 2),
            new TextPosition(2, 1),
            new TextPosition(2, 2),
            new TextPosition(3, 2),
            new TextPosition(2, 1)),
        IntStream.of(10, 1, 3, 6, 8, 4).mapToObj(in::placeOf).toList());
  }

  @Test
  void aColumnCountsBytesThatAreNotUtf8() {
    assertEquals(new TextPosition(2, 4), window("a\néèb", ISO_8859_1).placeOf(5));
  }

  @Test
  void releasingKeepsACharacterOrALineEndWhole() {
    String text = "a\r\n🨀\nb";
    assertEquals(
        List.of(0, 1, 1, 3, 3, 3, 3, 7, 8),
        IntStream.range(0, 9).mapToObj(index -> window(text, UTF_8).release(index)).toList());
  }

  @Test
  void releasingMakesProgressThroughBytesThatStartNoCharacter() {
    assertEquals(5, window("\u0080".repeat(10), ISO_8859_1).release(8));
  }

  @Test
  void textIsReadOnDemand() {
    ByteWindow in =
        new ByteWindow(
            new SequenceInputStream(
                new ByteArrayInputStream("abc".getBytes(UTF_8)),
                new ByteArrayInputStream("de".getBytes(UTF_8))));
    assertEquals(List.of("cd", "de"), List.of(in.text(2, 2), in.text(3, 9)));
  }
}
