package dev.rookery.notation.internal.board;

import com.google.common.primitives.Ints;
import dev.rookery.core.Board;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.internal.text.Span;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The first field of a FEN: the ranks from the top, with digits for runs of empty squares. Where
 * the rules have them, {@code ~} marks a promoted piece, and the pockets follow in brackets or as
 * one more rank.
 */
public final class Placement {
  private static final Pattern SLASH = Pattern.compile("/");
  private static final Pattern BRACKETS = Pattern.compile("\\[([^\\[\\]]*+)]$");
  private static final Pattern SQUARES = Pattern.compile("1[0-9]|[1-9a-zA-Z]");
  private static final Pattern POCKETS = Pattern.compile("[PNBRQpnbrq]+");
  private static final String NO_POCKETS =
      "no pockets, since these rules have none (try --variant crazyhouse)";
  private static final String LIMIT = " (a board is at most 8x8)";

  private final FenDialect dialect;
  private final Map<Square, Piece> pieces = new EnumMap<>(Square.class);
  private SquareSet promoted = SquareSet.of();
  private Pockets pockets = Pockets.empty();

  private Placement(FenDialect dialect) {
    this.dialect = dialect;
  }

  /** Returns the board and its parts, with White to move. */
  public static Position parse(Span field, FenDialect dialect) {
    Placement placement = new Placement(dialect);
    placement.readRanks(placement.ranksWithoutPockets(field), field);
    return Position.builder()
        .board(Board.of(placement.pieces))
        .set(Part.BOARD_SIZE, dialect.size())
        .set(Part.POCKETS, placement.pockets)
        .set(Part.PROMOTED, placement.promoted)
        .build();
  }

  private List<Span> ranksWithoutPockets(Span field) {
    Matcher brackets = field.matcher(BRACKETS);
    if (brackets.find()) {
      readPockets(
          field.at(brackets.start(), field.end()), field.at(brackets.start(1), brackets.end(1)));
      return field.at(field.start(), brackets.start()).split(SLASH);
    }
    List<Span> ranks = field.split(SLASH);
    Span last = ranks.get(ranks.size() - 1);
    boolean isLikePockets = last.matches(POCKETS) && last.length() != dialect.size().files();
    if (ranks.size() != dialect.size().ranks() + 1
        || !(isLikePockets || dialect.parts().contains(Part.POCKETS))) {
      return ranks;
    }
    readPockets(last, last);
    return ranks.subList(0, ranks.size() - 1);
  }

  private void readPockets(Span written, Span letters) {
    if (!dialect.parts().contains(Part.POCKETS)) {
      throw written.expected(NO_POCKETS);
    }
    pockets = letters.text().equals("-") ? pockets : dialect.parse(Part.POCKETS, letters);
  }

  private void readRanks(List<Span> ranks, Span field) {
    int count = dialect.size().ranks();
    // A wider board's letters and its 10 are unknown too, but its size is what matters.
    if (ranks.size() > 1 && ranks.stream().allMatch(rank -> width(rank) > 8)) {
      throw ranks
          .get(0)
          .expected(
              dialect.size().files() + " squares in a rank" + LIMIT,
              width(ranks.get(0)) + " squares");
    } else if (ranks.size() != count) {
      throw field.expected(
          count + " ranks separated by '/'" + (ranks.size() > 8 ? LIMIT : ""),
          ranks.size() + (ranks.size() == 1 ? " rank" : " ranks"));
    }
    for (int rank = count - 1; rank >= 0; rank--) {
      readRank(ranks.get(count - 1 - rank), rank);
    }
  }

  private void readRank(Span text, int rank) {
    int files = dialect.size().files();
    int file = 0;
    Square markable = null;
    boolean keepsMarks = dialect.parts().contains(Part.PROMOTED);
    for (Span symbol : text.characters()) {
      char character = symbol.text().charAt(0);
      if (character >= '1' && character <= '9') {
        file += character - '0';
        markable = null;
      } else if (character == '~'
          && markable != null
          && (keepsMarks || dialect.ignoresCastlingMarks())) {
        promoted = keepsMarks ? promoted.with(markable) : promoted;
        markable = null;
      } else {
        Piece piece =
            dialect
                .alphabet()
                .piece(character)
                .orElseThrow(
                    () ->
                        symbol.expected("a digit from 1 to 8 or " + dialect.alphabet().letters()));
        markable = Square.of(Math.min(file++, files - 1), rank);
        pieces.put(markable, piece);
      }
    }
    if (file != files) {
      throw text.expected(files + " squares in rank " + (rank + 1), file + " squares");
    }
  }

  private static int width(Span rank) {
    return rank.findAll(SQUARES).stream()
        .mapToInt(run -> Objects.requireNonNullElse(Ints.tryParse(run.text()), 1))
        .sum();
  }
}
