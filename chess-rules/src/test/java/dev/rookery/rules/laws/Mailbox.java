package dev.rookery.rules.laws;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A move generator as a user would write one, with at most one {@link Mistake} in it. */
record Mailbox(Kind kind, Set<Mistake> mistakes) implements Rules {
  enum Kind {
    STANDARD,
    CRAZYHOUSE,
    ATOMIC;

    RuleSet reference() {
      return this == STANDARD
          ? RuleSet.standard()
          : RuleSet.standard().with(this == ATOMIC ? Variants.ATOMIC : Variants.CRAZYHOUSE);
    }
  }

  private static final ImmutableMap<Kind, RuleSet> REFERENCES =
      Maps.toMap(List.of(Kind.values()), Kind::reference);

  private boolean has(Mistake mistake) {
    return mistakes.contains(mistake);
  }

  @Override
  public Position initialPosition() {
    return REFERENCES.get(kind).initialPosition();
  }

  @Override
  public ImmutableSet<PieceType> pieceTypes() {
    return PieceType.STANDARD;
  }

  @Override
  public ImmutableSet<Part<?>> parts() {
    return REFERENCES.get(kind).parts();
  }

  @Override
  public ImmutableList<Violation> validate(Position position) {
    return REFERENCES.get(kind).validate(position);
  }

  private static boolean is(PieceType type, Board board, Square square) {
    return board.squares(type).contains(square);
  }

  private static SquareSet attacks(Board board, Square from) {
    Piece piece = board.pieceAt(from).orElseThrow();
    return RuleSet.standard().movement(piece.type()).attacks(board, from, piece.color());
  }

  private SquareSet attackers(Board board, Square target, Color side) {
    SquareSet king = board.squares(Piece.of(side, KING));
    SquareSet found = SquareSet.of();
    for (Square from : board.squares(side)) {
      found = attacks(board, from).contains(target) ? found.with(from) : found;
    }
    if (kind == Kind.ATOMIC) {
      return !found.intersection(king).isEmpty() && !has(Mistake.TOUCHING_KINGS_CAN_BE_CHECKED)
          ? SquareSet.of()
          : found.difference(king);
    }
    return has(Mistake.KINGS_MAY_TOUCH) ? found.difference(king) : found;
  }

  private SquareSet checkers(Board board, Color side) {
    SquareSet king = board.squares(Piece.of(side, KING));
    boolean isOver = board.squares(KING).size() < 2 && !has(Mistake.A_BLAST_MUST_ANSWER_CHECK);
    return king.isEmpty() || isOver
        ? SquareSet.of()
        : attackers(board, king.first(), side.opposite());
  }

  @Override
  public SquareSet checkers(Position position) {
    SquareSet checkers = checkers(position.board(), position.turn());
    return has(Mistake.ONLY_ONE_CHECKER_IS_SEEN)
        ? SquareSet.copyOf(Iterables.limit(checkers, 1))
        : checkers;
  }

  @Override
  public List<Move> legalMoves(Position position) {
    List<Move> moves = new ArrayList<>();
    if (position.board().squares(KING).size() == 2) {
      position.board().squares(position.turn()).forEach(from -> addMoves(position, from, moves));
      addEnPassant(position, moves);
      addCastling(position, moves);
      addDrops(position, moves);
      moves.removeIf(move -> !isSafe(position, move));
    }
    return Collections.unmodifiableList(moves);
  }

  private void addMoves(Position position, Square from, List<Move> moves) {
    Board board = position.board();
    Color side = position.turn();
    boolean isPawn = is(PAWN, board, from);
    SquareSet targets =
        attacks(board, from)
            .intersection(board.squares(side.opposite()))
            .union(
                RuleSet.standard()
                    .movement(board.pieceAt(from).orElseThrow().type())
                    .moves(board, from, side));
    if (isPawn && has(Mistake.DOUBLE_STEP_JUMPS)) {
      targets =
          targets.union(
              MovePattern.PAWN.moves(Board.empty(), from, side).difference(board.occupied()));
    } else if (isPawn && has(Mistake.PAWN_CAPTURES_AHEAD)) {
      targets =
          targets.union(
              MovePattern.leap(0, 1)
                  .forward()
                  .attacks(board, from, side)
                  .intersection(board.squares(side.opposite())));
    }
    for (Square to : targets.difference(board.squares(KING))) {
      if (!isPawn || to.rank() % 7 != 0) {
        moves.add(Move.of(from, to));
      } else if (!(has(Mistake.NO_PROMOTION_IN_CHECK) && isCheck(position))) {
        Stream.of(QUEEN, ROOK, BISHOP, KNIGHT)
            .limit(
                has(Mistake.NO_KNIGHT_PROMOTION)
                    ? 3
                    : has(Mistake.CAPTURES_PROMOTE_ONLY_TO_A_QUEEN) && to.file() != from.file()
                        ? 1
                        : 4)
            .forEach(type -> moves.add(Move.of(from, to, type)));
      }
    }
  }

  private void addEnPassant(Position position, List<Move> moves) {
    Square passed = position.enPassant().orElse(null);
    if (passed == null
        || (has(Mistake.NO_EN_PASSANT_IN_CHECK) && isCheck(position))
        || (has(Mistake.NO_EN_PASSANT_ON_THE_H_FILE) && passed.file() == 7)) {
      return;
    }
    Square victim = position.enPassantVictim().orElseThrow();
    position.board().squares(Piece.of(position.turn(), PAWN)).stream()
        .filter(
            from ->
                Math.abs(from.index() - victim.index()) == 1
                    && (from.rank() == victim.rank()
                        || has(Mistake.EN_PASSANT_WRAPS_ROUND_THE_EDGE)))
        .limit(has(Mistake.ONLY_ONE_PAWN_TAKES_EN_PASSANT) ? 1 : 2)
        .forEach(from -> moves.add(Move.of(from, passed)));
  }

  private void addCastling(Position position, List<Move> moves) {
    Board board = position.board();
    Color enemy = position.turn().opposite();
    for (Square rook : position.castlingRooks().intersection(board.squares(position.turn()))) {
      Square king = Square.of(4, rook.rank());
      Square beside = Square.of(1, rook.rank());
      SquareSet between = SquareSet.between(king, rook);
      SquareSet watched = SquareSet.of(king, Square.of(rook.file() == 0 ? 3 : 5, rook.rank()));
      watched =
          has(Mistake.CASTLES_OUT_OF_CHECK)
              ? watched.without(king)
              : has(Mistake.CASTLES_THROUGH_CHECK) ? SquareSet.of(king) : watched;
      watched =
          has(Mistake.NEEDS_THE_B_FILE_UNATTACKED)
              ? watched.union(between)
              : has(Mistake.WILL_NOT_CASTLE_WITH_AN_ATTACKED_ROOK) ? watched.with(rook) : watched;
      SquareSet overlooked =
          has(Mistake.CASTLING_OVERLOOKS_PAWN_ATTACKS)
              ? board.squares(PAWN)
              : has(Mistake.CASTLES_NEXT_TO_THE_ENEMY_KING) ? board.squares(KING) : SquareSet.of();
      if (is(KING, board, king)
          && (has(Mistake.CASTLES_OVER_A_PIECE_ON_THE_B_FILE) ? between.without(beside) : between)
              .intersection(board.occupied())
              .isEmpty()
          && watched.stream()
              .allMatch(
                  square ->
                      overlooked.containsAll(attackers(board.without(king), square, enemy)))) {
        moves.add(Move.of(king, rook));
      }
    }
  }

  private void addDrops(Position position, List<Move> moves) {
    for (Piece piece : new LinkedHashSet<>(position.get(Part.POCKETS).pieces())) {
      for (Square to : position.size().squares().difference(position.board().occupied())) {
        int rank = position.turn() == WHITE ? to.rank() : 7 - to.rank();
        if (piece.color() == position.turn()
            && (!piece.type().equals(PAWN)
                || (rank > 0 && (rank < 7 || has(Mistake.PAWNS_DROP_ON_THE_LAST_RANK))))) {
          moves.add(Move.drop(piece.type(), to));
        }
      }
    }
  }

  private boolean isSafe(Position position, Move move) {
    Board board = position.board();
    Color side = position.turn();
    Board after = boardAfter(position, move);
    if (after.squares(Piece.of(side, KING)).isEmpty()) {
      return has(Mistake.BOTH_KINGS_MAY_BLOW_UP) && after.squares(KING).isEmpty();
    }
    boolean isSafe = checkers(after, side).isEmpty();
    if (mistakes.isEmpty()) {
      return isSafe;
    }
    SquareSet checkers = checkers(board, side);
    boolean isKing = is(KING, board, move.from());
    boolean isPawn = is(PAWN, board, move.from());
    boolean isPinned = !isKing && !checkers.containsAll(checkers(board.without(move.from()), side));
    boolean isEnPassant = isEnPassant(position, move);
    boolean meetsTheCheck = checkers(after, side).intersection(checkers).isEmpty();
    return switch (mistakes.iterator().next()) {
      case EN_PASSANT_IS_TESTED_WITH_ITS_VICTIM_STILL_THERE ->
          isEnPassant ? checkers(board.move(move.from(), move.to()), side).isEmpty() : isSafe;
      case EN_PASSANT_IGNORES_A_PIN_ALONG_THE_RANK ->
          isSafe
              || (isEnPassant
                  && !isPinned
                  && checkers(after, side).stream()
                      .allMatch(checker -> checker.rank() == move.from().rank()));
      case NO_EN_PASSANT_ALONG_A_PIN -> isSafe && !(isEnPassant && isPinned);
      case PINNED_PIECES_NEVER_MOVE -> isSafe && !isPinned;
      case PINNED_PIECES_NEVER_CAPTURE ->
          isSafe && !(isPinned && board.occupied().contains(move.to()));
      case PINNED_PAWNS_STEP_FORWARD ->
          isSafe || (isPawn && checkers.isEmpty() && move.from().file() == move.to().file());
      case PINNED_PIECES_ANSWER_A_CHECK ->
          isSafe || (!isKing && !checkers.isEmpty() && meetsTheCheck);
      case KING_HIDES_BEHIND_ITSELF ->
          isSafe || (isKing && attackers(board, move.to(), side.opposite()).isEmpty());
      case DOUBLE_CHECK_IS_MET_BY_A_CAPTURE ->
          isSafe || (!isKing && !isPinned && checkers.contains(move.to()));
      case NO_DOUBLE_STEP_BLOCKS ->
          isSafe
              && !(isPawn
                  && !checkers.isEmpty()
                  && Math.abs(move.from().rank() - move.to().rank()) == 2);
      case CASTLES_NEXT_TO_THE_ENEMY_KING ->
          isSafe
              || (isKing
                  && is(ROOK, board, move.to())
                  && position.castlingRooks().intersection(board.squares(side)).contains(move.to())
                  && after.squares(KING).containsAll(checkers(after, side)));
      case DROPS_IGNORE_CHECK -> isSafe || move.dropped().isPresent();
      case NO_DROP_BLOCKS -> isSafe && (move.dropped().isEmpty() || checkers.isEmpty());
      default -> isSafe;
    };
  }

  private boolean isEnPassant(Position position, Move move) {
    return position.enPassant().equals(Optional.of(move.to()))
        && (is(PAWN, position.board(), move.from()) || has(Mistake.ANY_PIECE_TAKES_EN_PASSANT));
  }

  private Optional<Square> victim(Position position, Move move) {
    return isEnPassant(position, move)
        ? position.enPassantVictim()
        : Optional.of(move.to())
            .filter(position.board().squares(position.turn().opposite())::contains);
  }

  private Board boardAfter(Position position, Move move) {
    Board board = position.board();
    Color side = position.turn();
    if (move.dropped().isPresent()) {
      return board.with(move.to(), Piece.of(side, move.dropped().get()));
    } else if (board.squares(side).contains(move.to())) {
      boolean isLong = move.to().file() == 0;
      board = board.move(move.from(), Square.of(isLong ? 2 : 6, move.to().rank()));
      return has(Mistake.CASTLING_LEAVES_THE_ROOK)
          ? board
          : board.move(move.to(), Square.of(isLong ? 3 : 5, move.to().rank()));
    }
    Optional<Square> victim = victim(position, move);
    board =
        (has(Mistake.EN_PASSANT_LEAVES_ITS_VICTIM)
                ? board
                : board.without(victim.orElse(move.to())))
            .move(move.from(), move.to());
    if (move.promotion().isPresent()) {
      board =
          board.with(
              move.to(),
              Piece.of(
                  has(Mistake.BLACK_PROMOTES_TO_WHITE) ? WHITE : side, move.promotion().get()));
    }
    if (kind != Kind.ATOMIC || victim.isEmpty()) {
      return board;
    }
    SquareSet blast =
        MovePattern.KING.attacks(
            board,
            has(Mistake.EN_PASSANT_BLOWS_UP_ROUND_ITS_VICTIM) ? victim.get() : move.to(),
            side);
    blast = has(Mistake.PAWNS_BLOW_UP) ? blast : blast.difference(board.squares(PAWN));
    return board.without(has(Mistake.THE_CAPTURER_SURVIVES) ? blast : blast.with(move.to()));
  }

  @Override
  public Optional<Violation> whyIllegal(Position position, Move move) {
    boolean isOwn =
        move.dropped().isPresent()
            || position.board().squares(position.turn()).contains(move.from());
    return isOwn && movesOf(position).contains(move)
        ? Optional.empty()
        : Optional.of(Violation.of(Reason.UNREACHABLE, "it cannot", List.of()));
  }

  /** The laws ask about one position thousands of times in a row. */
  private static final ThreadLocal<Map.Entry<List<Object>, List<Move>>> LAST = new ThreadLocal<>();

  private List<Move> movesOf(Position position) {
    List<Object> key = List.of(this, position);
    if (LAST.get() == null || !LAST.get().getKey().equals(key)) {
      LAST.set(Map.entry(key, legalMoves(position)));
    }
    return LAST.get().getValue();
  }

  @Override
  public Position play(Position position, Move move) {
    whyIllegal(position, move)
        .ifPresent(
            why -> {
              throw new IllegalMoveException(why);
            });
    Board board = position.board();
    Board after = boardAfter(position, move);
    Position.Builder next =
        position.next().board(after).castlingRooks(rightsAfter(position, move, after));
    boolean isPawn = is(PAWN, board, move.from());
    if ((isPawn && !(has(Mistake.PROMOTION_KEEPS_THE_CLOCK) && move.promotion().isPresent()))
        || move.dropped().equals(Optional.of(PAWN))
        || (victim(position, move).isPresent() && !has(Mistake.CAPTURE_KEEPS_THE_CLOCK))
        || (has(Mistake.CASTLING_RESETS_THE_CLOCK)
            && board.squares(position.turn()).contains(move.to()))) {
      next.halfmoveClock(0);
    }
    if (has(Mistake.WHITE_ENDS_THE_MOVE)) {
      next.fullmoveNumber(position.fullmoveNumber() + (position.turn() == WHITE ? 1 : 0));
    }
    if (isPawn && Math.abs(move.from().rank() - move.to().rank()) == 2) {
      next.enPassant(Square.ofIndex((move.from().index() + move.to().index()) / 2));
    } else if (has(Mistake.EN_PASSANT_NEVER_LAPSES)) {
      position.enPassant().ifPresent(next::enPassant);
    }
    return kind == Kind.CRAZYHOUSE
        ? next.set(Part.POCKETS, pocketsAfter(position, move))
            .set(Part.PROMOTED, marksAfter(position, move))
            .build()
        : next.build();
  }

  private SquareSet rightsAfter(Position position, Move move, Board after) {
    SquareSet rights = position.castlingRooks();
    Board board = position.board();
    boolean overlooksTheCapture =
        has(Mistake.RIGHT_SURVIVES_ITS_ROOKS_CAPTURE)
            || (has(Mistake.RIGHT_SURVIVES_A_CAPTURE_THAT_PROMOTES) && move.promotion().isPresent())
            || (has(Mistake.RIGHT_SURVIVES_A_CAPTURE_BY_A_ROOK_WITH_A_RIGHT)
                && rights.contains(move.from()));
    if ((is(KING, board, move.from()) && !has(Mistake.RIGHT_SURVIVES_THE_KINGS_MOVE))
        || (is(ROOK, board, move.from()) && has(Mistake.ANY_ROOK_MOVE_ENDS_BOTH_RIGHTS))) {
      rights = rights.difference(board.squares(position.turn()));
    }
    for (Color side :
        kind == Kind.ATOMIC && !has(Mistake.RIGHT_SURVIVES_A_BLAST)
            ? Color.values()
            : new Color[0]) {
      SquareSet own = board.squares(side);
      rights =
          rights.difference(
              after.squares(Piece.of(side, KING)).isEmpty()
                  ? own
                  : own.difference(after.occupied()));
    }
    return overlooksTheCapture
        ? rights.without(move.from())
        : rights.without(move.from()).without(move.to());
  }

  private Pockets pocketsAfter(Position position, Move move) {
    Pockets pockets = position.get(Part.POCKETS);
    Square victim = victim(position, move).orElse(null);
    if (move.dropped().isPresent() && !has(Mistake.A_DROP_STAYS_IN_HAND)) {
      return pockets.minus(Piece.of(position.turn(), move.dropped().get()));
    } else if (victim == null || (victim != move.to() && has(Mistake.EN_PASSANT_FILLS_NO_POCKET))) {
      return pockets;
    }
    boolean wasAPawn =
        position.get(Part.PROMOTED).contains(victim)
            && !has(Mistake.A_PROMOTED_PIECE_IS_CAPTURED_AS_IT_IS);
    return pockets.plus(
        Piece.of(
            position.turn(),
            wasAPawn ? PAWN : position.board().pieceAt(victim).orElseThrow().type()));
  }

  private SquareSet marksAfter(Position position, Move move) {
    SquareSet marks = position.get(Part.PROMOTED);
    SquareSet rest = marks.without(move.from()).without(move.to());
    return move.promotion().isPresent()
            || (marks.contains(move.from()) && !has(Mistake.THE_PROMOTED_MARK_STAYS_BEHIND))
        ? rest.with(move.to())
        : rest;
  }

  @Override
  public ImmutableList<Piece> capturedBy(Position position, Move move) {
    return kind == Kind.ATOMIC && mistakes.isEmpty()
        ? REFERENCES.get(kind).capturedBy(position, move)
        : Rules.super.capturedBy(position, move);
  }

  @Override
  public Optional<Outcome> outcome(Position position) {
    Board board = position.board();
    boolean isStuck = legalMoves(position).isEmpty();
    int limit =
        has(Mistake.DRAW_AFTER_FIFTY_MOVES) ? 100 : has(Mistake.DRAW_A_PLY_LATE) ? 151 : 150;
    boolean isLate = position.halfmoveClock() >= limit && kind != Kind.CRAZYHOUSE;
    if (board.squares(KING).size() < 2) {
      return Optional.of(
          board.squares(Piece.of(position.turn(), KING)).isEmpty()
              ? Outcome.loss("king-destroyed")
              : Outcome.win("king-destroyed"));
    } else if (has(Mistake.ALWAYS_CHECKMATE)
        || (isStuck
            && (isCheck(position) || has(Mistake.STALEMATE_IS_MATE))
            && !(isLate && has(Mistake.THE_CLOCK_BEATS_MATE)))) {
      return Optional.of(Outcome.CHECKMATE);
    } else if (isDead(position)) {
      return Optional.of(Outcome.INSUFFICIENT_MATERIAL);
    } else if (isStuck && !isCheck(position)) {
      return Optional.of(Outcome.STALEMATE);
    }
    return isLate ? Optional.of(Outcome.SEVENTY_FIVE_MOVES) : Optional.empty();
  }

  private boolean isDead(Position position) {
    if (kind != Kind.STANDARD) {
      return REFERENCES
          .get(kind)
          .outcome(position)
          .equals(Optional.of(Outcome.INSUFFICIENT_MATERIAL));
    }
    Board board = position.board();
    SquareSet rest = board.occupied().difference(board.squares(KING));
    return (rest.equals(board.squares(KNIGHT))
            && rest.size() <= (has(Mistake.TWO_KNIGHTS_ARE_A_DRAW) ? 2 : 1))
        || (rest.equals(board.squares(BISHOP))
            && (has(Mistake.ANY_BISHOPS_ARE_A_DRAW)
                || rest.stream().map(Square::isLight).distinct().count() == 1));
  }
}
