package dev.rookery.core;

import static dev.rookery.core.PieceType.PAWN;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The rules of a game: everything that {@link Game} and the notations need to know about legality.
 *
 * <p>Implementations are immutable and thread-safe. This interface does not assume one king per
 * side. Methods added in later versions will have defaults. Every method except {@link #validate}
 * may throw {@link InvalidPositionException} for a position that the rules cannot handle.
 */
public interface Rules {
  /** Returns the position that a game starts from. */
  Position initialPosition();

  /** Returns the types of piece that these rules can move. No two share a letter. */
  ImmutableSet<PieceType> pieceTypes();

  /** Returns the type written as this upper-case letter. */
  default Optional<PieceType> pieceType(char letter) {
    return pieceTypes().stream()
        .filter(type -> type.letter() == letter)
        .findFirst()
        .or(() -> pieceTypes().stream().filter(type -> type.sanLetter() == letter).findFirst());
  }

  /** Returns the types that one side must not leave in check: by default the king. */
  default ImmutableSet<PieceType> royalTypes(Color side) {
    return ImmutableSet.of(PieceType.KING);
  }

  /** Returns the types that promote, reset the clock and take en passant: by default the pawn. */
  default ImmutableSet<PieceType> pawnTypes() {
    return ImmutableSet.of(PAWN);
  }

  /** Returns the type that castles: by default the king. */
  default PieceType castlingKing() {
    return PieceType.KING;
  }

  /** Returns the types that the king castles with: by default the rook. */
  default ImmutableSet<PieceType> castlingPartners() {
    return ImmutableSet.of(PieceType.ROOK);
  }

  /** Returns where the castling king lands: by default on the c-file or second-to-last file. */
  default Square castlingTarget(Position position, Move castling) {
    boolean isKingside = castling.to().file() > castling.from().file();
    return Square.of(
        isKingside ? Math.max(0, position.size().files() - 2) : 2, castling.from().rank());
  }

  /**
   * Returns the types that the given type promotes to by its own rule, as in shogi. This excludes
   * the promotion choices that all pawns share. By default there are none.
   */
  default ImmutableList<PieceType> piecePromotions(PieceType type) {
    return ImmutableList.of();
  }

  /**
   * Returns whether games under these rules have {@linkplain Board#obstacles obstacles}. By default
   * they do if the initial position has one, or the first move can place one.
   */
  default boolean hasObstacles() {
    Position start = initialPosition();
    return !start.board().obstacles().isEmpty()
        || (validate(start).isEmpty()
            && legalMoves(start).stream()
                .flatMap(move -> move.placement().stream())
                .anyMatch(placement -> placement.type().isEmpty()));
  }

  /** Returns the parts that positions have under these rules, and so in their FENs. */
  default ImmutableSet<Part<?>> parts() {
    return ImmutableSet.of();
  }

  /**
   * Returns the legal moves as an unmodifiable list, in a deterministic but unspecified order. A
   * position that is drawn by material, repetition or the move rule still has its legal moves.
   */
  List<Move> legalMoves(Position position);

  /**
   * Returns the {@link #legalMoves} in the same order, each with what it captures and the resulting
   * position. This is faster than calling {@link #play}, which checks each move again.
   */
  default List<Ply> legalPlies(Position position) {
    return legalMoves(position).stream()
        .<Ply>map(move -> new PlayedPly(this, position, move))
        .toList();
  }

  /**
   * Returns the ply of one legal move, which says what the move does.
   *
   * @throws IllegalMoveException if the move is not legal
   */
  default Ply ply(Position position, Move move) {
    Position unused = play(position, move); // Throws if the move is illegal.
    return new PlayedPly(this, position, move);
  }

  /** Returns the legal moves that capture, possibly without generating the others. */
  default List<Move> legalCaptures(Position position) {
    return legalPlies(position).stream().filter(Ply::isCapture).map(Ply::move).toList();
  }

  /** Returns the number of legal moves, possibly without listing them. */
  default int legalMoveCount(Position position) {
    return legalMoves(position).size();
  }

  /** Returns whether a move is legal. */
  default boolean isLegal(Position position, Move move) {
    return whyIllegal(position, move).isEmpty();
  }

  /** Returns what is wrong with a move, or nothing if it is legal. */
  Optional<Violation> whyIllegal(Position position, Move move);

  /**
   * Returns the position after a move.
   *
   * @throws IllegalMoveException if the move is not legal
   */
  Position play(Position position, Move move);

  /** Returns the position after a move, or nothing if the move is not legal. */
  default Optional<Position> tryPlay(Position position, Move move) {
    return isLegal(position, move) ? Optional.of(play(position, move)) : Optional.empty();
  }

  /** Returns a mutable cursor that plays moves, possibly without building each position. */
  default Replay replay(Position start) {
    return new DefaultReplay(this, start);
  }

  /**
   * Returns the position after a pass. If passing is not a legal move, this plays a null move, as
   * used in analysis to show a threat.
   *
   * @throws IllegalMoveException if the side to move is in check, or has no move
   */
  default Position pass(Position position) {
    if (isLegal(position, Move.PASS)) {
      return play(position, Move.PASS);
    }
    SquareSet checkers = checkers(position);
    if (!checkers.isEmpty()) {
      throw new IllegalMoveException(
          Violation.of(Reason.STILL_IN_CHECK, "a side cannot pass while in check", checkers));
    }
    if (legalMoveCount(position) == 0) {
      throw new IllegalMoveException(
          Violation.of(Reason.PASS, "a side cannot pass when it has no move", List.of()));
    }
    return position.next().build();
  }

  /**
   * Returns the pieces of either side that a legal move removes from the board. The default finds
   * only the opponent's pieces, so rules in which the mover can lose its own must override it.
   */
  default ImmutableList<Piece> capturedBy(Position position, Move move) {
    return ply(position, move).captured();
  }

  /** Returns the squares of the pieces that give check to the side to move. */
  SquareSet checkers(Position position);

  /** Returns whether the side to move is in check. */
  default boolean isCheck(Position position) {
    return !checkers(position).isEmpty();
  }

  /** Returns how the game has ended, judging by the position alone, without its history. */
  Optional<Outcome> outcome(Position position);

  /** Returns the winner according to {@link #outcome(Position)}, possibly without testing draws. */
  default Optional<Color> winner(Position position) {
    return outcome(position).flatMap(outcome -> outcome.winner(position));
  }

  /**
   * Returns whether the given side cannot win by any series of moves. This decides a game in which
   * its opponent runs out of time. Returning false is always safe, and is the default.
   */
  default boolean hasInsufficientMaterial(Position position, Color side) {
    return false;
  }

  /** Returns how a game has ended. The default tests its position, then fivefold repetition. */
  default Optional<Outcome> outcome(Game game) {
    return outcome(game.position())
        .or(() -> game.isRepeated(5) ? Optional.of(Outcome.FIVEFOLD_REPETITION) : Optional.empty());
  }

  /** Returns the draws that may be claimed now: by default FIDE's, if there is a legal move. */
  default ImmutableSet<Claim> claims(Game game) {
    List<Claim> claims = new ArrayList<>();
    if (game.isRepeated(3)) {
      claims.add(Claim.THREEFOLD_REPETITION);
    }
    if (game.position().halfmoveClock() >= 100) {
      claims.add(Claim.FIFTY_MOVES);
    }
    return claims.isEmpty() || legalMoveCount(game.position()) == 0
        ? ImmutableSet.of()
        : ImmutableSet.copyOf(claims);
  }

  /**
   * Returns an opaque value that is equal for two positions exactly when they count as a
   * repetition. The default ignores only the clocks, and an en passant square that no pawn can use.
   */
  default Object repetitionKey(Position position) {
    Position relevant = hasLegalEnPassant(position) ? position : position.withoutEnPassant();
    return relevant.toBuilder().halfmoveClock(0).fullmoveNumber(1).build();
  }

  /**
   * Returns how many plies back to look for a repetition of the position. The default looks back to
   * the last capture or pawn move, which is not far enough if pieces can return to the board.
   */
  default int repetitionWindow(Position position) {
    return position.halfmoveClock();
  }

  /** Returns whether a pawn may now capture en passant. */
  default boolean hasLegalEnPassant(Position position) {
    SquareSet pawns = position.board().squares(Piece.of(position.turn(), PAWN));
    Square target = position.enPassant().orElse(null);
    return target != null
        && pawns.stream()
            .anyMatch(
                pawn -> pawn.file() != target.file() && isLegal(position, Move.of(pawn, target)));
  }

  /**
   * Returns a valid position as a move would have left it. Its {@linkplain Position#passedSquare
   * passed square} is an en passant square only if the capture is legal or, as in Madrasi, a check
   * depends on it.
   */
  default Position normalize(Position position) {
    Square passed = position.passedSquare().orElse(null);
    if (passed == null) {
      return position;
    }
    Position offered = position.enPassant().isPresent() ? position : position.withEnPassant(passed);
    boolean matters =
        hasLegalEnPassant(offered)
            || !checkers(offered).equals(checkers(position.withoutEnPassant()));
    return matters ? offered : position.withEnPassantForbidden();
  }

  /** Returns everything that is wrong with a position, or nothing if a game can start from it. */
  ImmutableList<Violation> validate(Position position);

  /**
   * Returns whether other rules are equal to these, except perhaps for the initial position. A game
   * from a given position is then the same under both.
   */
  default boolean playsLike(Rules other) {
    return equals(other);
  }

  /** Returns whether king and rooks may castle from any files, which changes how UCI writes it. */
  default boolean isChess960() {
    return false;
  }

  /**
   * Returns the rules for a game whose PGN {@code Variant} tag has the given value, or nothing if
   * these rules do not know the name.
   *
   * @throws IllegalArgumentException if the name is known but cannot be played; the message says
   *     why
   */
  default Optional<Rules> variant(String name) {
    return Optional.empty();
  }

  /** Returns the PGN {@code Variant} tag of these rules, if any. See also {@link #variant}. */
  default Optional<String> variantName() {
    return isChess960() ? Optional.of("Chess960") : Optional.empty();
  }

  /**
   * Returns whether other programs know this same game by its {@link #variantName}. A name that a
   * user chose may mean another game to an engine. By default only chess and Chess960 are known.
   */
  default boolean hasWellKnownName() {
    return variantName().filter(name -> !name.equals("Chess960")).isEmpty();
  }

  /**
   * Returns whether the standard pieces or the board differ from what the {@link #variantName}
   * implies (standard chess if there is none). The {@code Variant} tag then ends in {@code Custom}.
   */
  default boolean isCustom() {
    return false;
  }

  /**
   * Returns whether these rules have piece types that the {@link #variantName} does not imply. By
   * default this is true if the rules have no name, or are Chess960, and have a non-standard type.
   */
  default boolean hasAddedPieces() {
    return variantName().filter(name -> !name.equals("Chess960")).isEmpty()
        && !PieceType.STANDARD.containsAll(pieceTypes());
  }
}
