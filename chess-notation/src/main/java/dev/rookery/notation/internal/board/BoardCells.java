package dev.rookery.notation.internal.board;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.notation.internal.text.Alphabet;
import dev.rookery.notation.internal.text.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The second step in reading a pasted board: splits a line into cells, and reads each cell. */
public final class BoardCells {
  private static final String BARS = "|│┃║¦";
  private static final String NOISE = Span.SPACES + Span.QUOTES + "\\[\\]{}";

  private static final Pattern BAR = Pattern.compile("[" + BARS + "]");
  private static final ImmutableList<Pattern> SEPARATORS =
      ImmutableList.of(BAR, Pattern.compile(";"), Pattern.compile(","), Pattern.compile("\t"));
  private static final Pattern MARGIN = Pattern.compile("[> ]*+(?:(?://|#|\\*) |\\w[\\w ]*+=)?");
  private static final Pattern FIELD = Pattern.compile("[^" + NOISE + "*]+|\\*(?!\\*)(?<!\\*\\*)");
  private static final Pattern TOKEN =
      Pattern.compile("(['\"]) ?\\1(?=\\s|$)|[^" + NOISE + BARS + ",;+]+");
  private static final Pattern BLANK = Pattern.compile("|' ?'|\" ?\"|null|None");
  private static final Pattern EMPTY_MARK = Pattern.compile("[-._0·•∙⋅⭘□■▢◻◼⬜⬛–—…]|--|\\.\\.|__");
  private static final Pattern RANK_LABEL = Pattern.compile("(?:10|[1-9])[.:)]?");
  private static final Pattern COLOR_AND_LETTER = Pattern.compile("[wb][a-zA-Z]");

  /** Fewer separators than this are a frame or punctuation, not dividers between cells. */
  private static final int FEWEST_SEPARATORS = 5;

  private static final int LONGEST_CELL = "None".length();

  private BoardCells() {}

  public static List<Span> of(Span line, int files) {
    Span content = line.skip(MARGIN);
    for (Pattern separator : SEPARATORS) {
      List<Span> fields =
          content.split(separator).stream().map(each -> each.trimTo(FIELD)).toList();
      if (fields.size() > Math.max(1, Math.min(FEWEST_SEPARATORS, files - 1))
          && fields.stream().allMatch(field -> field.length() <= LONGEST_CELL)) {
        return separator.equals(BAR) ? withoutFrame(fields) : fields;
      }
    }
    List<Span> tokens = content.findAll(TOKEN);
    return tokens.size() >= files ? tokens : characters(tokens);
  }

  private static List<Span> withoutFrame(List<Span> fields) {
    int last = fields.size() - 1;
    return fields.subList(
        fields.get(0).isEmpty() ? 1 : 0, fields.get(last).isEmpty() ? last : last + 1);
  }

  private static List<Span> characters(List<Span> tokens) {
    List<Span> cells = new ArrayList<>();
    for (Span token : tokens) {
      if (cells.isEmpty() && isRankLabel(token)) {
        cells.add(token);
        continue;
      }
      for (Span character : token.characters()) {
        // Word processors turn three dots into one ellipsis.
        cells.addAll(Collections.nCopies(character.text().equals("…") ? 3 : 1, character));
      }
    }
    return cells;
  }

  static boolean isBlank(Span cell) {
    return cell.matches(BLANK);
  }

  public static boolean isEmptySquare(Span cell) {
    return isBlank(cell) || cell.matches(EMPTY_MARK);
  }

  public static boolean isObstacle(Span cell, Alphabet alphabet) {
    return alphabet.hasObstacles() && cell.text().equals("*");
  }

  static boolean isRankLabel(Span cell) {
    return cell.matches(RANK_LABEL);
  }

  public static Optional<Piece> piece(Span cell, Alphabet alphabet) {
    String text = cell.text();
    if (cell.matches(COLOR_AND_LETTER)) {
      Color color = text.charAt(0) == 'w' ? WHITE : BLACK;
      return alphabet.piece(text.charAt(1)).map(piece -> Piece.of(color, piece.type()));
    }
    return text.length() == 1 ? alphabet.piece(text.charAt(0)) : Optional.empty();
  }
}
