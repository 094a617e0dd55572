package dev.rookery.notation.internal.board;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.ROOK;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Part;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.internal.text.Span;
import java.util.Comparator;
import java.util.Optional;

/**
 * The third field of a FEN, as {@code KQkq}, X-FEN or Shredder-FEN. Under rules with {@linkplain
 * Part#GATES gates}, a file names a gate, and in Chess960 a king and a rook that are both on gates
 * may castle.
 */
public record CastlingField(Board board, Pockets pockets, FenDialect dialect) {
  public void read(Span field, Position.Builder position) {
    SquareSet rooks = SquareSet.of();
    SquareSet gates = SquareSet.of();
    for (Span right : field.characters()) {
      char letter = Ascii.toLowerCase(right.text().charAt(0));
      Color side = Ascii.isUpperCase(right.text().charAt(0)) ? WHITE : BLACK;
      SquareSet rank = dialect.size().rank(1, side);
      if (hasGates(side) && letter >= 'a' && letter < 'a' + rank.size()) {
        gates = gates.with(Square.of(letter - 'a', rank.first().rank()));
        continue;
      }
      Square rook = rook(right);
      if (rooks.contains(rook)) {
        throw right.expected("each castling right once");
      }
      rooks = rooks.with(rook);
      gates =
          hasGates(side)
              ? gates.with(rook).union(kings(rank.intersection(board.squares(side))))
              : gates;
    }
    for (Color side : Color.values()) {
      SquareSet own = gates.intersection(board.squares(side));
      rooks =
          kings(own).isEmpty()
                  || !dialect.hasCastling()
                  || !requireNonNull(dialect.rules()).isChess960()
              ? rooks
              : rooks.union(partners(own));
    }
    position.castlingRooks(rooks).set(Part.GATES, gates);
  }

  /** Gates matter only while a side has a piece in hand, or can capture one into its hand. */
  private boolean hasGates(Color side) {
    return dialect.parts().contains(Part.GATES)
        && (dialect.parts().contains(Part.PROMOTED)
            || pockets.pieces().stream().anyMatch(piece -> piece.color() == side));
  }

  private SquareSet kings(SquareSet squares) {
    Rules rules = dialect.rules();
    return squares.intersection(board.squares(rules == null ? KING : rules.castlingKing()));
  }

  private Square rook(Span right) {
    char letter = Ascii.toLowerCase(right.text().charAt(0));
    if ("kqabcdefgh".indexOf(letter) < 0) {
      throw right.expected("castling rights such as KQkq or HAha, or '-'");
    }
    Color side = Ascii.isUpperCase(right.text().charAt(0)) ? WHITE : BLACK;
    SquareSet rank = dialect.size().rank(1, side);
    SquareSet home = rank.intersection(board.squares(side));
    Optional<Square> rook =
        letter == 'k' || letter == 'q'
            ? outermost(home, letter == 'k')
            : partners(home).stream().filter(square -> square.file() == letter - 'a').findFirst();
    return rook.orElseThrow(
        () ->
            right.expected(
                "a castling right that has its king and rook on rank "
                    + (rank.first().rank() + 1)));
  }

  /**
   * Rooks count under any rules, so that it is for validation to say that these have no castling.
   */
  private SquareSet partners(SquareSet home) {
    Rules rules = dialect.rules();
    return home.intersection(
        rules == null || rules.castlingPartners().isEmpty()
            ? board.squares(ROOK)
            : board.squares(rules.castlingPartners()));
  }

  /** In Chess960 a rook comes before any other partner, as it does when a FEN is written. */
  private Optional<Square> outermost(SquareSet home, boolean kingside) {
    Rules rules = dialect.rules();
    SquareSet kings = kings(home);
    Comparator<Square> outwards = kingside ? Comparator.naturalOrder() : Comparator.reverseOrder();
    boolean rooksFirst = rules != null && rules.isChess960();
    return partners(home).stream()
        .filter(partner -> kings.stream().anyMatch(king -> outwards.compare(partner, king) > 0))
        .max(
            Comparator.comparing(
                    (Square partner) -> rooksFirst && board.squares(ROOK).contains(partner))
                .thenComparing(outwards));
  }
}
