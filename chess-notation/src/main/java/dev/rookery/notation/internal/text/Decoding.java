package dev.rookery.notation.internal.text;

import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;

/**
 * Decodes bytes without hiding the invalid ones. They become half of a surrogate pair, which valid
 * input never gives, so that a reader can report their place and go on.
 */
public final class Decoding {
  public static final char INVALID = '\uDC00';

  private Decoding() {}

  public static Reader reader(InputStream in, Charset charset) {
    return new InputStreamReader(
        in,
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(INVALID)));
  }

  /** Returns the index of the first character that stands for invalid bytes, or -1. */
  public static int firstInvalid(String text) {
    int at = text.indexOf(INVALID);
    while (at > 0 && Character.isHighSurrogate(text.charAt(at - 1))) {
      at = text.indexOf(INVALID, at + 1);
    }
    return at;
  }

  /** Returns the text with U+FFFD wherever the bytes were invalid. */
  public static String withReplacements(String text) {
    StringBuilder replaced = new StringBuilder();
    text.codePoints()
        .forEach(
            each ->
                replaced.appendCodePoint(
                    Character.getType(each) == Character.SURROGATE ? '\uFFFD' : each));
    return replaced.toString();
  }
}
