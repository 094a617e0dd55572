package dev.rookery.core;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import org.jspecify.annotations.Nullable;

/** Computes {@link Position#key}, as specified in its Javadoc. The result must never change. */
final class PositionKey {
  private static final String SIZE = "board-size";
  private static final PieceType[] TYPES = PieceType.STANDARD.toArray(new PieceType[0]);

  private PositionKey() {}

  static long of(Position position, @Nullable StoredParts parts) {
    Board board = position.board();
    long key = mix(mixPieces(0, board), position.castlingRooks().lowBits());
    int turn = position.turn() == WHITE ? 0 : 1;
    DoubleStep step = position.capturableStep();
    int enPassant =
        step == null ? 0 : 256 * number(step.passed()) + 65536 * number(step.slantedVictim());
    key = mixAddedPieces(mix(key, turn + enPassant), board);
    StoredParts part = parts;
    for (; part != null && part.part().name().compareTo(SIZE) < 0; part = part.rest()) {
      key = mixField(key, FenText.field(position, part.part()));
    }
    key = board.size().equals(BoardSize.STANDARD) ? key : mixField(key, SIZE + "=" + board.size());
    for (; part != null; part = part.rest()) {
      key = mixField(key, FenText.field(position, part.part()));
    }
    if (board.size().isLarge()) {
      key = mix(mixPieces(key, board.outer()), position.castlingRooks().highBits());
      key = mixAddedPieces(key, board.outer());
    }
    return key;
  }

  private static long mixPieces(long start, Board board) {
    long key = mix(mix(start, board.lowBits(WHITE)), board.lowBits(BLACK));
    key = mix(key, board.occupied().lowBits());
    for (PieceType type : TYPES) {
      key = mix(key, board.lowBits(type));
    }
    return key;
  }

  private static long mixAddedPieces(long start, Board board) {
    long key = start;
    for (AddedPieces added = board.added(); added != null; added = added.rest()) {
      key = mix(mix(key, added.type().letter()), added.squares());
    }
    return key;
  }

  private static long mixField(long start, String field) {
    long key = start;
    for (int i = 0; i < field.length(); i++) {
      key = mix(key, field.charAt(i));
    }
    return mix(key, ' ');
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
