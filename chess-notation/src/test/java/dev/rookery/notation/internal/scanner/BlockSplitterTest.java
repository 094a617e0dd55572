package dev.rookery.notation.internal.scanner;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.rules.RuleSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BlockSplitterTest {
  private static final String GAME = "[Event \"a\"]\n1. e4 {b} *\n\n";

  private static BlockSplitter splitter(InputStream in, int size, int commentBytes) {
    return new BlockSplitter(
        in,
        size,
        new Limits(
            PgnOptions.of(RuleSet.standard())
                .withLimit(PgnOptions.Limit.COMMENT_BYTES, commentBytes)));
  }

  /** Returns the texts between the cuts. */
  private static List<String> pieces(String text, int size, int commentBytes) throws IOException {
    BlockSplitter splitter =
        splitter(new ByteArrayInputStream(text.getBytes(UTF_8)), size, commentBytes);
    List<String> pieces = new ArrayList<>();
    while (splitter.hasNext()) {
      pieces.add(new String(splitter.joined(splitter.next()).readAllBytes(), UTF_8));
    }
    assertEquals(text, String.join("", pieces));
    return pieces;
  }

  @Property
  void cutsBetweenGames(@ForAll @IntRange(min = 100, max = 300) int size) throws IOException {
    for (String piece : pieces(GAME.repeat(50), size, 1000)) {
      assertEquals("", piece.replace(GAME, ""));
      assertTrue(piece.length() < 2 * size, piece);
    }
  }

  @Property
  void doesNotCutAtGamesThatACommentQuotes(@ForAll @IntRange(min = 100, max = 300) int size)
      throws IOException {
    String quoting = "[Event \"q\"]\n1. e4 {\n" + GAME.replace("{b}", "").repeat(40) + "} *\n\n";
    List<String> pieces = pieces(GAME + quoting + GAME.repeat(50), size, quoting.length());
    assertTrue(pieces.size() > 1);
    assertTrue(pieces.stream().anyMatch(piece -> piece.contains(quoting)), pieces::toString);
  }

  @Test
  void cutsAgainOnceACommentIsOverItsLimit() throws IOException {
    assertTrue(pieces("1. e4 {\n" + GAME.replace("{b}", "").repeat(50), 100, 250).size() > 5);
  }

  @Test
  void aFailureComesAfterTheBytesThatWereRead() throws IOException {
    InputStream closed = InputStream.nullInputStream();
    closed.close();
    BlockSplitter splitter =
        splitter(
            new SequenceInputStream(
                new ByteArrayInputStream("1. e4 e5 é".getBytes(ISO_8859_1)), closed),
            4,
            1000);
    InputStream joined = splitter.joined(splitter.next());
    assertEquals("1. e4 e5 ", new String(joined.readNBytes(9), UTF_8));
    assertEquals('é', joined.read());
    assertThrows(IOException.class, joined::read);
  }
}
