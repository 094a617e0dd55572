package dev.rookery.notation.internal.scanner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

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
}
