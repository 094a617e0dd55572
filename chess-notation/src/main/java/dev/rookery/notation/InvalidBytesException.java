package dev.rookery.notation;

import java.nio.charset.Charset;

/** Thrown for bytes that are not valid in the charset that they are read with. */
@SuppressWarnings("serial")
public final class InvalidBytesException extends NotationException {
  private static final String FOUND = "bytes that are not valid in that encoding";

  InvalidBytesException(int line, int column, Charset charset) {
    super(line, column, "text in " + charset, FOUND, FOUND);
  }
}
