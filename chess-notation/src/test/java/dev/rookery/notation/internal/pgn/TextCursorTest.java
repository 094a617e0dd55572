package dev.rookery.notation.internal.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.rookery.notation.internal.text.Decoding;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextCursorTest {
  /** Delivers one byte at a time, so that every character straddles two reads. */
  private static TextCursor cursor(byte[] bytes) {
    InputStream slow =
        new ByteArrayInputStream(bytes) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            return super.read(into, offset, 1);
          }
        };
    return new TextCursor(new ByteWindow(slow), 100_000);
  }

  @Test
  void countsBytesLinesAndCharacters() {
    String text = "a\r\nb\rc\né€\uD83C\uDC00";
    TextCursor cursor = cursor(text.getBytes(UTF_8));
    assertEquals(text, cursor.take(text.length()));
    assertEquals(List.of(16L, new Place(4, 4)), List.of(cursor.offset, cursor.place()));
    assertNull(cursor.firstInvalid);
    assertEquals(TextCursor.END, cursor.peek(0));
  }

  @Test
  void notesTheFirstZeroAndTheFirstInvalidByte() {
    TextCursor cursor = cursor("a\0é\0\né".getBytes(ISO_8859_1));
    assertEquals("a\0\uFFFD\0\n\uFFFD", Decoding.withReplacements(cursor.take(6)));
    assertEquals(
        List.of(new Place(1, 2), new Place(1, 3), 6L),
        List.of(cursor.firstZero, cursor.firstInvalid, cursor.offset));
  }

  @Test
  void returnsToTheStartOfTheGame() {
    String text = "é1234\n".repeat(5000);
    TextCursor cursor = cursor(("x" + text).getBytes(UTF_8));
    cursor.take(1);
    cursor.startGame();
    cursor.take(text.length());
    cursor.moveTo(cursor.gameOffset, cursor.gameStart);
    assertEquals(text, cursor.take(text.length()));
  }
}
