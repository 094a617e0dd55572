package dev.rookery.core;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * The squares of a board's added pieces, as a persistent list with one bitboard for each type. Null
 * is the empty list, so standard chess pays one null check. The list is sorted and has no empty
 * bitboard, so equal boards have equal lists.
 */
record AddedPieces(PieceType type, long squares, @Nullable AddedPieces rest) {
  private static final Comparator<PieceType> ORDER =
      Comparator.comparing(PieceType::letter).thenComparing(PieceType::name);

  @SuppressWarnings("ReferenceEquality") // Equal types are nearly always the same object.
  static long squaresOf(@Nullable AddedPieces list, PieceType type) {
    for (AddedPieces entry = list;
        entry != null && entry.type.letter() <= type.letter();
        entry = entry.rest) {
      if (entry.type == type || (entry.type.letter() == type.letter() && entry.type.equals(type))) {
        return entry.squares;
      }
    }
    return 0;
  }

  static PieceType typeAt(@Nullable AddedPieces list, long square) {
    AddedPieces entry = requireNonNull(list);
    return (entry.squares & square) != 0 ? entry.type : typeAt(entry.rest, square);
  }

  static AddedPieces with(@Nullable AddedPieces list, PieceType type, long square) {
    if (list == null || ORDER.compare(type, list.type) < 0) {
      return new AddedPieces(type, square, list);
    }
    return type.equals(list.type)
        ? new AddedPieces(type, list.squares | square, list.rest)
        : new AddedPieces(list.type, list.squares, with(list.rest, type, square));
  }

  static @Nullable AddedPieces without(@Nullable AddedPieces list, long squares) {
    return list == null
        ? null
        : list.changedTo(list.squares & ~squares, without(list.rest, squares));
  }

  static @Nullable AddedPieces move(@Nullable AddedPieces list, int from, int to) {
    return list == null
        ? null
        : list.changedTo(Board.moved(list.squares, from, to), move(list.rest, from, to));
  }

  @SuppressWarnings("ReferenceEquality") // An untouched tail is shared, not copied.
  private @Nullable AddedPieces changedTo(long newSquares, @Nullable AddedPieces newRest) {
    if (newSquares == squares && newRest == rest) {
      return this;
    }
    return newSquares == 0 ? newRest : new AddedPieces(type, newSquares, newRest);
  }
}
