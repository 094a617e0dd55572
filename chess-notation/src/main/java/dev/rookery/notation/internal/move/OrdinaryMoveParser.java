package dev.rookery.notation.internal.move;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.notation.internal.move.WrittenMove.ANY;

import com.google.common.base.Ascii;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import org.jspecify.annotations.Nullable;

/**
 * Parses a move from square to square, such as {@code e4}, {@code Ng1-f3}, {@code bxa8=Q+} or
 * {@code exd6 e.p.} It reads from the end, because there each part is known by its first character.
 */
final class OrdinaryMoveParser {
  private static final int NONE = -1;
  private static final int MOST_SIGNS = 5;

  private final String text;
  private final MoveSyntax syntax;
  private int end;

  OrdinaryMoveParser(String text, MoveSyntax syntax) {
    this.text = text;
    this.syntax = syntax;
    this.end = text.length();
  }

  /** Returns the move, or null if the text is not such a move. */
  @Nullable WrittenMove parse(@Nullable WrittenPlacement placement) {
    char promotion = last() >= '0' && last() <= '9' ? ANY : suffix();
    boolean hasPlus = end < text.length() && text.charAt(end) == '+';
    int toRank = rank();
    int toFile = file();
    if (toRank == NONE || toFile == NONE) {
      return null;
    }
    Square to = Square.of(toFile, toRank);
    boolean captures = isCaptureSign();
    end -= captures || last() == '-' || last() == '–' || last() == '—' ? 1 : 0;
    int rank = rank();
    int file = file();
    take('\uFE0E');
    char piece =
        end > 0 && isLetter(last()) && !isFile(last()) && last() != 'x' ? takeLetter() : ANY;
    boolean isPromotedPiece = piece != ANY && Ascii.isUpperCase(text.charAt(end)) && take('+');
    if (end > 0) {
      return null;
    }
    // With only a square named, "d5" is a step ahead and only "xd5" a capture.
    boolean namesOnlyTarget = piece == ANY && file == NONE && rank == NONE;
    return new WrittenMove(
        WrittenMove.Form.ORDINARY,
        piece == ANY && (file == NONE || rank == NONE) ? PAWN.letter() : piece,
        isPromotedPiece,
        namesOnlyTarget ? WrittenMove.pawnOrigins(to, captures) : origins(file, rank),
        to,
        promotion,
        hasPlus,
        placement);
  }

  private static SquareSet origins(int file, int rank) {
    SquareSet origins = file == NONE ? SquareSet.all() : BoardSize.LARGEST.file(file);
    return rank == NONE ? origins : origins.intersection(BoardSize.LARGEST.rank(rank + 1, WHITE));
  }

  /** An X at the start is a piece. */
  private boolean isCaptureSign() {
    return last() == 'x'
        || last() == ':'
        || last() == '×'
        || (last() == 'X' && end != (text.startsWith("+") ? 2 : 1));
  }

  /**
   * Takes all that follows the target, and returns the promotion, as in {@code =Q}, {@code /Q} or
   * {@code (Q)}.
   */
  private char suffix() {
    skipSigns();
    skipEnPassant();
    skipSigns();
    int before = end;
    take(')');
    if (!isLetter(last())) {
      end = before;
      return ANY;
    }
    char letter = takeLetter();
    end -= "=/(".indexOf(last()) >= 0 ? 1 : 0;
    return letter;
  }

  private void skipSigns() {
    for (int i = 0; i < MOST_SIGNS && MoveSyntax.SIGN_CHARACTERS.indexOf(last()) >= 0; i++) {
      end--;
    }
  }

  private void skipEnPassant() {
    int before = end;
    take(')');
    take('.');
    boolean hasP = take('p');
    take('.');
    if (hasP && take('e')) {
      take('(');
      take(' ');
    } else {
      end = before;
    }
  }

  private int rank() {
    if (syntax.hasTenRanks() && text.startsWith("10", end - 2)) {
      end -= 2;
      return 9;
    }
    return last() >= '1' && last() <= (syntax.hasTenRanks() ? '9' : '8')
        ? text.charAt(--end) - '1'
        : NONE;
  }

  private int file() {
    return isFile(last()) ? text.charAt(--end) - 'a' : NONE;
  }

  private boolean isFile(char character) {
    return character >= 'a' && character <= syntax.lastFile();
  }

  private static boolean isLetter(char character) {
    return Ascii.isUpperCase(WrittenMove.letter(character));
  }

  private char takeLetter() {
    return WrittenMove.letter(text.charAt(--end));
  }

  private boolean take(char wanted) {
    boolean isTaken = last() == wanted;
    end -= isTaken ? 1 : 0;
    return isTaken;
  }

  private char last() {
    return end == 0 ? '\0' : text.charAt(end - 1);
  }
}
