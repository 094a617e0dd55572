package dev.rookery.rules.internal.masks;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.setup.PieceMovement;
import dev.rookery.rules.internal.setup.Roles;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.standard.CheckCandidates;
import dev.rookery.rules.internal.standard.MoveBuffer;
import dev.rookery.rules.internal.standard.PieceMoves;
import dev.rookery.rules.internal.standard.PieceSets;
import dev.rookery.rules.internal.standard.Threats;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one side's pieces attack and where they can go, as bitboards. Ignores rule changes. */
final class SidePieces {
  final Color color;
  final long area;
  final long homeRank;
  final long promotionSquares;
  final long doubleStepSquares;
  final PieceMoves standardMoves;
  private final FairyPiece[] fairies;
  private final FairyPiece[] irregulars;
  private final PieceType[] royalTypes;
  private final PieceType[] pawnTypes;
  private final PieceType[] specialTypes;

  // Each mask has every square if that standard type has another movement or role here.
  private final long redefinedPawns;
  private final long redefinedKnights;
  private final long redefinedBishops;
  private final long redefinedRooks;
  private final long redefinedQueens;
  private final long redefinedKings;
  private final boolean keepsStandardOfficers;
  private final boolean onlyTheKingIsRoyal;
  private final boolean onlyThePawnIsAPawn;

  SidePieces(Color color, Setup setup, List<PieceMovement> movements) {
    Roles roles = setup.roles(color);
    this.color = color;
    area = setup.size().squares().bits();
    homeRank = setup.homeRank(color).bits();
    promotionSquares = roles.promotionSquares().lowBits() & area;
    doubleStepSquares = roles.doubleStepSquares().lowBits() & area;
    standardMoves =
        new PieceMoves(
            color, area, doubleStepSquares, promotionSquares, roles.promotions().asList());
    fairies =
        movements.stream()
            .filter(movement -> movement.piece().color() == color && !movement.isStandard())
            .map(FairyPiece::new)
            .toArray(FairyPiece[]::new);
    irregulars = Stream.of(fairies).filter(fairy -> !fairy.isRegular()).toArray(FairyPiece[]::new);
    List<PieceType> redefined =
        Stream.of(fairies).map(fairy -> fairy.type).filter(PieceType.STANDARD::contains).toList();
    keepsStandardOfficers = List.of(PAWN).containsAll(redefined);
    redefinedPawns = redefined.contains(PAWN) ? Bits.ALL : 0;
    redefinedKnights = redefined.contains(KNIGHT) ? Bits.ALL : 0;
    redefinedBishops = redefined.contains(BISHOP) ? Bits.ALL : 0;
    redefinedRooks = redefined.contains(ROOK) ? Bits.ALL : 0;
    redefinedQueens = redefined.contains(QUEEN) ? Bits.ALL : 0;
    redefinedKings = redefined.contains(KING) ? Bits.ALL : 0;
    royalTypes = roles.royals().toArray(new PieceType[0]);
    pawnTypes = roles.pawns().toArray(new PieceType[0]);
    specialTypes =
        setup.types().stream()
            .filter(type -> setup.hasSpecialRole(Piece.of(color, type)))
            .toArray(PieceType[]::new);
    onlyTheKingIsRoyal = roles.royals().equals(Set.of(KING));
    onlyThePawnIsAPawn = roles.pawns().equals(Set.of(PAWN));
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

  boolean isRoyal(PieceType type) {
    return onlyTheKingIsRoyal ? type.equals(KING) : Arrays.asList(royalTypes).contains(type);
  }

  /** Returns whether this side has a piece, such as a hopper, that masks do not describe. */
  boolean hasIrregularPieces() {
    return irregulars.length > 0;
  }

  long pawns(Board board) {
    return board.bits(color)
        & (onlyThePawnIsAPawn ? board.pawnBits() : squaresOf(pawnTypes, board));
  }

  /** Returns its pieces that are confined, or promote, in a way that standard chess lacks. */
  long withSpecialRoles(Board board) {
    return board.bits(color) & squaresOf(specialTypes, board);
  }

  long fairies(Board board) {
    long redefined = keepsStandardOfficers ? 0 : redefinedOfficers(board);
    return board.bits(color)
        & (board.addedBits() | (board.pawnBits() & redefinedPawns) | redefined);
  }

  private long redefinedOfficers(Board board) {
    return (board.knightBits() & redefinedKnights)
        | (board.bishopBits() & redefinedBishops)
        | (board.rookBits() & redefinedRooks)
        | (board.queenBits() & redefinedQueens)
        | (board.kingBits() & redefinedKings);
  }

  /** Counts the pieces' moves to the allowed squares, and adds them to the buffer, if any. */
  int generate(Board board, long pieces, long allowed, @Nullable MoveBuffer out) {
    long fairySquares = pieces & fairies(board);
    long standard = pieces ^ fairySquares;
    long pawns = standard & board.pawnBits();
    long knights = standard & board.knightBits();
    long bishops = standard & (board.bishopBits() | board.queenBits());
    long rooks = standard & (board.rookBits() | board.queenBits());
    int count = standardMoves.count(pawns, knights, bishops, rooks, board.bits(), allowed);
    if (out != null && count > 0) {
      standardMoves.list(PieceSets.of(board), standard, allowed, out);
    }
    for (long each = standard & board.kingBits(); each != 0; each = withoutFirst(each)) {
      count += MoveBuffer.addMoves(first(each), StandardAttacks.king(first(each)) & allowed, out);
    }
    return fairySquares == 0 ? count : count + fairyMoves(board, fairySquares, allowed, out);
  }

  private int fairyMoves(Board board, long pieces, long allowed, @Nullable MoveBuffer out) {
    int count = 0;
    long left = pieces;
    for (int i = 0; left != 0; i++) {
      long alike = left & board.bits(fairies[i].type);
      for (long each = alike; each != 0; each = withoutFirst(each)) {
        count += fairies[i].generate(board, first(each), allowed, out);
      }
      left ^= alike;
    }
    return count;
  }

  /** Returns its pieces that attack a square. */
  long attackers(Board board, int square) {
    long fairySquares = fairies(board);
    long attackers =
        PieceSets.of(board)
            .attackers(board.bits(color) ^ fairySquares, square, color.opposite(), board.bits());
    for (FairyPiece fairy : fairies) {
      long aimed = fairy.aimedAt(square, fairySquares, board);
      for (long each = aimed; each != 0; each = withoutFirst(each)) {
        attackers |= has(fairy.attacks(board, first(each)), square) ? bit(first(each)) : 0;
      }
    }
    return attackers;
  }

  /** Returns the checks and pins that its leapers and line riders make against a king. */
  Threats threats(Board board, int king) {
    long fairySquares = fairies(board);
    long standard = board.bits(color) ^ fairySquares;
    long leapers = standard & PieceSets.of(board).leapersOnto(king, color.opposite());
    long riders = standard & PieceSets.of(board).ridersAimedAt(king);
    for (FairyPiece fairy : fairies) {
      long aimed = fairy.aimedAt(king, fairySquares, board);
      if (aimed != 0) {
        leapers |= aimed & fairy.leapSources(king);
        riders |= aimed & fairy.rideSources(king);
      }
    }
    return (leapers | riders) == 0
        ? Threats.NONE
        : Threats.of(king, board.bits(color.opposite()), board.bits(), leapers, riders);
  }

  /** Does what {@link PieceSets#attackedAround} does, for every piece that has a table. */
  long attackedAround(Board board, int king) {
    long fairySquares = fairies(board);
    long attacked =
        PieceSets.of(board).attackedAround(king, board.bits(color) ^ fairySquares, color);
    for (FairyPiece fairy : fairies) {
      attacked |= fairy.attackedAround(king, fairySquares, board);
    }
    return attacked;
  }

  /** Returns the {@link FairyPiece#squaresToWatch} of all its pieces. */
  long squaresToWatch(Board board, int target) {
    long watched = 0;
    for (FairyPiece fairy : irregulars) {
      long aimed = fairy.aimedAt(target, board.bits(color), board);
      for (long each = aimed; each != 0; each = withoutFirst(each)) {
        watched |= fairy.squaresToWatch(board, first(each), target);
      }
    }
    return watched;
  }

  /** Returns its pieces that could capture en passant on a square, if a pawn had just passed it. */
  long enPassantCapturers(Board board, int passed) {
    long fairySquares = fairies(board);
    long pawns = (board.bits(color) ^ fairySquares) & board.pawnBits();
    long capturers = StandardAttacks.pawn(passed, color.opposite()) & pawns;
    for (FairyPiece fairy : fairies) {
      capturers |= fairy.movement.enPassantCapturers(board, Square.ofIndex(passed)).bits();
    }
    return capturers;
  }

  /** Returns where its moves may check an enemy king that is not yet in check. */
  CheckCandidates checkCandidates(Position position, int king) {
    Board board = position.board();
    long fairySquares = fairies(board);
    long riders = (board.bits(color) ^ fairySquares) & PieceSets.of(board).ridersAimedAt(king);
    long fairyChecks = 0;
    for (FairyPiece fairy : fairies) {
      riders |= fairy.aimedAt(king, fairySquares, board) & fairy.rideSources(king);
      fairyChecks |= fairy.sources(king);
    }
    long watched = squaresToWatch(board, king);
    long enPassant = position.enPassant().isPresent() ? bit(position.enPassant().get()) : 0;
    return new CheckCandidates(
        board, color, king, riders, fairySquares, fairyChecks, watched, watched | enPassant);
  }
}
