package dev.rookery.notation.internal.scanner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class ByteSearchTest {
  @Test
  void countingEightAtATimeStopsAtTheFirstByteThatEndsAWord() {
    for (int value = 0; value < 256; value++) {
      boolean goesOn = value > ' ';
      for (int at = 0; at < Long.BYTES; at++) {
        byte[] bytes = " Nbd2xZ09".getBytes(UTF_8);
        bytes[1 + at] = (byte) value;
        assertEquals(
            goesOn ? Long.BYTES : at, ByteSearch.wordLength(bytes, 1), value + " at " + at);
      }
    }
  }

  @Test
  void searchingEightAtATimeFindsWhatOneAtATimeDoes() {
    for (int value = 0; value < 256; value++) {
      boolean isControl = value <= '\r';
      boolean isBrace = value == '{' || value == '}';
      for (int at = 1; at < 20; at++) {
        byte[] bytes = ("{" + "x".repeat(19)).getBytes(UTF_8);
        bytes[at] = (byte) value;
        assertEquals(
            isControl || isBrace ? at : 20, ByteSearch.eitherOrControl(bytes, 1, 20, '{', '}'));
        assertEquals(isControl || value > 127 ? at : 20, ByteSearch.unusual(bytes, 1, 20));
        assertEquals(isBrace ? at : 0, ByteSearch.lastBrace(bytes, 20));
      }
    }
  }

  @Test
  void aPackedWordHasItsFirstByteLowest() {
    byte[] bytes = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    assertEquals(
        List.of(0x0201L, 0x0908L),
        List.of(ByteSearch.pack(bytes, 0, 2), ByteSearch.pack(bytes, 7, 9)));
  }
}
