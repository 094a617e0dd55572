package dev.rookery.notation.internal.scanner;

import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import java.nio.charset.Charset;
import java.util.Arrays;

/** The limits from the options, in an array that is cheap to read for each token. */
public final class Limits {
  private final int[] values;
  final Charset charset;

  public Limits(PgnOptions options) {
    values = Arrays.stream(Limit.values()).mapToInt(options::limit).toArray();
    charset = options.charset();
  }

  @SuppressWarnings("EnumOrdinal") // The array was filled in that order.
  public int of(Limit limit) {
    return values[limit.ordinal()];
  }

  public String overLimit(Limit limit) {
    return "over the limit of "
        + of(limit)
        + " "
        + switch (limit) {
          case TAG_LENGTH -> "characters in a tag";
          case TAGS -> "tags";
          case COMMENT_BYTES -> "bytes in a comment";
          case NESTING -> "nested variations";
          case PLIES -> "plies";
          case ANNOTATIONS -> "comments, NAGs and variations";
          case GAME_BYTES -> "bytes in a game";
        };
  }
}
