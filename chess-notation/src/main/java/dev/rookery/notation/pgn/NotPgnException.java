package dev.rookery.notation.pgn;

import java.io.IOException;

/** Thrown when an input is rejected as a whole, because it is binary or has text but no game. */
@SuppressWarnings("serial")
public final class NotPgnException extends IOException {
  private final boolean isBinary;

  /** Creates the exception for binary data, or for text that holds no game. */
  public NotPgnException(boolean isBinary) {
    super(
        isBinary
            ? "this is binary data, not PGN; it may be compressed, or in an encoding such as UTF-16"
            : "this text has no PGN game in it");
    this.isBinary = isBinary;
  }

  /** Returns whether the input is not text, and so may still hold games in another form. */
  public boolean isBinary() {
    return isBinary;
  }
}
