package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkNotNull;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Map;
import java.util.Set;

/**
 * Writes games in the PGN export format: the seven required tags first, SAN, numeric glyphs, and
 * lines of at most 79 characters unless a single word is longer. A writer is not thread-safe.
 *
 * <pre>{@code
 * PgnGame game = PgnGame.of(San.play(Game.of(RuleSet.standard()), "e4 e5"));
 * PgnWriter.format(game).lines().toList().get(8); // => 1. e4 e5 *
 * }</pre>
 */
public final class PgnWriter implements Closeable, Flushable {
  /** What can be left out of a game as it is written. */
  public enum Annotation {
    /** Comments, with commands such as clock times. */
    COMMENTS,
    /** Variations. */
    VARIATIONS,
    /** Numeric annotation glyphs. */
    NAGS
  }

  private final Writer out;

  private PgnWriter(Writer out) {
    this.out = out;
  }

  /** Returns a writer of UTF-8. Closing it closes the stream. */
  public static PgnWriter of(OutputStream out) {
    return of(new BufferedWriter(new OutputStreamWriter(out, UTF_8)));
  }

  /** Returns a writer of characters. Closing it closes {@code out}. */
  public static PgnWriter of(Writer out) {
    return new PgnWriter(checkNotNull(out));
  }

  /**
   * Returns a game's text, which ends in a blank line and reads back as an equal game.
   *
   * @throws dev.rookery.core.IllegalMoveException if any line of it has a move that is not legal
   */
  public static String format(PgnGame game) {
    return format(game, Set.of());
  }

  /** Like {@link #format(PgnGame)}, but omits the given kinds of annotation. */
  public static String format(PgnGame game, Set<Annotation> stripped) {
    StringBuilder text = new StringBuilder();
    for (Map.Entry<String, String> tag : game.exportTags().entrySet()) {
      String escaped = tag.getValue().replace("\\", "\\\\").replace("\"", "\\\"");
      text.append('[').append(tag.getKey()).append(" \"").append(escaped).append("\"]\n");
    }
    new MovetextWriter(game.rules(), stripped, text.append('\n')).write(game);
    return text.append("\n\n").toString();
  }

  /**
   * Writes a game, or nothing at all if it has an illegal move.
   *
   * @throws dev.rookery.core.IllegalMoveException if the game has an illegal move
   */
  public void write(PgnGame game) throws IOException {
    out.write(format(game));
  }

  /** Like {@link #write(PgnGame)}, but omits the given kinds of annotation. */
  public void write(PgnGame game, Set<Annotation> stripped) throws IOException {
    out.write(format(game, stripped));
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
