package dev.rookery.rules.internal.masks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.internal.definition.Definition;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import dev.rookery.rules.internal.standard.CheckCandidates;
import dev.rookery.rules.internal.standard.MoveBuffer;
import dev.rookery.rules.internal.standard.MoveCodes;
import dev.rookery.rules.internal.standard.StandardChess;
import dev.rookery.rules.internal.standard.Threats;
import org.jspecify.annotations.Nullable;

/**
 * Finds all the safe moves of a position. Each method counts moves, and also adds them to a buffer
 * unless that is null.
 *
 * <p>The masks of {@link Threats} settle most moves. They cannot describe several royal pieces, an
 * effect, a check that a change may waive, or the attack of a hopper, a lame leaper, a nightrider
 * or a user's own movement. Each move that one of those may affect is tried: it is played and
 * looked at.
 */
final class SafeMoves {
  private final Stages stages;
  private final Definition definition;
  private final MovePlayer player;
  private final PieceType castlingKing;

  /** Null unless the pieces and their safe moves on the board are those of standard chess. */
  private final @Nullable StandardChess standard;

  private final boolean triesEveryMove;

  SafeMoves(
      Setup setup,
      Stages stages,
      Definition definition,
      MovePlayer player,
      @Nullable StandardChess standard) {
    this.stages = stages;
    this.definition = definition;
    this.player = player;
    this.castlingKing = setup.castlingKing();
    this.standard = standard;
    this.triesEveryMove =
        stages.kinds().contains(RuleChange.Effect.class)
            || setup.roles(WHITE).promotesToRoyal()
            || setup.roles(BLACK).promotesToRoyal();
  }

  int all(Position position, @Nullable MoveBuffer out) {
    int count =
        standard != null ? standard.generate(position, out) : onTheBoard(position, Bits.ALL, out);
    return stages.hasDrops() ? count + drops(position, out) : count;
  }

  int countCaptures(Position position) {
    return onTheBoard(position, position.board().bits(), null);
  }

  /**
   * Finds the moves onto some squares, which are all squares or the occupied ones, and en passant.
   */
  private int onTheBoard(Position position, long wanted, @Nullable MoveBuffer out) {
    Board board = position.board();
    SidePieces us = player.side(position.turn());
    long own = board.bits(us.color);
    long movers = own & ~stages.paralysed(position).bits();
    long open = wanted & us.area & ~own & ~player.side(us.color.opposite()).royals(board);
    int count = 0;
    if (!stages.captures().isEmpty()) {
      count += capturesByDefinition(position, movers, open & board.bits(), out);
      open &= ~board.bits();
    }
    if (wanted == Bits.ALL && (position.castlingRooks().bits() & us.homeRank) != 0) {
      count += castlings(position, movers & us.homeRank, out);
    }
    if (position.enPassant().isPresent()) {
      long capturers = movers & definition.enPassant().capturers(position).bits();
      long passed = bit(position.enPassant().get());
      count +=
          byDefinition(position, capturers, passed, out)
              + pieceMoves(position, capturers, open & ~passed, out);
      movers ^= capturers;
    }
    return count + pieceMoves(position, movers, open, out);
  }

  private int pieceMoves(Position position, long movers, long open, @Nullable MoveBuffer out) {
    Board board = position.board();
    SidePieces us = player.side(position.turn());
    SidePieces them = player.side(us.color.opposite());
    long royals = us.royals(board);
    if (royals == 0) {
      return us.generate(board, movers, open, Threats.NONE, out);
    } else if (triesEveryMove || !Bits.isSingle(royals)) {
      return byTrial(position, movers, open, out);
    }
    int king = first(royals);
    Threats threats = them.threats(board, king);
    long watched = them.squaresToWatch(board, king);
    long triedOrigins = movers & (watched | unmaskedPieces(board, us, royals, threats));
    long triedTargets = open & (stages.hasEffects() ? watched | board.bits() : watched);
    long masked = movers ^ triedOrigins;
    long allowed = open ^ triedTargets;
    int count = us.generate(board, masked & ~royals, allowed & threats.checkMask(), threats, out);
    long steps = (masked & royals) == 0 ? 0 : StandardAttacks.king(king) & allowed;
    if (steps != 0) {
      long attacked = them.attacked(steps, board, king);
      count += MoveBuffer.addMoves(king, steps ^ attacked, out);
      count += stages.mayWaiveChecks() ? byTrial(position, royals, attacked, out) : 0;
    }
    if ((triedOrigins | triedTargets) != 0) {
      count +=
          byTrial(position, triedOrigins, open, out) + byTrial(position, masked, triedTargets, out);
    }
    return count;
  }

  /** Returns the pieces whose moves the threats do not settle, for a side with one royal piece. */
  private long unmaskedPieces(Board board, SidePieces us, long royal, Threats threats) {
    long fairies = us.fairies(board);
    long unusualRoyal = royal & (fairies | ~board.kingBits());
    if (stages.mayWaiveChecks()) {
      return threats.isCheck() ? Bits.ALL : unusualRoyal | threats.pins();
    }
    return unusualRoyal | (threats.pins() & (fairies | board.kingBits()));
  }

  private int byTrial(Position position, long movers, long open, @Nullable MoveBuffer out) {
    SidePieces us = player.side(position.turn());
    int possible =
        movers == 0 || open == 0
            ? 0
            : us.generate(position.board(), movers, open, Threats.NONE, null);
    if (possible == 0) {
      return 0;
    }
    MoveBuffer moves = new MoveBuffer(possible);
    us.generate(position.board(), movers, open, Threats.NONE, moves);
    int count = 0;
    for (int i = 0; i < moves.size(); i++) {
      count += player.isSafe(position, moves.get(i)) ? MoveBuffer.addMove(moves.get(i), out) : 0;
    }
    return count;
  }

  /** A change may forbid a capture, or move its landing and so its promotion. */
  private int capturesByDefinition(
      Position position, long movers, long victims, @Nullable MoveBuffer out) {
    int count = 0;
    for (long each = victims; each != 0; each = withoutFirst(each)) {
      long capturers =
          movers & player.side(position.turn()).attackers(position.board(), first(each));
      count += byDefinition(position, capturers, Long.lowestOneBit(each), out);
    }
    return count;
  }

  private int castlings(Position position, long movers, @Nullable MoveBuffer out) {
    Board board = position.board();
    long rooks = position.castlingRooks().bits() & board.bits(position.turn());
    int count = 0;
    for (long kings = movers & board.bits(castlingKing); kings != 0; kings = withoutFirst(kings)) {
      for (long each = rooks & ~Long.lowestOneBit(kings); each != 0; each = withoutFirst(each)) {
        if ((StandardAttacks.between(first(kings), first(each)) & board.bits()) == 0) {
          count += byDefinition(position, Long.lowestOneBit(kings), Long.lowestOneBit(each), out);
        }
      }
    }
    return count;
  }

  /** Asks the definition for the moves of some pieces onto one square. */
  private int byDefinition(Position position, long movers, long target, @Nullable MoveBuffer out) {
    int count = 0;
    for (long each = movers; each != 0; each = withoutFirst(each)) {
      for (Move move :
          definition.safeMoves(
              position, Square.ofIndex(first(each)), Square.ofIndex(first(target)))) {
        count += MoveBuffer.addMove(MoveCodes.encode(move), out);
      }
    }
    return count;
  }

  private int drops(Position position, @Nullable MoveBuffer out) {
    int count = 0;
    Piece previous = null;
    for (Piece piece : position.get(Part.POCKETS).pieces()) {
      if (piece.color() == position.turn() && !piece.equals(previous)) {
        count += drops(position, piece, out);
      }
      previous = piece;
    }
    return count;
  }

  private int drops(Position position, Piece piece, @Nullable MoveBuffer out) {
    Board board = position.board();
    SidePieces them = player.side(position.turn().opposite());
    long royals = player.side(position.turn()).royals(board);
    long targets = definition.possibleMoves().dropSquares(position, piece).bits();
    long checkMask = Bits.ALL;
    long tried = royals == 0 ? 0 : Bits.ALL;
    if (Bits.isSingle(royals) && !triesEveryMove) {
      checkMask = them.threats(board, first(royals)).checkMask();
      tried =
          them.squaresToWatch(board, first(royals)) | (stages.mayWaiveChecks() ? ~checkMask : 0);
    }
    long safe = targets & checkMask & ~tried;
    for (long each = targets & tried; each != 0; each = withoutFirst(each)) {
      safe |=
          player.isSafe(position, MoveCodes.drop(piece.type(), first(each))) ? bit(first(each)) : 0;
    }
    for (long each = safe; out != null && each != 0; each = withoutFirst(each)) {
      out.add(MoveCodes.drop(piece.type(), first(each)));
    }
    return Long.bitCount(safe);
  }

  /** Returns where moves may give check, or null if masks cannot tell. */
  @Nullable CheckCandidates checkCandidates(Position position) {
    SidePieces us = player.side(position.turn());
    long royals = player.side(us.color.opposite()).royals(position.board());
    return stages.mayWaiveChecks() || stages.hasEffects() || !Bits.isSingle(royals)
        ? null
        : us.checkCandidates(position, first(royals));
  }
}
