package dev.rookery.notation.internal.board;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.ROOK;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.reverseOrder;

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
import java.util.regex.Pattern;

/**
 * The third field of a FEN, as {@code KQkq}, X-FEN or Shredder-FEN. Under rules with {@linkplain
 * Part#GATES gates}, a file names a gate, and in Chess960 a king and a rook that are both on gates
 * may castle.
 */
public record CastlingField(Board board, Pockets pockets, FenDialect dialect) {
  /** A K alone is the king's side, so the k-file is written with its rank. */
  private static final Pattern RIGHT = Pattern.compile("(?s)[Kk]\\d++|.");

  public void read(Span field, Position.Builder position) {
    SquareSet rooks = SquareSet.of();
    SquareSet gates = SquareSet.of();
    for (Span right : field.findAll(RIGHT)) {
      char letter = Ascii.toLowerCase(right.text().charAt(0));
      Color side = Ascii.isUpperCase(right.text().charAt(0)) ? WHITE : BLACK;
      SquareSet rank = dialect.size().rank(1, side);
      boolean isWing = right.length() == 1 && (letter == 'k' || letter == 'q');
      boolean isFile = !isWing && letter >= 'a' && letter < 'a' + Math.max(8, rank.size());
      if (isFile && hasGates(side) && letter < 'a' + rank.size()) {
        gates = gates.with(Square.of(letter - 'a', rank.first().rank()));
        continue;
      } else if (!isWing && !isFile) {
        throw right.expected("castling rights such as KQkq or HAha, or '-'");
      }
      SquareSet home = rank.intersection(board.squares(side));
      Square rook = (isWing ? outermostRook(letter, home) : rookOnFile(letter, home)).orElse(null);
      if (rook == null) {
        int number = rank.first().rank() + 1;
        throw right.expected("a castling right that has its king and rook on rank " + number);
      } else if (rooks.contains(rook)) {
        throw right.expected("each castling right once");
      }
      rooks = rooks.with(rook);
      gates = hasGates(side) ? gates.with(rook).union(kings(home)) : gates;
    }
    for (Color side : Color.values()) {
      SquareSet own = gates.intersection(board.squares(side));
      if (!kings(own).isEmpty() && dialect.hasCastling() && isChess960()) {
        rooks = rooks.union(partners(own));
      }
    }
    position.castlingRooks(rooks).set(Part.GATES, gates);
  }

  private boolean isChess960() {
    return dialect.rules() != null && dialect.rules().isChess960();
  }

  /** Gates matter only while a side has a piece in hand, or can capture one into its hand. */
  private boolean hasGates(Color side) {
    return dialect.has(Part.GATES)
        && (dialect.has(Part.PROMOTED)
            || pockets.pieces().stream().anyMatch(piece -> piece.color() == side));
  }

  private SquareSet kings(SquareSet squares) {
    Rules rules = dialect.rules();
    return squares.intersection(board.squares(rules == null ? KING : rules.castlingKing()));
  }

  /** Under rules with no castling, rooks still count, so that validation reports the error. */
  private SquareSet partners(SquareSet home) {
    Rules rules = dialect.rules();
    return home.intersection(
        rules == null || rules.castlingPartners().isEmpty()
            ? board.squares(ROOK)
            : board.squares(rules.castlingPartners()));
  }

  /** Returns the partner on the named file, or for {@code k} or {@code q} the outermost one. */
  private Optional<Square> outermostRook(char letter, SquareSet home) {
    Comparator<Square> outwards = letter == 'k' ? naturalOrder() : reverseOrder();
    // In Chess960 a rook takes precedence over other partners, as it does when a FEN is written.
    SquareSet preferred = isChess960() ? board.squares(ROOK) : SquareSet.of();
    return partners(home).stream()
        .filter(
            partner -> kings(home).stream().anyMatch(king -> outwards.compare(partner, king) > 0))
        .max(Comparator.<Square, Boolean>comparing(preferred::contains).thenComparing(outwards));
  }

  private Optional<Square> rookOnFile(char letter, SquareSet home) {
    return partners(home).stream().filter(square -> square.file() == letter - 'a').findFirst();
  }
}
