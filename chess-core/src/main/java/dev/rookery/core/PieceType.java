package dev.rookery.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableSet;
import org.jspecify.annotations.Nullable;

/**
 * A kind of piece, such as the rook, identified by a letter and a name.
 *
 * <p>A type has no colour and no movement: a rule set supplies the movement. Two types are equal
 * when their letters and names are. There is no registry, so anyone can create a new type.
 */
public final class PieceType {
  /** The pawn, {@code P}. */
  public static final PieceType PAWN = new PieceType('P', "pawn", 0b001);

  /** The knight, {@code N}. */
  public static final PieceType KNIGHT = new PieceType('N', "knight", 0b101);

  /** The bishop, {@code B}. */
  public static final PieceType BISHOP = new PieceType('B', "bishop", 0b100);

  /** The rook, {@code R}. */
  public static final PieceType ROOK = new PieceType('R', "rook", 0b010);

  /** The queen, {@code Q}. */
  public static final PieceType QUEEN = new PieceType('Q', "queen", 0b110);

  /** The king, {@code K}. */
  public static final PieceType KING = new PieceType('K', "king", 0b011);

  /** The six types of standard chess, from pawn to king. */
  public static final ImmutableSet<PieceType> STANDARD =
      ImmutableSet.of(PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING);

  /** The code that all added types share. */
  static final int ADDED = 0b111;

  private static final PieceType[] BY_CODE = {PAWN, ROOK, KING, BISHOP, KNIGHT, QUEEN};

  private final char letter;
  private final char sanLetter;
  private final String name;

  /** The three bits that stand for this type on a {@link Board}. */
  private final int code;

  private final Piece white;
  private final Piece black;

  private PieceType(char letter, String name, int code) {
    this(letter, letter, name, code);
  }

  private PieceType(char letter, char sanLetter, String name, int code) {
    this.sanLetter = sanLetter;
    this.code = code;
    this.letter = letter;
    this.name = name;
    this.white = new Piece(Color.WHITE, this);
    this.black = new Piece(Color.BLACK, this);
  }

  /**
   * Returns the type written as {@code letter}, for example {@code of('A', "archbishop")}. A
   * standard letter with its standard name gives the constant itself, so {@code ==} is safe for
   * those six.
   *
   * @throws IllegalArgumentException if the letter is outside A to Z, or the name is blank
   */
  public static PieceType of(char letter, String name) {
    checkArgument(letter >= 'A' && letter <= 'Z', "piece letter must be A to Z, not '%s'", letter);
    checkArgument(!name.isBlank(), "piece '%s' needs a name", letter);
    PieceType type = new PieceType(letter, name, ADDED);
    return STANDARD.stream().filter(type::equals).findFirst().orElse(type);
  }

  /** Returns the upper-case letter that stands for this type in FEN, SAN and diagrams. */
  public char letter() {
    return letter;
  }

  /**
   * Returns a type like this one that has another letter in SAN. For example, xiangqi's horse is N
   * in a FEN but H in a move. Both letters are read in either place.
   *
   * @throws IllegalArgumentException if the letter is outside A to Z
   */
  public PieceType withSanLetter(char other) {
    checkArgument(other >= 'A' && other <= 'Z', "piece letter must be A to Z, not '%s'", other);
    return other == letter ? of(letter, name) : new PieceType(letter, other, name, ADDED);
  }

  /** Returns the letter for SAN, which is the {@link #letter} unless another was chosen. */
  public char sanLetter() {
    return sanLetter;
  }

  /** Returns the name that messages use, such as {@code knight}. */
  public String name() {
    return name;
  }

  static PieceType ofCode(int code) {
    return BY_CODE[code - 1];
  }

  boolean isStandard() {
    return code != ADDED;
  }

  /** Returns all ones if the given bit of this type's code is set, and otherwise 0. */
  long codeMask(int bit) {
    return -(code >>> bit & 1);
  }

  Piece colored(Color color) {
    return checkNotNull(color) == Color.WHITE ? white : black;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof PieceType that
            && letter == that.letter
            && sanLetter == that.sanLetter
            && name.equals(that.name));
  }

  @Override
  public int hashCode() {
    return 31 * name.hashCode() + letter;
  }

  /** Returns the name. */
  @Override
  @JsonValue
  public String toString() {
    return name;
  }
}
