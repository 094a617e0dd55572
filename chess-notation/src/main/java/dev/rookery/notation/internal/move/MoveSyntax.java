package dev.rookery.notation.internal.move;

import com.google.common.base.Ascii;
import dev.rookery.core.BoardSize;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * The forms of a written move. They depend on the board, because a lower-case file letter is never
 * taken for a piece: bxc3 is a pawn's move, and so is kxj5 on a board with a k-file.
 */
public record MoveSyntax(
    char lastFile, boolean hasTenRanks, Pattern drop, Pattern capitalSquares, Pattern placing) {
  /** The number before a move in a list. */
  public static final Pattern NUMBER = Pattern.compile("\\d*+[.…]++|[1-9]\\d*+$");

  /** A word that only adds to the move before it, such as {@code e.p.} or a check sign. */
  public static final Pattern FILLER = Pattern.compile("(?:\\(?e\\.?p\\.?\\)?)?[+#]?");

  static final String SIGN_CHARACTERS = "+#!?†‡";
  static final String SIGNS = "[" + SIGN_CHARACTERS + "]{0,5}";
  private static final MoveSyntax STANDARD = compile(BoardSize.STANDARD);
  private static final Map<BoardSize, MoveSyntax> BY_SIZE = new ConcurrentHashMap<>();

  /**
   * A small board has the syntax of the standard one, so that a move past its edge is illegal
   * rather than malformed.
   */
  static MoveSyntax of(BoardSize size) {
    return size.isLarge() ? BY_SIZE.computeIfAbsent(size, MoveSyntax::compile) : STANDARD;
  }

  private static MoveSyntax compile(BoardSize size) {
    char lastFile = (char) ('a' + Math.max(8, size.files()) - 1);
    String file = "[a-" + lastFile + "]";
    String rank = size.isLarge() ? "(?:10|[1-9])" : "[1-8]";
    String square = file + rank;
    String capitalSquare = Ascii.toUpperCase(square);
    return new MoveSyntax(
        lastFile,
        size.isLarge(),
        Pattern.compile("([A-Za-z♔-♟])?\uFE0E?@((?i)" + square + ")" + SIGNS),
        Pattern.compile(capitalSquare + "(?:[-X]?" + capitalSquare + ")?(?:=?[A-Z])?" + SIGNS),
        Pattern.compile("(.+?)(" + WrittenPlacement.form(square) + ")" + SIGNS));
  }
}
