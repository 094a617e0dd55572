package dev.rookery.notation.internal.board;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Pockets;
import dev.rookery.notation.internal.text.Alphabet;
import dev.rookery.notation.internal.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines under a text diagram that show the pockets, such as {@code White in hand: Q N}. */
public final class PocketLines {
  private static final Pattern LINE = Pattern.compile("(?i)\\b(white|black) in hand:([^\\r\\n]*+)");
  private static final Pattern SYMBOL = Pattern.compile("[^-," + Span.SPACES + "]");

  private PocketLines() {}

  public static String format(Pockets pockets) {
    StringBuilder text = new StringBuilder();
    for (Color side : Color.values()) {
      String letters =
          pockets.pieces().stream()
              .filter(piece -> piece.color() == side)
              .map(piece -> " " + piece.letter())
              .collect(joining());
      if (!letters.isEmpty()) {
        text.append(side == WHITE ? "White" : "Black").append(" in hand:" + letters + "\n");
      }
    }
    return text.toString();
  }

  public static boolean isPocketLine(Span line) {
    return line.matcher(LINE).find();
  }

  public static Pockets parse(Span text, Alphabet alphabet) {
    List<Piece> pieces = new ArrayList<>();
    for (Matcher line = text.matcher(LINE); line.find(); ) {
      Color side = Ascii.equalsIgnoreCase(line.group(1), "white") ? WHITE : BLACK;
      for (Span symbol : text.at(line.start(2), line.end(2)).findAll(SYMBOL)) {
        Optional<PieceType> type = alphabet.piece(symbol.text().charAt(0)).map(Piece::type);
        pieces.add(Piece.of(side, type.orElseThrow(() -> symbol.expected(alphabet.letters()))));
      }
    }
    return Pockets.of(pieces);
  }
}
