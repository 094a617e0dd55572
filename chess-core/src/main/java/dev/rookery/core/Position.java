package dev.rookery.core;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkNotNull;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A board plus everything else that a FEN records: the side to move, castling rights, the en
 * passant square, the clocks, and any {@linkplain Part parts} that a variant adds.
 *
 * <p>A position is immutable and has no history; use a {@link Game} for that. It need not be valid;
 * use {@link Rules#validate} to check. Equality compares every field, including the clocks. To
 * detect repetition, use {@link Rules#repetitionKey}.
 *
 * <p>Derive one position from another with {@link #toBuilder}, {@link #next} or a {@code with}
 * method, so that its parts are preserved.
 *
 * <pre>{@code
 * Board kings = Fen.parse("4k3/8/8/8/8/8/8/4K3").board();
 * Position.of(kings, Color.BLACK); // => 4k3/8/8/8/8/8/8/4K3 b - - 0 1
 * }</pre>
 */
public final class Position {

  private final Board board;
  private final Color turn;
  private final SquareSet castlingRooks;
  private final @Nullable DoubleStep doubleStep;

  private final int halfmoveClock;
  private final int fullmoveNumber;
  private final @Nullable StoredParts parts;

  private Position(Builder builder) {
    board = builder.board;
    turn = builder.turn;
    castlingRooks = builder.castlingRooks;
    doubleStep = builder.doubleStep;
    halfmoveClock = builder.halfmoveClock;
    fullmoveNumber = builder.fullmoveNumber;

    parts = builder.parts;
  }

  private Position(Position before, Board board, boolean resetsClock) {
    this.board = board;
    turn = before.turn.opposite();
    castlingRooks = before.castlingRooks;
    doubleStep = null;
    halfmoveClock = resetsClock ? 0 : tick(before.halfmoveClock);
    fullmoveNumber = before.nextFullmoveNumber();
    parts = before.parts;
  }

  /** Returns a position at move 1, with no castling rights and no en passant square. */
  public static Position of(Board board, Color turn) {
    return builder().board(board).turn(turn).build();
  }

  /** Returns a builder that starts as an empty board with White to play move 1. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns a builder initialised from this position. */
  public Builder toBuilder() {
    Builder builder =
        builder()
            .board(board)
            .turn(turn)
            .halfmoveClock(halfmoveClock)
            .fullmoveNumber(fullmoveNumber);
    builder.castlingRooks = castlingRooks;
    builder.doubleStep = doubleStep;
    builder.parts = parts;
    return builder;
  }

  /** Returns where the pieces stand. */
  public Board board() {
    return board;
  }

  /** Returns the side to move. */
  public Color turn() {
    return turn;
  }

  /** Returns the squares of the rooks that still have the right to castle. */
  public SquareSet castlingRooks() {
    return castlingRooks;
  }

  /** Returns the square on which a pawn would land when capturing en passant. */
  public Optional<Square> enPassant() {
    DoubleStep step = capturableStep();
    return step == null ? Optional.empty() : Optional.of(step.passed());
  }

  /**
   * Returns the {@link #enPassant} square even if the capture is {@linkplain
   * #withEnPassantForbidden forbidden}, for example by a pin. Polyglot keys need this square.
   * Equality, {@link #key} and FEN ignore a forbidden capture.
   */
  public Optional<Square> passedSquare() {
    return doubleStep == null ? Optional.empty() : Optional.of(doubleStep.passed());
  }

  @Nullable DoubleStep capturableStep() {
    return doubleStep != null && doubleStep.allowsCapture() ? doubleStep : null;
  }

  /**
   * Returns the square of the pawn that an en passant capture would take. This is the square that
   * the pawn reached just past {@link #enPassant}, unless {@link Builder#enPassant(Square, Square)}
   * set another.
   */
  public Optional<Square> enPassantVictim() {
    DoubleStep step = capturableStep();
    if (step == null) {
      return Optional.empty();
    }
    return step.slantedVictim() != null
        ? Optional.of(step.slantedVictim())
        : step.passed().step(turn == WHITE ? Direction.SOUTH : Direction.NORTH, size());
  }

  /** Returns the number of plies since the last capture or pawn move. */
  public int halfmoveClock() {
    return halfmoveClock;
  }

  /** Returns the move number, which starts at 1 and increases after each Black move. */
  public int fullmoveNumber() {
    return fullmoveNumber;
  }

  /** Returns the value of a part, or its initial value if none has been set. */
  public <T> T get(Part<T> part) {
    return StoredParts.get(parts, part);
  }

  /** Returns the parts that differ from their initial values, with their values, sorted by name. */
  public ImmutableMap<Part<?>, Object> parts() {
    return parts == null ? ImmutableMap.of() : StoredParts.asMap(parts);
  }

  /** Returns the size of the board. */
  public BoardSize size() {
    return board.size();
  }

  /**
   * Returns a 64-bit hash of the board, the side to move, the castling rights, the en passant
   * square and the parts, but not the clocks. The algorithm will never change, so keys may be
   * stored. This method allocates nothing unless the position has parts.
   *
   * <p>The key starts as 0. For each of the words below in turn, it becomes the first output of the
   * SplitMix64 generator seeded with {@code key + word}. A set of squares has a1 as bit 0, b1 as
   * bit 1 and h8 as bit 63.
   *
   * <ol>
   *   <li>The squares of White's pieces, of Black's pieces, and all occupied squares.
   *   <li>The squares of the pawns, knights, bishops, rooks, queens and kings.
   *   <li>The squares of the rooks that may castle.
   *   <li>{@code t + 256 * e + 65536 * v}. Here t is 1 if Black is to move, and e is 1 more than
   *       the index of the en passant square. Likewise v is 1 more than the index of the victim's
   *       square, if that is on another file. Each is otherwise 0.
   *   <li>For each added type on the board, in alphabetical order, its letter and its squares.
   *   <li>For each part that is not at its initial value, in order of name, the UTF-16 characters
   *       of {@code name=value} and a space. The value is as the part {@linkplain Part#format
   *       writes} it. A size other than 8×8 counts as a part such as {@code board-size=5x5}.
   *   <li>Only on a large board, the words of steps 1, 2, 3 and 5 for the {@linkplain
   *       SquareSet#highBits other squares}.
   * </ol>
   *
   * <p>A position that was played or read from a FEN has an en passant square only if the capture
   * is legal, so both have the same key.
   */
  public long key() {
    return PositionKey.of(this, parts);
  }

  /** Returns this position with another value for a part. */
  public <T> Position with(Part<T> part, T value) {
    return toBuilder().set(part, value).build();
  }

  /** Returns this position with another board. */
  public Position withBoard(Board board) {
    return toBuilder().board(board).build();
  }

  /** Returns this position with the given side to move. If that changes, en passant is gone. */
  public Position withTurn(Color turn) {
    return turn == this.turn ? this : withoutEnPassant().toBuilder().turn(turn).build();
  }

  /** Returns this position with other {@linkplain Builder#castlingRooks castling rights}. */
  public Position withCastlingRooks(SquareSet rooks) {
    return toBuilder().castlingRooks(rooks).build();
  }

  /** Returns this position with an en passant square. */
  public Position withEnPassant(Square square) {
    return toBuilder().enPassant(square).build();
  }

  /** Returns this position with no en passant square. */
  public Position withoutEnPassant() {
    Builder builder = toBuilder();
    builder.doubleStep = null;
    return builder.build();
  }

  /** Returns this position with its en passant square kept only as the {@link #passedSquare}. */
  public Position withEnPassantForbidden() {
    Builder builder = toBuilder();
    builder.doubleStep =
        doubleStep == null ? null : new DoubleStep(doubleStep.passed(), null, false);
    return builder.build();
  }

  /** Returns this position with the colours swapped: of the pieces, the turn and the parts. */
  public Position withColorsSwapped() {
    return toBuilder()
        .board(board.withColorsSwapped())
        .turn(turn.opposite())
        .changeParts(Part::withColorsSwapped)
        .build();
  }

  /**
   * Returns a builder for the position one ply later: the other side is to move, the clocks have
   * advanced, and there is no en passant square. The caller then sets whatever the move changed.
   */
  public Builder next() {
    Builder builder = new Builder();
    builder.board = board;
    builder.turn = turn.opposite();
    builder.castlingRooks = castlingRooks;
    builder.parts = parts;
    builder.halfmoveClock = tick(halfmoveClock);
    builder.fullmoveNumber = nextFullmoveNumber();
    return builder;
  }

  /**
   * Returns the position one ply later with another board. This is a faster form of {@code
   * next().board(board).build()}, with the halfmove clock set to 0 if the ply resets it.
   */
  public Position next(Board board, boolean resetsClock) {
    return new Position(this, checkNotNull(board), resetsClock);
  }

  private int nextFullmoveNumber() {
    return turn == BLACK ? tick(fullmoveNumber) : fullmoveNumber;
  }

  private static int tick(int clock) {
    return clock == Integer.MAX_VALUE ? clock : clock + 1;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Position that
        && board.equals(that.board)
        && turn == that.turn
        && castlingRooks.equals(that.castlingRooks)
        && Objects.equals(capturableStep(), that.capturableStep())
        && Objects.equals(parts, that.parts)
        && halfmoveClock == that.halfmoveClock
        && fullmoveNumber == that.fullmoveNumber;
  }

  @Override
  public int hashCode() {
    return Objects.hash(
        board,
        turn,
        castlingRooks.lowBits(),
        capturableStep(),
        halfmoveClock,
        fullmoveNumber,
        parts);
  }

  /**
   * Returns the position as X-FEN. The text parses back to an equal position if the castling rights
   * and the en passant square are consistent with the board.
   */
  @Override
  @JsonValue
  public String toString() {
    return toString(ImmutableSet.of());
  }

  /**
   * Returns the position as X-FEN. If {@code shown} contains {@link Part#POCKETS} or {@link
   * Part#CHECKS_LEFT}, that part is written even when it has its initial value.
   */
  public String toString(Iterable<? extends Part<?>> shown) {
    return FenText.of(this, shown);
  }

  /** A builder of positions. It is mutable and not thread-safe. */
  public static final class Builder {
    private static final SquareSet NO_ROOKS = SquareSet.of();

    private Board board = Board.empty();
    private Color turn = WHITE;
    private SquareSet castlingRooks = NO_ROOKS;
    private @Nullable DoubleStep doubleStep;
    private @Nullable StoredParts parts;
    private int halfmoveClock;
    private int fullmoveNumber = 1;

    private Builder() {}

    /** Sets where the pieces stand. */
    public Builder board(Board board) {
      this.board = checkNotNull(board);
      return this;
    }

    /** Sets the side to move. */
    public Builder turn(Color turn) {
      this.turn = checkNotNull(turn);
      return this;
    }

    /**
     * Sets the squares of the rooks that may castle. Unless the board is 8×8, set it first.
     *
     * @throws IllegalArgumentException if one is not on the first or the last rank
     */
    public Builder castlingRooks(SquareSet rooks) {
      BoardSize size = board.size();
      boolean areAtHome =
          rooks.difference(size.rank(1, WHITE)).difference(size.rank(1, BLACK)).isEmpty();
      checkArgument(areAtHome, "a castling rook stands on rank 1 or %s", size.ranks());
      castlingRooks = rooks;
      return this;
    }

    /** Sets the square on which a pawn would land when capturing en passant. */
    public Builder enPassant(Square square) {
      return enPassant(square, square);
    }

    /**
     * Sets the en passant square and the square of the pawn that would be captured, for pawns whose
     * double step is not straight. A victim on the same file is always taken to be just past the en
     * passant square.
     */
    public Builder enPassant(Square square, Square victim) {
      doubleStep = new DoubleStep(square, square.file() == victim.file() ? null : victim, true);
      return this;
    }

    Builder moveDoubleStep(UnaryOperator<Square> image) {
      doubleStep = doubleStep == null ? null : doubleStep.on(image);
      return this;
    }

    /** Sets the value of a part. */
    public <T> Builder set(Part<T> part, T value) {
      parts = StoredParts.with(parts, part, part.stored(value));
      return this;
    }

    Builder changeParts(StoredParts.Change change) {
      parts = StoredParts.changed(parts, change);
      return this;
    }

    /**
     * Sets the number of plies since the last capture or pawn move.
     *
     * @throws IllegalArgumentException if it is negative
     */
    public Builder halfmoveClock(int plies) {
      checkArgument(plies >= 0, "the halfmove clock cannot be %s", plies);
      halfmoveClock = plies;
      return this;
    }

    /**
     * Sets the number of the move being played.
     *
     * @throws IllegalArgumentException if it is below 1
     */
    public Builder fullmoveNumber(int number) {
      checkArgument(number >= 1, "moves are numbered from 1, not %s", number);
      fullmoveNumber = number;
      return this;
    }

    /** Returns the position. */
    public Position build() {
      return new Position(this);
    }
  }
}
