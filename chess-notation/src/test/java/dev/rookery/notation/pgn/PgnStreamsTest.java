package dev.rookery.notation.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterators;
import com.google.common.io.CountingInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PgnStreamsTest {
  private final List<String> closed = new ArrayList<>();

  @Test
  void closingClosesWhatWasWrapped() throws IOException {
    StringReader in =
        new StringReader("e4 *") {
          @Override
          public void close() {
            closed.add("reader");
          }
        };
    StringWriter out =
        new StringWriter() {
          @Override
          public void close() {
            closed.add("writer");
          }
        };
    PgnReader.of(in, Pgn.OPTIONS).close();
    PgnWriter.of(out).close();
    assertEquals(List.of("reader", "writer"), closed);
  }

  @Test
  void aReaderIsAnIterator() throws IOException {
    try (PgnReader reader = PgnReader.of("e4 *", Pgn.OPTIONS)) {
      assertTrue(reader.hasNext());
      assertEquals(1, reader.next().number());
      assertThrows(NoSuchElementException.class, reader::next);
    }
  }

  @Test
  void aCharacterThatStraddlesTwoReadsStaysWhole() throws IOException {
    String comment = "🨀".repeat(5000);
    try (PgnReader reader = PgnReader.of("{" + comment + "} e4 *", Pgn.OPTIONS)) {
      assertEquals(List.of(comment), Pgn.parsed(reader.next()).game().mainLine().comments());
    }
  }

  @Test
  void whatAFunctionThrowsReachesTheCaller() throws IOException {
    try (PgnReader reader = PgnReader.of("e4 *", Pgn.OPTIONS.withThreads(2))) {
      Stream<Long> failing = reader.stream(entry -> Math.addExact(entry.number(), Long.MAX_VALUE));
      assertThrows(ArithmeticException.class, failing::toList);
    }
  }

  @Test
  void threadsReadOnlyALittleAhead() throws IOException {
    byte[] games = ("e4 {" + "x".repeat(9000) + "} *\n").repeat(400).getBytes(UTF_8);
    CountingInputStream in = new CountingInputStream(new ByteArrayInputStream(games));
    try (PgnReader reader = PgnReader.of(in, Pgn.OPTIONS.withThreads(2))) {
      assertEquals(101, Iterators.get(reader, 100).number());
      assertTrue(in.getCount() < 2_500_000, "read " + in.getCount());
    }
  }

  @Test
  void oneGameGetsOnlyTenWarnings() {
    String tags = IntStream.range(0, 20).mapToObj(i -> "[A \"" + i + "\"]").collect(joining());
    assertEquals(10, Pgn.parsed(Pgn.read(tags + " *").get(0)).warnings().size());
  }
}
