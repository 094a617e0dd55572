package dev.rookery.core;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import org.jspecify.annotations.Nullable;

/** Computes {@link Position#key}, as specified in its Javadoc. The result must never change. */
final class PositionKey {
  private PositionKey() {}

  static long of(Position position, long castlingRooks, @Nullable StoredParts parts) {

    Board board = position.board();
    long key = mix(0, board.bits(WHITE));
    key = mix(key, board.bits(BLACK));
    key = mix(key, board.bits());
    key = mix(key, board.pawnBits());
    key = mix(key, board.knightBits());
    key = mix(key, board.bishopBits());
    key = mix(key, board.rookBits());
    key = mix(key, board.queenBits());
    key = mix(key, board.kingBits());
    key = mix(key, castlingRooks);
    int turn = position.turn() == WHITE ? 0 : 1;
    DoubleStep step = position.capturableStep();
    int enPassant =
        step == null ? 0 : 256 * number(step.passed()) + 65536 * number(step.slantedVictim());
    key = mix(key, turn + enPassant);
    for (AddedPieces added = board.added(); added != null; added = added.rest()) {
      key = mix(mix(key, added.type().letter()), added.squares());
    }
    for (StoredParts part = parts; part != null; part = part.rest()) {
      String field = FenText.field(position, part.part()) + " ";
      for (int i = 0; i < field.length(); i++) {
        key = mix(key, field.charAt(i));
      }
    }
    return key;
  }

  private static int number(@Nullable Square square) {
    return square == null ? 0 : square.index() + 1;
  }

  /** One step of the SplitMix64 generator, from the sum of the key and the word. */
  private static long mix(long key, long word) {
    long bits = key + word + 0x9E3779B97F4A7C15L;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}
