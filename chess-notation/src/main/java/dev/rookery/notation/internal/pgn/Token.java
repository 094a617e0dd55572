package dev.rookery.notation.internal.pgn;

/**
 * A part of the movetext, as it is written.
 *
 * @param ply twice the move number before a word, plus one for Black, or 0 if it has no number
 */
record Token(Kind kind, String text, Place place, int ply) {
  enum Kind {
    WORD,
    COMMENT,
    OPEN,
    CLOSE
  }
}
