package dev.rookery.notation;

import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.Square;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The first field of a FEN: eight ranks from the top, with digits for runs of empty squares. */
final class Placement {
  private static final Pattern SLASH = Pattern.compile("/");

  private Placement() {}

  static Board parse(Span field, Alphabet alphabet) {
    List<Span> ranks = field.split(SLASH);
    if (ranks.size() != 8) {
      throw field.expected(
          "8 ranks separated by '/'", ranks.size() + (ranks.size() == 1 ? " rank" : " ranks"));
    }
    Map<Square, Piece> pieces = new EnumMap<>(Square.class);
    for (int rank = 7; rank >= 0; rank--) {
      readRank(ranks.get(7 - rank), rank, alphabet, pieces);
    }
    return Board.of(pieces);
  }

  private static void readRank(Span text, int rank, Alphabet alphabet, Map<Square, Piece> pieces) {
    int file = 0;
    for (Span symbol : text.characters()) {
      char character = symbol.text().charAt(0);
      if (character >= '1' && character <= '9') {
        file += character - '0';
        continue;
      }
      Piece piece =
          alphabet
              .piece(character)
              .orElseThrow(() -> symbol.expected("a digit from 1 to 8 or " + alphabet.letters()));
      if (file < 8) {
        pieces.put(Square.of(file, rank), piece);
      }
      file++;
    }
    if (file != 8) {
      throw text.expected("8 squares in rank " + (rank + 1), file + " squares");
    }
  }
}
