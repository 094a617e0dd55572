package dev.rookery.notation.internal.text;

/** The twelve Unicode chess symbols. */
public final class ChessSymbols {
  private static final String SYMBOLS = "♔♕♖♗♘♙♚♛♜♝♞♟";
  private static final String LETTERS = "KQRBNPkqrbnp";

  private ChessSymbols() {}

  /** Returns the FEN letter of a chess symbol, and any other character unchanged. */
  public static char toLetter(char symbol) {
    int index = SYMBOLS.indexOf(symbol);
    return index < 0 ? symbol : LETTERS.charAt(index);
  }
}
