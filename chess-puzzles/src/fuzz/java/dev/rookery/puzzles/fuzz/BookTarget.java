package dev.rookery.puzzles.fuzz;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.core.Game;
import dev.rookery.core.Square;
import dev.rookery.notation.book.PolyglotBook;
import dev.rookery.notation.book.PolyglotKey;
import dev.rookery.rules.RuleSet;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Opens bytes as a book, which must be refused or give only legal moves. */
final class BookTarget {
  private static final Game START = Game.of(RuleSet.standard());

  private BookTarget() {}

  static Target of() {
    ByteBuffer seed = ByteBuffer.allocate(32);
    seed.putLong(PolyglotKey.of(START))
        .putShort((short) (Square.E2.index() << 6 | Square.E4.index()))
        .putShort((short) 3)
        .putInt(0);
    seed.put(Arrays.copyOf(seed.array(), 16));
    return new Target(BookTarget::lookUp, List.of(seed.array()));
  }

  private static void lookUp(byte[] input) throws IOException {
    Path file = Files.write(Path.of("book.bin"), input);
    PolyglotBook opened;
    try {
      opened = PolyglotBook.of(file);
    } catch (IOException noBook) {
      return;
    }
    try (PolyglotBook book = opened) {
      assertTrue(START.legalMoves().containsAll(book.moves(START).keySet()));
    }
  }
}
