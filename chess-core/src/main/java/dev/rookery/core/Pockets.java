package dev.rookery.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static dev.rookery.core.Color.WHITE;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pieces that both sides hold in hand for dropping, each in the pocket of its own colour. */
public final class Pockets {
  private static final Pockets EMPTY = new Pockets(new Piece[0]);

  /** Sorted, so that equal pockets are equal arrays. */
  private final Piece[] pieces;

  private Pockets(Piece[] pieces) {
    this.pieces = pieces;
  }

  /** Returns two empty pockets. */
  public static Pockets empty() {
    return EMPTY;
  }

  /** Returns the pockets that hold these pieces. */
  public static Pockets of(Iterable<Piece> pieces) {
    Piece[] sorted = ImmutableList.copyOf(pieces).toArray(new Piece[0]);
    Arrays.sort(sorted, Pockets::compare);
    return new Pockets(sorted);
  }

  private static int compare(Piece one, Piece other) {
    int order = Integer.compare(sortKey(one), sortKey(other));
    return order != 0 ? order : one.type().name().compareTo(other.type().name());
  }

  /** Orders White first. Within a side: the king and added types by letter, then queen to pawn. */
  private static int sortKey(Piece piece) {
    char letter = piece.type().letter();
    int standard = piece.type().isStandard() ? "QRBNP".indexOf(letter) : -1;
    return (piece.color() == WHITE ? 0 : 256) + (standard < 0 ? letter : 128 + standard);
  }

  /** Returns how many of a piece are in hand. */
  public int count(Piece piece) {
    int count = 0;
    for (Piece held : pieces) {
      count += piece.equals(held) ? 1 : 0;
    }
    return count;
  }

  /** Returns whether neither side has a piece in hand. */
  public boolean isEmpty() {
    return pieces.length == 0;
  }

  /** Returns every piece in the order of a FEN: White's first, from the queen down to the pawn. */
  public List<Piece> pieces() {
    return Collections.unmodifiableList(Arrays.asList(pieces));
  }

  /** Returns these pockets with one more of a piece. */
  public Pockets plus(Piece piece) {
    Piece[] more = Arrays.copyOf(pieces, pieces.length + 1);
    int at = pieces.length;
    for (; at > 0 && compare(more[at - 1], piece) > 0; at--) {
      more[at] = more[at - 1];
    }
    more[at] = checkNotNull(piece);
    return new Pockets(more);
  }

  /**
   * Returns these pockets with one fewer of a piece.
   *
   * @throws IllegalArgumentException if there is none
   */
  public Pockets minus(Piece piece) {
    int at = Arrays.asList(pieces).indexOf(piece);
    checkArgument(at >= 0, "there is no %s in hand", piece);
    Piece[] fewer = Arrays.copyOf(pieces, pieces.length - 1);
    System.arraycopy(pieces, at + 1, fewer, at, fewer.length - at);
    return new Pockets(fewer);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pockets that && Arrays.equals(pieces, that.pieces);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(pieces);
  }

  /** Returns the pieces' letters, such as {@code Qnp}. */
  @Override
  @JsonValue
  public String toString() {
    StringBuilder letters = new StringBuilder();
    for (Piece piece : pieces) {
      letters.append(piece.letter());
    }
    return letters.toString();
  }
}
