package dev.rookery.core;

import static com.google.common.base.Preconditions.checkState;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;

/** Writes boards and positions as X-FEN. The notation module has the parser. */
final class FenText {
  /** The parts that have their own place in a FEN, and are not written as {@code name=value}. */
  private static final ImmutableSet<Part<?>> WRITTEN_IN_PLACE =
      ImmutableSet.of(
          Part.POCKETS, Part.PROMOTED, Part.PROMOTED_FROM, Part.GATES, Part.CHECKS_LEFT);

  private FenText() {}

  static String placement(Position position) {
    StringBuilder text = new StringBuilder();
    for (int rank = position.size().ranks() - 1; rank >= 0; rank--) {
      int gap = 0;
      for (int file = 0; file < position.size().files(); file++) {
        Square square = Square.of(file, rank);
        if (position.board().occupied().contains(square)) {
          text.append(gap > 0 ? gap : "").append(occupant(position, square));
          gap = 0;
        } else {
          gap++;
        }
      }
      text.append(gap > 0 ? gap : "").append(rank > 0 ? "/" : "");
    }
    return text.toString();
  }

  private static String occupant(Position position, Square square) {
    Piece piece = position.board().pieceAt(square).orElse(null);
    Piece original = position.get(Part.PROMOTED_FROM).pieceAt(square).orElse(null);
    if (piece == null) {
      return "*";
    } else if (original != null) {
      return "+" + Piece.of(piece.color(), original.type()).letter();
    }
    return piece.letter() + (position.get(Part.PROMOTED).contains(square) ? "~" : "");
  }

  static String of(Position position, Iterable<? extends Part<?>> shown) {
    Set<Part<?>> parts = new LinkedHashSet<>();
    shown.forEach(parts::add);
    parts.addAll(position.parts().keySet());
    String rights =
        castlingRights(position, WHITE) + Ascii.toLowerCase(castlingRights(position, BLACK));
    StringJoiner fields = new StringJoiner(" ");
    String pockets = parts.contains(Part.POCKETS) ? "[" + position.get(Part.POCKETS) + "]" : "";
    fields.add(placement(position) + pockets);
    fields.add(position.turn() == WHITE ? "w" : "b");
    fields.add(rights.isEmpty() ? "-" : rights);
    fields.add(enPassant(position));
    if (parts.contains(Part.CHECKS_LEFT)) {
      fields.add(position.get(Part.CHECKS_LEFT).toString());
    }
    fields.add(Integer.toString(position.halfmoveClock()));
    fields.add(Integer.toString(position.fullmoveNumber()));
    for (Part<?> part : Sets.difference(position.parts().keySet(), WRITTEN_IN_PLACE)) {
      fields.add(field(position, part));
    }
    return fields.toString();
  }

  static <T> String field(Position position, Part<T> part) {
    String text = part.format(position.get(part));
    checkState(
        CharMatcher.whitespace().or(CharMatcher.javaIsoControl()).matchesNoneOf(text),
        "the part %s is written with a space, which would split its field of the FEN",
        part);
    return part.name() + "=" + text;
  }

  /** The victim's square is appended if its double step was not straight. */
  private static String enPassant(Position position) {
    DoubleStep step = position.capturableStep();
    return step == null ? "-" : step.passed() + Objects.toString(step.slantedVictim(), "");
  }

  /**
   * Writes one side's castling field. The outermost rook on a wing is K or Q, as is any other
   * partner in the corner of a wing that has no rook. Other partners are written as their files.
   * The files of the gates follow, except those that a right implies: its rook's, and for K or Q
   * the king's.
   */
  private static String castlingRights(Position position, Color side) {
    SquareSet home = position.size().rank(1, side);
    int rooks = files(position.board().squares(Piece.of(side, ROOK)), home);
    int king = files(position.board().squares(Piece.of(side, KING)), home);
    int corners = files(position.board().squares(side), home) & (1 | 1 << (home.size() - 1));
    StringBuilder rights = new StringBuilder();
    int gates = files(position.get(Part.GATES), home);
    for (int file = home.size() - 1; file >= 0; file--) {
      int rook = 1 << file;
      if ((files(position.castlingRooks(), home) & rook) != 0) {
        int wing = rook > king ? -Integer.highestOneBit(king) : Integer.lowestOneBit(king) - 1;
        int partners = (rooks & wing) != 0 ? rooks : corners;
        boolean kingside = king != 0 && rook > king && rook == Integer.highestOneBit(partners);
        boolean queenside = rook < king && rook == Integer.lowestOneBit(partners);
        rights.append(kingside ? "K" : queenside ? "Q" : fileName(file, home));
        gates &= ~rook & ~((kingside || queenside) ? king : 0);
      }
    }
    for (int file = 0; file < home.size(); file++) {
      rights.append((gates & (1 << file)) != 0 ? fileName(file, home) : "");
    }
    return rights.toString();
  }

  /** A K alone means the king's side, so the k-file is written with its rank. */
  private static String fileName(int file, SquareSet rank) {
    String name = Square.of(file, rank.first().rank()).name();
    return name.startsWith("K") ? name : name.substring(0, 1);
  }

  /** Returns one bit for the file of each of the squares that is on a rank. */
  private static int files(SquareSet squares, SquareSet rank) {
    int files = 0;
    for (Square square : squares.intersection(rank)) {
      files |= 1 << square.file();
    }
    return files;
  }
}
