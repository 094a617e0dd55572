package dev.rookery.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.InvalidPositionException;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The FIDE laws of play, for standard pieces and any that you add.
 *
 * <p>A rule set maps each type of piece to its {@link Movement}, and owns what no movement says:
 * check, castling, en passant and promotion. It is an immutable value, so any number of them can be
 * in use at once. Methods that take a {@link Position} need one king a side and a movement for
 * every piece, and throw {@link InvalidPositionException} otherwise. Those that take a {@link
 * Board} need no kings.
 */
public final class RuleSet implements Rules {
  private static final RuleSet STANDARD =
      new RuleSet(
          Army.STANDARD,
          new Army(Army.STANDARD),
          ImmutableList.of(QUEEN, ROOK, BISHOP, KNIGHT),
          false,
          StartingPositions.of(StartingPositions.STANDARD));

  private final ImmutableMap<PieceType, Movement> movements;
  private final @Nullable PieceType[] typesByLetter = new PieceType['Z' + 1];
  private final Position initialPosition;
  private final Referee referee;
  private final MoveGenerator generator;

  private RuleSet(
      ImmutableMap<PieceType, Movement> movements,
      Army army,
      ImmutableList<PieceType> promotions,
      boolean chess960,
      Position initialPosition) {
    this.movements = movements;
    this.initialPosition = initialPosition;
    this.referee = new Referee(army, promotions, chess960);
    this.generator = new MoveGenerator(referee);
    for (PieceType type : movements.keySet()) {
      typesByLetter[type.letter()] = type;
    }
  }

  /** Returns the rules of standard chess. */
  public static RuleSet standard() {
    return STANDARD;
  }

  /** Returns Chess960, starting from the standard array. */
  public static RuleSet chess960() {
    return STANDARD.withChess960();
  }

  /**
   * Returns Chess960 from one of its starting positions, in the usual numbering where 518 is the
   * standard array.
   *
   * @throws IllegalArgumentException if the number is outside 0 to 959
   */
  public static RuleSet chess960(int number) {
    return chess960().withInitialPosition(StartingPositions.of(number));
  }

  /**
   * Returns these rules with a piece added, or with a new movement for one that they have. Pawns do
   * not promote to it unless {@link #promotingTo} says so.
   *
   * @throws IllegalArgumentException for the king or the pawn, or if another type has its letter
   */
  public RuleSet with(PieceType type, Movement movement) {
    checkArgument(
        !type.equals(KING) && !type.equals(PAWN), "the %s's movement cannot be changed", type);
    PieceType holder = pieceType(type.letter()).orElse(type);
    checkArgument(holder.equals(type), "the letter %s is already the %s's", type.letter(), holder);
    ImmutableMap<PieceType, Movement> changed =
        ImmutableMap.<PieceType, Movement>builder()
            .putAll(movements)
            .put(type, movement)
            .buildKeepingLast();
    return new RuleSet(
        changed, new Army(changed), referee.promotions, referee.chess960, initialPosition);
  }

  /**
   * Returns these rules with pawns promoting to these types too.
   *
   * @throws IllegalArgumentException for the king, the pawn, or a type that these rules do not have
   */
  public RuleSet promotingTo(PieceType... types) {
    return withPromotions(Iterables.concat(referee.promotions, List.of(types)));
  }

  /**
   * Returns these rules with pawns promoting to these types only.
   *
   * @throws IllegalArgumentException for none at all, or any that {@link #promotingTo} refuses
   */
  public RuleSet withPromotions(Iterable<PieceType> types) {
    ImmutableList<PieceType> promotions = ImmutableSet.copyOf(types).asList();
    checkArgument(!promotions.isEmpty(), "pawns need a piece to promote to");
    for (PieceType type : promotions) {
      checkArgument(
          !type.equals(KING) && !type.equals(PAWN), "a pawn cannot promote to a %s", type);
      movement(type);
    }
    return new RuleSet(movements, referee.army, promotions, referee.chess960, initialPosition);
  }

  /** Returns the types that a pawn may promote to. */
  public ImmutableList<PieceType> promotions() {
    return referee.promotions;
  }

  /** Returns these rules with Chess960's castling, which is allowed from any files. */
  public RuleSet withChess960() {
    return new RuleSet(movements, referee.army, referee.promotions, true, initialPosition);
  }

  /**
   * Returns these rules with another starting position.
   *
   * @throws InvalidPositionException if no game can start from it
   */
  public RuleSet withInitialPosition(Position position) {
    RuleSet rules =
        new RuleSet(movements, referee.army, referee.promotions, referee.chess960, position);
    Game unused = Game.of(rules); // Refuses a start that is not valid.
    return rules;
  }

  /**
   * Returns how a type of piece moves.
   *
   * @throws IllegalArgumentException if these rules do not have it
   */
  public Movement movement(PieceType type) {
    Movement movement = movements.get(type);
    checkArgument(movement != null, "these rules have no movement for the %s", type);
    return movement;
  }

  /**
   * Returns the squares that the piece on {@code from} attacks, whatever stands on them.
   *
   * @throws IllegalArgumentException if the square is empty, or its piece has no movement here
   */
  public SquareSet attacks(Board board, Square from) {
    Piece piece = pieceOn(board, from);
    return movement(piece.type()).attacks(board, from, piece.color()).without(from);
  }

  /**
   * Returns the enemy pieces that the piece on {@code from} can capture, with no regard to check or
   * en passant.
   *
   * @throws IllegalArgumentException if the square is empty, or its piece has no movement here
   */
  public SquareSet captures(Board board, Square from) {
    return attacks(board, from)
        .intersection(board.squares(pieceOn(board, from).color().opposite()));
  }

  /**
   * Returns the pieces of one side that attack a square, blockers taken into account.
   *
   * @throws IllegalArgumentException if one of that side's pieces has no movement here
   */
  public SquareSet attackers(Board board, Square target, Color side) {
    return SquareSet.copyOf(
        Sets.filter(board.squares(side), from -> attacks(board, from).contains(target)));
  }

  private static Piece pieceOn(Board board, Square square) {
    return board
        .pieceAt(square)
        .orElseThrow(() -> new IllegalArgumentException("there is no piece on " + square));
  }

  /** Returns the legal moves that give check, much sooner than playing each legal move would. */
  public List<Move> checkingMoves(Position position) {
    return generator.listChecks(judged(position));
  }

  /** Returns the pins on the side to move, by the pinned piece's square from a1 to h8. */
  public ImmutableList<Pin> pins(Position position) {
    SquareSet checkers = checkers(position);
    Board board = position.board();
    ImmutableList.Builder<Pin> pins = ImmutableList.builder();
    for (Square shield : board.squares(position.turn()).difference(board.squares(KING))) {
      SquareSet uncovered =
          SquareSet.ofBits(referee.army.checkers(board.without(shield), position.turn()));
      uncovered.difference(checkers).forEach(pinner -> pins.add(Pin.of(shield, pinner)));
    }
    return pins.build();
  }

  /**
   * Returns whether a side's pieces could not give mate by any series of moves, which decides a
   * game whose other side runs out of time. It judges by the pieces alone, and is false while an
   * added piece, or one with a changed movement, is on the board.
   */
  public boolean hasInsufficientMaterial(Position position, Color side) {
    Board board = judged(position).board();
    return referee.army.isOrthodox(board) && Material.isInsufficient(board, side);
  }

  @Override
  public Position initialPosition() {
    return initialPosition;
  }

  @Override
  public ImmutableSet<PieceType> pieceTypes() {
    return movements.keySet();
  }

  @Override
  public Optional<PieceType> pieceType(char letter) {
    return Optional.ofNullable(letter < typesByLetter.length ? typesByLetter[letter] : null);
  }

  @Override
  public List<Move> legalMoves(Position position) {
    return generator.list(judged(position));
  }

  @Override
  public int legalMoveCount(Position position) {
    return generator.count(judged(position));
  }

  @Override
  public boolean isLegal(Position position, Move move) {
    return tryMove(position, move) != null;
  }

  @Override
  public Optional<Violation> whyIllegal(Position position, Move move) {
    return isLegal(position, move)
        ? Optional.empty()
        : Optional.of(IllegalMoves.explain(this, position, move));
  }

  /** {@inheritDoc} The result has an en passant square only if a pawn may capture there. */
  @Override
  public Position play(Position position, Move move) {
    Board after = tryMove(position, move);
    if (after == null) {
      throw new IllegalMoveException(IllegalMoves.explain(this, position, move));
    }
    return referee.positionAfter(position, move.from().index(), move.to().index(), after);
  }

  @Override
  public Optional<Position> tryPlay(Position position, Move move) {
    Board after = tryMove(position, move);
    return after == null
        ? Optional.empty()
        : Optional.of(
            referee.positionAfter(position, move.from().index(), move.to().index(), after));
  }

  private @Nullable Board tryMove(Position position, Move move) {
    Board board = judged(position).board();
    int from = move.from().index();
    int to = move.to().index();
    PieceType promotion = move.promotion().orElse(null);
    if (promotion == null
        && referee.army.isOrthodox(board)
        && OrdinaryMoves.isOrdinary(position, from, to)) {
      return OrdinaryMoves.isLegal(board, position.turn(), from, to)
          ? board.move(move.from(), move.to())
          : null;
    }
    return referee.tryMove(position, from, to, promotion);
  }

  @Override
  public SquareSet checkers(Position position) {
    return SquareSet.ofBits(referee.army.checkers(judged(position).board(), position.turn()));
  }

  /** {@inheritDoc} Where several hold, the order is mate, material, stalemate, 75 moves. */
  @Override
  public Optional<Outcome> outcome(Position position) {
    boolean hasNoMove = legalMoveCount(position) == 0;
    if (hasNoMove && isCheck(position)) {
      return Optional.of(Outcome.CHECKMATE);
    } else if (hasInsufficientMaterial(position, WHITE)
        && hasInsufficientMaterial(position, BLACK)) {
      return Optional.of(Outcome.INSUFFICIENT_MATERIAL);
    } else if (hasNoMove) {
      return Optional.of(Outcome.STALEMATE);
    }
    return position.halfmoveClock() >= 150
        ? Optional.of(Outcome.SEVENTY_FIVE_MOVES)
        : Optional.empty();
  }

  @Override
  public ImmutableList<Violation> validate(Position position) {
    return PositionValidator.validate(this, position);
  }

  @Override
  public boolean isChess960() {
    return referee.chess960;
  }

  /**
   * {@inheritDoc} The usual names of standard chess and of Chess960 give these pieces with that
   * game's castling.
   */
  @Override
  public Optional<Rules> variant(String name) {
    return switch (Ascii.toLowerCase(CharMatcher.anyOf(" -_").removeFrom(name))) {
      case "", "?", "fromposition" -> Optional.of(this);
      case "standard", "chess", "normal", "classical" ->
          Optional.of(isChess960() ? withoutChess960() : this);
      case "chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "freestyle" ->
          Optional.of(withChess960());
      default -> Optional.empty();
    };
  }

  private RuleSet withoutChess960() {
    return new RuleSet(
        movements, referee.army, referee.promotions, false, STANDARD.initialPosition);
  }

  private Position judged(Position position) {
    if (!referee.canJudge(position.board())) {
      throw new InvalidPositionException(validate(position));
    }
    return position;
  }

  Referee referee() {
    return referee;
  }

  MoveGenerator generator() {
    return generator;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RuleSet that
        && movements.equals(that.movements)
        && Set.copyOf(promotions()).equals(Set.copyOf(that.promotions()))
        && isChess960() == that.isChess960()
        && initialPosition.equals(that.initialPosition);
  }

  @Override
  public int hashCode() {
    return Objects.hash(movements, initialPosition);
  }

  /** Returns the name of the game, and the movements and promotions that are not standard. */
  @Override
  public String toString() {
    Map<PieceType, Movement> unusual =
        Maps.filterEntries(movements, entry -> !Army.STANDARD.entrySet().contains(entry));
    return (isChess960() ? "Chess960" : "standard chess")
        + (unusual.isEmpty() ? "" : " with " + unusual)
        + (promotions().equals(STANDARD.promotions()) ? "" : " promoting to " + promotions());
  }
}
