package dev.rookery.rules.internal.masks;

import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.setup.PieceMovement;
import dev.rookery.rules.internal.setup.Roles;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.standard.CheckCandidates;
import dev.rookery.rules.internal.standard.MoveBuffer;
import dev.rookery.rules.internal.standard.PawnMoves;
import dev.rookery.rules.internal.standard.PieceMoves;
import dev.rookery.rules.internal.standard.Threats;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one side's pieces attack and where they can go, as bitboards. It knows no rule change. */
final class SidePieces {
  final Color color;
  final long area;
  final long homeRank;
  final long promotionSquares;
  final long doubleStepSquares;
  private final PawnMoves pawnMoves;
  private final FairyPiece[] fairies;
  private final FairyPiece[] irregulars;
  private final PieceType[] royalTypes;
  private final PieceType[] pawnTypes;

  /** The standard types that have another movement or role here. */
  private final PieceType[] redefinedTypes;

  private final boolean onlyTheKingIsRoyal;
  private final boolean onlyThePawnIsAPawn;

  SidePieces(Color color, Setup setup, List<PieceMovement> movements) {
    Roles roles = setup.roles(color);
    this.color = color;
    area = setup.size().squares().bits();
    homeRank = setup.homeRank(color).bits();
    promotionSquares = roles.promotionSquares().bits() & area;
    doubleStepSquares = roles.doubleStepSquares().bits() & area;
    pawnMoves =
        new PawnMoves(color, doubleStepSquares, promotionSquares, roles.promotions().asList());
    fairies =
        movements.stream()
            .filter(movement -> movement.piece().color() == color && !movement.isStandard())
            .map(FairyPiece::new)
            .toArray(FairyPiece[]::new);
    irregulars = Stream.of(fairies).filter(fairy -> !fairy.isRegular()).toArray(FairyPiece[]::new);
    redefinedTypes =
        Stream.of(fairies)
            .map(fairy -> fairy.type)
            .filter(PieceType.STANDARD::contains)
            .toArray(PieceType[]::new);
    royalTypes = roles.royals().toArray(new PieceType[0]);
    pawnTypes = setup.pawns().toArray(new PieceType[0]);
    onlyTheKingIsRoyal = roles.royals().equals(Set.of(KING));
    onlyThePawnIsAPawn = setup.pawns().equals(Set.of(PAWN));
  }

  static long squaresOf(PieceType[] types, Board board) {
    long squares = 0;
    for (PieceType type : types) {
      squares |= board.bits(type);
    }
    return squares;
  }

  long royals(Board board) {
    return board.bits(color)
        & (onlyTheKingIsRoyal ? board.kingBits() : squaresOf(royalTypes, board));
  }

  long pawns(Board board) {
    return board.bits(color)
        & (onlyThePawnIsAPawn ? board.pawnBits() : squaresOf(pawnTypes, board));
  }

  long fairies(Board board) {
    return fairies.length == 0
        ? 0
        : board.bits(color) & (board.addedBits() | squaresOf(redefinedTypes, board));
  }

  /**
   * Counts the moves of some pieces onto some squares, and adds them to a buffer unless that is
   * null. The threats restrict pawns, knights and riders. The caller must restrict the other
   * pieces.
   */
  int generate(Board board, long pieces, long allowed, Threats threats, @Nullable MoveBuffer out) {
    long occupied = board.bits();
    long fairySquares = pieces & fairies(board);
    long standard = pieces ^ fairySquares;
    long bishops = standard & StandardAttacks.diagonalRiders(board);
    long rooks = standard & StandardAttacks.orthogonalRiders(board);
    int count =
        pawnMoves.generate(standard & board.pawnBits(), occupied, allowed, threats, out)
            + PieceMoves.knights(standard & board.knightBits(), allowed, threats, out)
            + PieceMoves.bishops(bishops, occupied, allowed, threats, out)
            + PieceMoves.rooks(rooks, occupied, allowed, threats, out);
    for (long each = standard & board.kingBits(); each != 0; each = withoutFirst(each)) {
      count += MoveBuffer.addMoves(first(each), StandardAttacks.king(first(each)) & allowed, out);
    }
    return fairySquares == 0 ? count : count + fairyMoves(board, fairySquares, allowed, out);
  }

  private int fairyMoves(Board board, long pieces, long allowed, @Nullable MoveBuffer out) {
    int count = 0;
    for (FairyPiece fairy : fairies) {
      for (long each = pieces & board.bits(fairy.type); each != 0; each = withoutFirst(each)) {
        long targets = fairy.targets(board, first(each)) & allowed;
        count +=
            fairy.isPawn
                ? pawnMoves.generate(first(each), targets, out)
                : MoveBuffer.addMoves(first(each), targets, out);
      }
    }
    return count;
  }

  /** Returns its pieces that attack a square. */
  long attackers(Board board, int square) {
    long fairySquares = fairies(board);
    long attackers =
        StandardAttacks.attackers(
            board, board.bits(color) ^ fairySquares, square, color.opposite(), board.bits());
    for (FairyPiece fairy : fairies) {
      for (long each = fairy.aimedAt(square, fairySquares, board);
          each != 0;
          each = withoutFirst(each)) {
        attackers |= has(fairy.attacks(board, first(each)), square) ? bit(first(each)) : 0;
      }
    }
    return attackers;
  }

  /**
   * Returns the checks and pins that its leapers and its riders along lines make against a king.
   */
  Threats threats(Board board, int king) {
    long fairySquares = fairies(board);
    long standard = board.bits(color) ^ fairySquares;
    long leapers = standard & StandardAttacks.leapersOnto(board, king, color.opposite());
    long riders = standard & StandardAttacks.ridersAimedAt(board, king);
    for (FairyPiece fairy : fairies) {
      long aimed = fairy.aimedAt(king, fairySquares, board);
      if (aimed != 0) {
        leapers |= aimed & fairy.leapSources(king);
        riders |= aimed & fairy.rideSources(king);
      }
    }
    return Threats.of(king, board.bits(color.opposite()), board.bits(), leapers, riders);
  }

  /** Returns those of some squares that it would attack if the enemy king were lifted off. */
  long attacked(long squares, Board board, int king) {
    long fairySquares = fairies(board);
    long attacked =
        StandardAttacks.attacked(squares, board, board.bits(color) ^ fairySquares, color, king);
    for (FairyPiece fairy : fairies) {
      for (long each = fairySquares & board.bits(fairy.type);
          each != 0;
          each = withoutFirst(each)) {
        attacked |= fairy.attacks(first(each), board.bits() ^ bit(king), squares);
      }
    }
    return attacked;
  }

  /** Returns the {@link FairyPiece#squaresToWatch} of all its pieces. */
  long squaresToWatch(Board board, int target) {
    long watched = 0;
    for (FairyPiece fairy : irregulars) {
      for (long each = fairy.aimedAt(target, board.bits(color), board);
          each != 0;
          each = withoutFirst(each)) {
        watched |= fairy.squaresToWatch(board, first(each), target);
      }
    }
    return watched;
  }

  boolean mayCaptureEnPassant(Board board, int passed) {
    long own = board.bits(color);
    boolean may = (StandardAttacks.pawn(passed, color.opposite()) & own & board.pawnBits()) != 0;
    for (FairyPiece fairy : fairies) {
      may |= fairy.mayCaptureEnPassant(board, own, passed);
    }
    return may;
  }

  /** Returns where its moves may check an enemy king that is not yet in check. */
  CheckCandidates checkCandidates(Position position, int king) {
    Board board = position.board();
    long fairySquares = fairies(board);
    long riders = (board.bits(color) ^ fairySquares) & StandardAttacks.ridersAimedAt(board, king);
    for (FairyPiece fairy : fairies) {
      riders |= fairy.aimedAt(king, fairySquares, board) & fairy.rideSources(king);
    }
    long watched = squaresToWatch(board, king);
    long enPassant = position.enPassant().isPresent() ? bit(position.enPassant().get()) : 0;
    return new CheckCandidates(
        board, color, king, riders, watched | fairySquares, watched | enPassant);
  }
}
