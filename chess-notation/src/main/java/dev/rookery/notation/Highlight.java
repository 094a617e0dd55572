package dev.rookery.notation;

import dev.rookery.core.Square;
import org.immutables.value.Value;

/** A coloured arrow, or a coloured square if the tail and the head are the same. */
@Value.Immutable
public abstract class Highlight {
  /** The colours that PGN has letters for. */
  public enum Hue {
    /** {@code G}. */
    GREEN,
    /** {@code R}. */
    RED,
    /** {@code Y}. */
    YELLOW,
    /** {@code B}. */
    BLUE
  }

  Highlight() {}

  /** Returns a coloured arrow. */
  public static Highlight of(Hue hue, Square tail, Square head) {
    return ImmutableHighlight.builder().hue(hue).tail(tail).head(head).build();
  }

  /** Returns a coloured square. */
  public static Highlight of(Hue hue, Square square) {
    return of(hue, square, square);
  }

  /** Returns the colour. */
  public abstract Hue hue();

  /** Returns the square where the arrow starts. */
  public abstract Square tail();

  /** Returns the square that the arrow points to. */
  public abstract Square head();

  /** Returns the highlight as PGN writes it, such as {@code Ge2e4} or {@code Rd4}. */
  @Override
  public final String toString() {
    return hue().name().substring(0, 1) + tail() + (tail() == head() ? "" : head());
  }
}
