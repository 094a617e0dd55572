package dev.rookery.rules;

import static dev.rookery.rules.Bits.bit;
import static dev.rookery.rules.Bits.first;
import static dev.rookery.rules.Bits.has;
import static dev.rookery.rules.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds all legal moves at once, for listing and for counting alike: each step returns how many
 * moves it found, and also notes their targets in {@code out}, by origin, unless that is null.
 *
 * <p>The masks of {@link Threats} settle nearly every move without playing it. They cannot describe
 * hoppers, lame leapers, nightriders or a user's own movement, so a move that touches a square on
 * which such an attack depends is played and looked at, as {@link Referee} does for any move.
 */
final class MoveGenerator {

  private final Referee referee;
  private final Army army;
  private final int promotionChoices;

  MoveGenerator(Referee referee) {
    this.referee = referee;
    this.army = referee.army;
    this.promotionChoices = referee.promotions.size();
  }

  MoveList list(Position position) {
    return list(position, doubtfulSquares(position));
  }

  private MoveList list(Position position, long doubtful) {
    long[] targets = new long[64];
    int count = generate(position, targets);
    return withoutUnsafe(
        position,
        expand(position, position.board().bits(position.turn()), targets, count),
        doubtful);
  }

  List<Move> listChecks(Position position) {
    long[] targets = new long[64];
    int count = generate(position, targets);
    long origins = CheckCandidates.narrow(army, position, targets);
    if (origins == 0) {
      return List.of();
    }
    MoveList candidates =
        withoutUnsafe(
            position, expand(position, origins, targets, count), doubtfulSquares(position));
    return candidates.keep(
        i -> army.checkers(candidates.boardAfter(position, i), position.turn().opposite()) != 0);
  }

  int count(Position position) {
    long doubtful = doubtfulSquares(position);
    return doubtful == 0 ? generate(position, null) : list(position, doubtful).size();
  }

  private long doubtfulSquares(Position position) {
    return army.doubtfulSquares(position.board(), position.turn());
  }

  private MoveList expand(Position position, long origins, long[] targets, int most) {
    Board board = position.board();
    int[] moves = new int[most];
    int size = 0;
    for (; origins != 0; origins = withoutFirst(origins)) {
      int from = first(origins);
      boolean promotes = has(board.pawnBits(), from) && (targets[from] & Bits.BACK_RANKS) != 0;
      for (int choice = promotes ? promotionChoices : 0; choice >= (promotes ? 1 : 0); choice--) {
        for (long each = targets[from]; each != 0; each = withoutFirst(each)) {
          moves[size++] = MoveList.pack(from, first(each), choice);
        }
      }
    }
    return new MoveList(referee.promotions, moves, size);
  }

  private MoveList withoutUnsafe(Position position, MoveList moves, long doubtful) {
    return doubtful == 0
        ? moves
        : moves.keep(
            i ->
                (doubtful & (bit(moves.from(i)) | bit(moves.to(i)))) == 0
                    || army.checkers(moves.boardAfter(position, i), position.turn()) == 0);
  }

  private int generate(Position position, long @Nullable [] out) {
    Board board = position.board();
    Color side = position.turn();
    long own = board.bits(side);
    int king = first(own & board.kingBits());
    long fairies = army.fairySquares(board);
    Threats threats = Threats.of(army, board, side, king, fairies);
    long free = own & ~threats.pinned();
    long open = ~(own | board.kingBits());

    int count =
        pawnMoves(board, side, free & board.pawnBits(), open & threats.answers(), out)
            + orthodoxMoves(board, own, free & ~fairies, open & threats.answers(), out);
    if ((free & fairies) != 0) {
      count += fairyMoves(board, side, free, open & threats.answers(), out);
    }
    for (long pinned = threats.pinned(); pinned != 0; pinned = withoutFirst(pinned)) {
      count +=
          pinnedMoves(
              board,
              side,
              first(pinned),
              open & threats.allowedWhenPinned(king, first(pinned)),
              out);
    }
    long steps = Orthodox.king(king) & open;
    // Only in Chess960 can a king castle with no free square beside it.
    boolean mayCastle =
        !threats.isCheck() && (referee.chess960 || (steps & Bits.rank(1, side)) != 0);
    long rooks = mayCastle ? Castling.unobstructedRooks(position, king, referee.chess960) : 0;
    if ((steps | rooks) != 0) {
      count += kingMoves(position, king, steps, rooks, fairies, out);
    }
    return position.enPassant().isPresent() ? count + enPassantCaptures(position, out) : count;
  }

  private static int orthodoxMoves(
      Board board, long own, long pieces, long allowed, long @Nullable [] out) {
    int count = 0;
    long occupied = board.bits();
    // A rider hemmed in by its own side needs no look-up.
    long open = ~own;
    long beside = Bits.west(open) | Bits.east(open);
    long diagonalRiders = pieces & Army.diagonalRiders(board) & (beside << 8 | beside >>> 8);
    long orthogonalRiders =
        pieces & Army.orthogonalRiders(board) & (beside | open << 8 | open >>> 8);
    for (long each = pieces & board.knightBits(); each != 0; each = withoutFirst(each)) {
      count += add(first(each), Orthodox.knight(first(each)) & allowed, out);
    }
    for (long each = diagonalRiders; each != 0; each = withoutFirst(each)) {
      count += add(first(each), Orthodox.bishop(first(each), occupied) & allowed, out);
    }
    for (long each = orthogonalRiders; each != 0; each = withoutFirst(each)) {
      count += add(first(each), Orthodox.rook(first(each), occupied) & allowed, out);
    }
    return count;
  }

  private int fairyMoves(
      Board board, Color side, long pieces, long allowed, long @Nullable [] out) {
    int count = 0;
    for (Fairy fairy : army.fairies) {
      for (long each = pieces & fairy.squares(board); each != 0; each = withoutFirst(each)) {
        count += add(first(each), fairy.targets(board, first(each), side) & allowed, out);
      }
    }
    return count;
  }

  private int pinnedMoves(Board board, Color side, int from, long allowed, long @Nullable [] out) {
    return has(board.pawnBits(), from)
        ? pawnMoves(board, side, bit(from), allowed, out)
        : add(from, army.targets(board, from, side) & allowed, out);
  }

  private int pawnMoves(Board board, Color side, long pawns, long allowed, long @Nullable [] out) {
    long empty = ~board.bits();
    long ahead = Bits.ahead(pawns, side);
    long steps = ahead & empty & allowed;
    long doubleSteps = Bits.ahead(ahead & empty & Bits.rank(3, side), side) & empty & allowed;
    long west = Bits.west(ahead) & ~empty & allowed;
    long east = Bits.east(ahead) & ~empty & allowed;
    if (out != null) {
      int forward = Bits.forward(side);
      addShifted(forward, steps, out);
      addShifted(2 * forward, doubleSteps, out);
      addShifted(forward - 1, west, out);
      addShifted(forward + 1, east, out);
    }
    int count =
        Long.bitCount(steps)
            + Long.bitCount(doubleSteps)
            + Long.bitCount(west)
            + Long.bitCount(east);
    if (((steps | west | east) & Bits.BACK_RANKS) != 0) {
      count += (promotionChoices - 1) * (promotions(steps) + promotions(west) + promotions(east));
    }
    return count;
  }

  private static void addShifted(int offset, long targets, long[] out) {
    for (; targets != 0; targets = withoutFirst(targets)) {
      out[(first(targets) - offset) & 63] |= Long.lowestOneBit(targets);
    }
  }

  private static int promotions(long pawnTargets) {
    return Long.bitCount(pawnTargets & Bits.BACK_RANKS);
  }

  private int kingMoves(
      Position position, int king, long steps, long rooks, long fairies, long @Nullable [] out) {
    long wanted = steps;
    for (long each = rooks; each != 0; each = withoutFirst(each)) {
      wanted |= Castling.kingsWay(king, first(each));
    }
    long unsafe =
        Threats.unsafe(wanted, army, position.board(), position.turn().opposite(), king, fairies);
    long targets = steps & ~unsafe;
    for (; rooks != 0; rooks = withoutFirst(rooks)) {
      int rook = first(rooks);
      // Outside standard chess the rook's own move can uncover an attack, or serve one as a hurdle.
      boolean isSafe =
          (referee.chess960 || fairies != 0)
              ? referee.tryMove(position, king, rook, null) != null
              : (unsafe & Castling.kingsWay(king, rook)) == 0;
      targets |= isSafe ? bit(rook) : 0;
    }
    return add(king, targets, out);
  }

  /** Two pawns leave their squares at once, which no mask foresees, so these are played. */
  private int enPassantCaptures(Position position, long @Nullable [] out) {
    int count = 0;
    int target = position.enPassant().orElseThrow().index();
    for (long each = Referee.enPassantCapturers(position); each != 0; each = withoutFirst(each)) {
      count +=
          referee.tryMove(position, first(each), target, null) == null
              ? 0
              : add(first(each), bit(target), out);
    }
    return count;
  }

  private static int add(int from, long targets, long @Nullable [] out) {
    if (out != null) {
      out[from] |= targets;
    }
    return Long.bitCount(targets);
  }
}
