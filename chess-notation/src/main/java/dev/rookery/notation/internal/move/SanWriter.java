package dev.rookery.notation.internal.move;

import static dev.rookery.core.PieceType.PAWN;

import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.Optional;

/** Writes SAN for a ply, so that a caller that needs its result does not play the move twice. */
public final class SanWriter {
  /** The text of a pass, and of a null move. */
  public static final String PASS = "--";

  private SanWriter() {}

  /** Returns the shortest standard form of a move that is not a pass. */
  public static String write(Ply ply) {
    return withoutSign(ply, /* isLong= */ false) + placement(ply) + sign(ply.rules(), ply.after());
  }

  /** Returns the form that always names the origin. */
  public static String writeLong(Ply ply) {
    return withoutSign(ply, /* isLong= */ true) + placement(ply) + sign(ply.rules(), ply.after());
  }

  private static String placement(Ply ply) {
    Move move = ply.move();
    Placement placement = move.placement().orElse(null);
    if (placement == null || placement.type().isEmpty()) {
      return placement == null ? "" : "," + placement.square();
    }
    boolean isSquareObvious =
        placement.square() == move.from()
            && move.promotion().isEmpty()
            && !ply.isCastling()
            && !ply.before().board().squares(ply.rules().pawnTypes()).contains(move.from());
    return "/" + placement.type().get().letter() + (isSquareObvious ? "" : placement.square());
  }

  private static String sign(Rules rules, Position after) {
    if (rules.winner(after).isPresent()) {
      return "#";
    }
    return rules.isCheck(after) ? "+" : "";
  }

  private static String withoutSign(Ply ply, boolean isLong) {
    Rules rules = ply.rules();
    Position position = ply.before();
    Move move = ply.move();
    if (move.dropped().isPresent()) {
      return move.dropped().get().sanLetter() + "@" + move.to();
    } else if (ply.isCastling()) {
      return CastlingMoves.isKingside(move) ? "O-O" : "O-O-O";
    }
    Piece piece = ply.piece().orElseThrow();
    boolean captures = ply.isCapture();
    SquareSet twins = position.board().squares(piece).without(move.from());
    PieceType type = piece.type();
    boolean isPawn =
        type.equals(PAWN) || (type.letter() == PAWN.letter() && rules.pawnTypes().contains(type));
    String origin =
        isLong
            ? move.from().toString()
            : isPawn
                ? pawnOrigin(rules, position, move, twins, captures)
                : origin(rules, position, move, twins);
    String promotion = move.promotion().map(promoted -> "=" + promoted.sanLetter()).orElse("");
    String link = captures ? "x" : isLong ? "-" : "";
    return (isPawn ? "" : type.sanLetter()) + origin + link + move.to() + promotion;
  }

  /** Returns a pawn's file unless it steps straight, or its square if its file is ambiguous. */
  private static String pawnOrigin(
      Rules rules, Position position, Move move, SquareSet twins, boolean captures) {
    Square from = move.from();
    for (Square twin : twins) {
      if (twin.file() == from.file() && isRival(rules, position, move, twin)) {
        return from.toString();
      }
    }
    return captures || from.file() != move.to().file() ? from.toString().substring(0, 1) : "";
  }

  /** Returns what distinguishes the piece from others of its type: file, rank, both or nothing. */
  private static String origin(Rules rules, Position position, Move move, SquareSet twins) {
    Square from = move.from();
    boolean hasRival = false;
    boolean sharesFile = false;
    boolean sharesRank = false;
    for (Square twin : twins) {
      if (isRival(rules, position, move, twin)) {
        hasRival = true;
        sharesFile |= twin.file() == from.file();
        sharesRank |= twin.rank() == from.rank();
      }
    }
    String name = from.toString();
    return hasRival
        ? name.substring(sharesFile && !sharesRank ? 1 : 0, sharesFile ? name.length() : 1)
        : "";
  }

  private static boolean isRival(Rules rules, Position position, Move move, Square twin) {
    Optional<PieceType> promotion = move.promotion();
    Move rival =
        promotion.isEmpty() ? Move.of(twin, move.to()) : Move.of(twin, move.to(), promotion.get());
    Placement placement = move.placement().orElse(null);
    if (placement != null && placement.square() == move.from() && placement.type().isPresent()) {
      // A piece that enters on the mover's origin would enter on the rival's origin instead.
      placement = Placement.of(placement.type().get(), twin);
    }
    return rules.isLegal(position, placement == null ? rival : rival.with(placement));
  }
}
