package dev.rookery.notation.internal.move;

import static dev.rookery.core.PieceType.PAWN;
import static java.util.Objects.requireNonNull;

import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.internal.move.WrittenMove.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the moves of a position that a text can mean. */
public record MoveMatcher(WrittenMove text, Rules rules, Position position) {
  /** Returns the legal moves that fit the text: one, unless it is illegal or ambiguous. */
  public List<Move> legalMoves() {
    List<Move> attempts = attempts();
    List<Move> legal = new ArrayList<>(attempts);
    legal.removeIf(move -> !rules.isLegal(position, move));
    if (!legal.isEmpty()) {
      return legal;
    }
    List<Ply> plies = rules.legalPlies(position);
    return Stream.concat(
            plies.stream().filter(this::fitsAnyPawn).map(Ply::move),
            attempts.stream().flatMap(move -> withObstacleAfterTheEnd(move, plies).stream()))
        .toList();
  }

  /** Returns the moves that fit the text, legal or not, except castling without the right. */
  public List<Move> attempts() {
    if (text.form() != Form.ORDINARY) {
      return Stream.ofNullable(withPlacement(special())).toList();
    }
    boolean promotes = plusPromotes();
    List<Move> attempts = new ArrayList<>(2);
    for (Square origin : movers()) {
      Move move = from(origin, promotes);
      if (move != null) {
        attempts.add(move);
      }
    }
    return attempts;
  }

  /** Returns whether the text gives one origin square, and a matching piece stands there. */
  public boolean namesItsMover() {
    return text.origins().size() == 1 && !movers().isEmpty();
  }

  private Square target() {
    return requireNonNull(text.to());
  }

  private @Nullable Move special() {
    return switch (text.form()) {
      case PASS -> Move.PASS;
      case DROP ->
          rules.pieceType(text.piece()).map(type -> Move.drop(type, target())).orElse(null);
      default -> CastlingMoves.towards(rules, position, text.form() == Form.KINGSIDE);
    };
  }

  private @Nullable Move withPlacement(@Nullable Move move) {
    WrittenPlacement placement = text.placement();
    return move == null || placement == null ? move : placement.addTo(move, rules);
  }

  private boolean isLegal(@Nullable Move move) {
    return move != null && rules.isLegal(position, move);
  }

  private SquareSet movers() {
    SquareSet origins = text.origins();
    if (text.piece() == WrittenMove.ANY) {
      return origins;
    }
    Board types = text.isPromotedPiece() ? position.get(Part.PROMOTED_FROM) : position.board();
    SquareSet named = rules.pieceType(text.piece()).map(types::squares).orElse(SquareSet.of());
    return origins.intersection(named).intersection(position.board().squares(position.turn()));
  }

  /** In UCI a plus always promotes. In SAN it does so unless the move gives check as it is. */
  private boolean plusPromotes() {
    if (!text.hasPlus() || text.piece() == WrittenMove.ANY) {
      return text.hasPlus();
    }
    return text.mayMarkPromotion(rules)
        && movers().stream()
            .flatMap(origin -> Stream.ofNullable(withPlacement(Move.of(origin, target()))))
            .flatMap(move -> rules.tryPlay(position, move).stream())
            .noneMatch(rules::isCheck);
  }

  /**
   * Returns the move from one origin, or null for an unknown promotion or a lost castling right.
   */
  private @Nullable Move from(Square origin, boolean plusPromotes) {
    PieceType mover = position.board().pieceAt(origin).map(Piece::type).orElse(null);
    List<PieceType> choices = mover == null ? List.of() : rules.piecePromotions(mover);
    if (plusPromotes && choices.size() == 1) {
      Move promoting = withPlacement(Move.of(origin, target(), choices.get(0)));
      if (isLegal(promoting)) {
        return promoting;
      }
    }
    if (text.promotion() == WrittenMove.ANY) {
      return isPassOn(origin) ? Move.PASS : withPlacement(unpromoted(origin));
    }
    return rules
        .pieceType(text.promotion())
        .map(named -> withLetter(origin, mover, named))
        .orElse(null);
  }

  /** Fairy-Stockfish writes a pass in UCI as the square of one of the mover's pieces, twice. */
  private boolean isPassOn(Square origin) {
    return origin == target()
        && text.piece() == WrittenMove.ANY
        && text.placement() == null
        && position.board().squares(position.turn()).contains(origin)
        && isLegal(Move.PASS);
  }

  /** A final letter is a promotion, or a piece that enters on a square that the move leaves. */
  private @Nullable Move withLetter(Square origin, @Nullable PieceType mover, PieceType named) {
    Move promoting = Move.of(origin, target(), named);
    if (text.placement() != null || isLegal(promoting)) {
      return withPlacement(promoting);
    }
    Move reversed = Move.of(target(), origin);
    Move move = CastlingMoves.isCastling(rules, position, reversed) ? reversed : unpromoted(origin);
    Move entering = move == null ? null : move.with(Placement.of(named, origin));
    boolean mustBeMeant =
        rules.parts().contains(Part.GATES) && mover != null && !rules.pawnTypes().contains(mover);
    return entering != null && (mustBeMeant || isLegal(entering)) ? entering : promoting;
  }

  private @Nullable Move unpromoted(Square origin) {
    Move move = Move.of(origin, target());
    if (text.origins().size() > 1) {
      // "Kh1" names a square, and must not castle with a rook that happens to stand there.
      return CastlingMoves.isCastling(rules, position, move) ? null : move;
    }
    return !rules.isChess960() && CastlingMoves.isKingSteps(rules, position, move)
        ? CastlingMoves.towards(rules, position, CastlingMoves.isKingside(move))
        : move;
  }

  /**
   * Returns whether the text names no origin, as in {@code d5} or {@code xd5}, and the ply is such
   * a step or capture by a pawn from any file. Only non-standard pawns need this.
   */
  private boolean fitsAnyPawn(Ply ply) {
    Move move = ply.move();

    return text.form() == Form.ORDINARY
        && text.piece() == PAWN.letter()
        && !text.isPromotedPiece()
        && !move.isPass()
        && move.to() == text.to()
        && text.origins().equals(WrittenMove.pawnOrigins(move.to(), ply.isCapture()))
        && position
            .board()
            .pieceAt(move.from())
            .filter(mover -> mover.type().letter() == text.piece())
            .isPresent()
        && move.promotion().map(PieceType::letter).orElse(WrittenMove.ANY) == text.promotion()
        && move.equals(withPlacement(move.withoutPlacement()));
  }

  /**
   * Players do not move the duck after the move that wins. If the move wins wherever the obstacle
   * goes, it is put on the square that was left, or else on the first that is allowed.
   */
  private Optional<Move> withObstacleAfterTheEnd(Move move, List<Ply> plies) {
    List<Ply> completed =
        plies.stream().filter(ply -> ply.move().withoutPlacement().equals(move)).toList();
    Predicate<Ply> winsAnyway =
        ply ->
            ply.move().placement().flatMap(Placement::type).isEmpty()
                && rules.winner(ply.after()).equals(Optional.of(ply.mover()));
    if (completed.isEmpty() || !completed.stream().allMatch(winsAnyway)) {
      return Optional.empty();
    }
    Move onSquareLeft = move.with(Placement.obstacle(move.from()));
    return Optional.of(isLegal(onSquareLeft) ? onSquareLeft : completed.get(0).move());
  }
}
