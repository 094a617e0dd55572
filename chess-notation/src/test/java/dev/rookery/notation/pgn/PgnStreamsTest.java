package dev.rookery.notation.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Iterators;
import com.google.common.io.CountingInputStream;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
    assertEquals(10, Pgn.parsed(Pgn.read(tags + " *").get(0)).typedWarnings().size());
  }

  @Test
  void aReaderReadsOnceAndNotAfterItIsClosed() throws IOException {
    PgnReader reader = PgnReader.of("e4 * d4 *", Pgn.OPTIONS);
    Iterator<PgnEntry> entries = reader.stream().iterator();
    assertThrows(IllegalStateException.class, () -> reader.stream(PgnEntry::number));
    assertThrows(IllegalStateException.class, () -> reader.select(GameFilter.minPlies(1)));
    reader.close();
    assertThrows(IllegalStateException.class, entries::hasNext);
    assertThrows(IllegalStateException.class, reader::stream);
    PgnReader unused = PgnReader.of("e4 *", Pgn.OPTIONS);
    unused.close();
    assertThrows(IllegalStateException.class, () -> unused.stream(PgnEntry::number));
  }

  @Test
  void severalThreadsNumberLinesAsOneDoes() {
    String game = "[Event \"é\"]\n\n1. e4 {" + "x".repeat(2000) + "}\n3. e5 *\n\n";
    byte[] bytes =
        Bytes.concat(game.repeat(150).getBytes(ISO_8859_1), game.repeat(50).getBytes(UTF_8));
    List<PgnEntry> entries = Pgn.read(new ByteArrayInputStream(bytes), Pgn.OPTIONS.withThreads(2));
    assertEquals(Pgn.read(new ByteArrayInputStream(bytes), Pgn.OPTIONS), entries);
    assertEquals(996, entries.get(199).line());
    assertEquals(
        List.of(999L),
        Pgn.parsed(entries.get(199)).typedWarnings().stream().map(PgnWarning::line).toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 150})
  void whatAFunctionThrowsReachesTheCaller(int failing) throws IOException {
    String games = ("[Event \"a\"]\n1. e4 {" + "x".repeat(2000) + "} *\n").repeat(200);
    try (PgnReader reader = PgnReader.of(games, Pgn.OPTIONS.withThreads(2))) {
      assertThrows(
          ArithmeticException.class,
          reader.stream(entry -> 1 / (entry.number() - failing))::toList);
    }
  }

  @Test
  void aWriterLeavesOutWhatItIsTold() throws IOException {
    StringWriter text = new StringWriter();
    try (PgnWriter writer = PgnWriter.of(text)) {
      writer.write(Pgn.only("e4 {a} $1 *"), Set.of(PgnWriter.Annotation.COMMENTS));
    }
    assertEquals(Pgn.only("e4 $1 *"), Pgn.only(text.toString()));
  }
}
