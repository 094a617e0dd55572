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
record MoveSyntax(Pattern drop, Pattern capitalSquares, Pattern ordinary, Pattern placing) {
  static final String SIGNS = "[+#!?†‡]{0,5}";
  private static final String SUFFIX = SIGNS + "(?: ?\\(?e\\.?p\\.?\\)?)?" + SIGNS;
  private static final Map<BoardSize, MoveSyntax> BY_SIZE = new ConcurrentHashMap<>();

  /**
   * A small board has the syntax of the standard one, so that a move past its edge is illegal
   * rather than malformed.
   */
  static MoveSyntax of(BoardSize size) {
    return BY_SIZE.computeIfAbsent(size.isLarge() ? size : BoardSize.STANDARD, MoveSyntax::compile);
  }

  private static MoveSyntax compile(BoardSize size) {
    char lastFile = (char) ('a' + Math.max(8, size.files()) - 1);
    String file = "[a-" + lastFile + "]";
    String rank = size.isLarge() ? "(?:10|[1-9])" : "[1-8]";
    String square = file + rank;
    String capitalSquare = Ascii.toUpperCase(square);
    String piece = "[A-Z" + (char) (lastFile + 1) + "-wyz♔-♟]";
    return new MoveSyntax(
        Pattern.compile("([A-Za-z♔-♟])?\uFE0E?@((?i)" + square + ")" + SIGNS),
        Pattern.compile(capitalSquare + "(?:[-X]?" + capitalSquare + ")?(?:=?[A-Z])?" + SIGNS),
        Pattern.compile(
            "(?<promoted>\\+(?=[A-Z]))?(?<piece>"
                + piece
                + ")?\uFE0E?(?<file>"
                + file
                + ")?(?<rank>"
                + rank
                + ")?(?<sign>[-–—x:×X])?(?<to>"
                + square
                + ")(?:[=/(]?(?<promotion>[A-Za-z♔-♟])\\)?)??"
                + SUFFIX),
        Pattern.compile("(.+?)(" + WrittenPlacement.form(square) + ")" + SIGNS));
  }
}
