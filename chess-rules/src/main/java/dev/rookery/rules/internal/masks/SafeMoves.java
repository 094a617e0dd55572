package dev.rookery.rules.internal.masks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.rules.internal.geometry.Bits.bit;
import static dev.rookery.rules.internal.geometry.Bits.first;
import static dev.rookery.rules.internal.geometry.Bits.has;
import static dev.rookery.rules.internal.geometry.Bits.withoutFirst;

import dev.rookery.core.Board;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.internal.definition.Definition;
import dev.rookery.rules.internal.geometry.Bits;
import dev.rookery.rules.internal.geometry.MagicBitboards;
import dev.rookery.rules.internal.geometry.StandardAttacks;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import dev.rookery.rules.internal.standard.CheckCandidates;
import dev.rookery.rules.internal.standard.MoveBuffer;
import dev.rookery.rules.internal.standard.MoveCodes;
import dev.rookery.rules.internal.standard.Threats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds all the safe moves of a position, without their placements. Each method counts moves, and
 * also adds them to a buffer unless that is null.
 *
 * <p>The masks of {@link Threats} decide most moves. They cannot describe several royal pieces, an
 * effect, a check that a change may waive, or the attack of a hopper, a lame leaper, a nightrider
 * or a user's own movement. Each move that these may affect is <em>tried</em>: it is played and the
 * result is tested for check.
 */
final class SafeMoves {
  private final Stages stages;
  private final Definition definition;
  private final MovePlayer player;

  /** Null unless the generator of standard chess can find the safe moves on the board. */
  private final @Nullable StandardShortcut standard;

  private final boolean triesEveryMove;
  private final boolean mayPass;
  private final boolean hasStandardCastling;

  SafeMoves(
      Setup setup,
      Stages stages,
      Definition definition,
      MovePlayer player,
      @Nullable StandardShortcut standard) {
    this.stages = stages;
    this.definition = definition;
    this.player = player;
    this.standard = standard;
    this.mayPass = stages.kinds.contains(RuleChange.Passing.class);
    this.triesEveryMove =
        player.quietMovesHaveEffects
            || setup.roles(WHITE).promotesToRoyal()
            || setup.roles(BLACK).promotesToRoyal();
    this.hasStandardCastling =
        !triesEveryMove
            && !stages.mayWaiveChecks
            && !setup.chess960()
            && !setup.hasSpecialRoles()
            && setup.hasStandardCastlingPieces();
  }

  int all(Position position, @Nullable MoveBuffer out) {
    int count =
        standard != null && StandardShortcut.accepts(position)
            ? standard.generate(position, player.side(position.turn()), out)
            : onTheBoard(position, Bits.ALL, Bits.ALL, out);
    if (mayPass && definition.isSafeAlone(position, Move.PASS)) {
      count += MoveBuffer.addMove(MoveCodes.PASS, out);
    }
    return stages.hasDrops() ? count + drops(position, out) : count;
  }

  int captures(Position position, @Nullable MoveBuffer out) {
    return onTheBoard(position, Bits.ALL, position.board().bits(), out);
  }

  /** Counts the moves from the given squares. Castling may be left out. */
  int countFrom(Position position, long origins) {
    return standard != null && StandardShortcut.accepts(position)
        ? standard.countFrom(position, player.side(position.turn()), origins)
        : onTheBoard(position, origins, Bits.ALL, null);
  }

  /** Finds en passant captures, and moves to {@code wanted}: all squares or the occupied ones. */
  private int onTheBoard(Position position, long origins, long wanted, @Nullable MoveBuffer out) {
    Board board = position.board();
    SidePieces us = player.side(position.turn());
    long own = board.bits(us.color);
    long movers =
        origins & (stages.mayWaiveChecks ? own & ~stages.paralysed(position).lowBits() : own);
    long open =
        wanted
            & us.area
            & ~own
            & ~board.obstacles().bits()
            & ~player.side(us.color.opposite()).royals(board);
    int count = 0;
    if (!player.capturesAreSimple) {
      count += capturesByDefinition(position, movers, open & board.bits(), out);
      open &= ~board.bits();
    }
    if (wanted == Bits.ALL && (position.castlingRooks().bits() & us.homeRank) != 0) {
      count += castlings(position, movers & us.homeRank & board.bits(player.castlingKing), out);
    }
    return count
        + (position.enPassant().isPresent()
            ? withEnPassant(position, movers, open, out)
            : pieceMoves(position, movers, open, out));
  }

  /** A move to the en passant square is a capture even if the piece also has a quiet move there. */
  private int withEnPassant(Position position, long movers, long open, @Nullable MoveBuffer out) {
    long capturers = movers & player.enPassantCapturers(position);
    int passed = position.enPassant().orElseThrow().index();
    int count =
        pieceMoves(position, movers ^ capturers, open, out)
            + pieceMoves(position, capturers, open & ~bit(passed), out);
    if (!player.capturesAreSimple
        || (capturers & player.side(position.turn()).withSpecialRoles(position.board())) != 0
        || has(player.side(position.turn().opposite()).homeRank, passed)) {
      return count + byDefinition(position, capturers, bit(passed), out);
    }
    for (long each = capturers; each != 0; each = withoutFirst(each)) {
      int capture = MoveCodes.plain(first(each), passed);
      count += player.isSafe(position, capture) ? MoveBuffer.addMove(capture, out) : 0;
    }
    return count;
  }

  private int pieceMoves(Position position, long movers, long open, @Nullable MoveBuffer out) {
    Board board = position.board();
    SidePieces us = player.side(position.turn());
    SidePieces them = player.side(us.color.opposite());
    long royals = us.royals(board);
    if (royals == 0) {
      return us.generate(board, movers, open, out);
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
    int count =
        us.generate(
            board, masked & ~royals & ~threats.pinned(), allowed & threats.checkMask(), out);
    for (long each = masked & threats.pinned(); each != 0; each = withoutFirst(each)) {
      // A leaper must not jump over its pinner.
      long ray =
          StandardAttacks.ray(king, first(each))
              & (MagicBitboards.rook(first(each), board.bits())
                  | MagicBitboards.bishop(first(each), board.bits()));
      count +=
          us.generate(board, Long.lowestOneBit(each), allowed & threats.checkMask() & ray, out);
    }
    long steps = (masked & royals) == 0 ? 0 : StandardAttacks.king(king) & allowed;
    if (steps != 0) {
      long attacked = steps & them.attackedAround(board, king);
      count += MoveBuffer.addMoves(king, steps ^ attacked, out);
      count += stages.mayWaiveChecks ? byTrial(position, royals, attacked, out) : 0;
    }
    if ((triedOrigins | triedTargets) != 0) {
      count +=
          byTrial(position, triedOrigins, open, out) + byTrial(position, masked, triedTargets, out);
    }
    return count;
  }

  /** Returns the pieces whose moves the threats do not decide, for a side with one royal piece. */
  private long unmaskedPieces(Board board, SidePieces us, long royal, Threats threats) {
    long unusualRoyal = royal & (us.fairies(board) | ~board.kingBits());
    if (stages.mayWaiveChecks) {
      return threats.checkMask() != Bits.ALL ? Bits.ALL : unusualRoyal | threats.pinned();
    }
    return unusualRoyal;
  }

  private int byTrial(Position position, long movers, long open, @Nullable MoveBuffer out) {
    SidePieces us = player.side(position.turn());
    if (movers == 0 || open == 0) {
      return 0;
    }
    MoveBuffer moves = new MoveBuffer(4);
    us.generate(position.board(), movers, open, moves);
    int count = 0;
    for (int i = 0; i < moves.size(); i++) {
      count += player.isSafe(position, moves.get(i)) ? MoveBuffer.addMove(moves.get(i), out) : 0;
    }
    return count;
  }

  /** A change may forbid a capture, or change where it lands and so whether it promotes. */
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

  private int castlings(Position position, long kings, @Nullable MoveBuffer out) {
    Board board = position.board();
    SidePieces us = player.side(position.turn());
    long rooks = position.castlingRooks().bits() & board.bits(us.color) & us.homeRank;
    if (Bits.isSingle(kings)) {
      rooks &= Bits.nearestOnEachSide(kings, board.bits());
    }
    boolean isStandard =
        hasStandardCastling
            && kings == us.royals(board)
            && Bits.isSingle(kings)
            && first(kings) % 8 == Square.E1.file();
    int count = 0;
    for (long each = rooks; each != 0; each = withoutFirst(each)) {
      if (!isStandard) {
        count += byDefinition(position, kings, Long.lowestOneBit(each), out);
      } else if (canCastle(position, Square.ofIndex(first(kings)), Square.ofIndex(first(each)))) {
        count += MoveBuffer.addMove(MoveCodes.plain(first(kings), first(each)), out);
      }
    }
    return count;
  }

  /** Judges standard castling, given that the right exists and no piece stands in between. */
  private boolean canCastle(Position position, Square king, Square rook) {
    Board board = position.board();
    if (!has(board.rookBits(), rook.index()) || rook.file() % 7 != 0) {
      return false;
    }
    SidePieces them = player.side(position.turn().opposite());
    int step = Integer.signum(rook.file() - king.file());
    Square crossed = Square.ofIndex(king.index() + step);
    Square target = Square.ofIndex(king.index() + 2 * step);
    return them.attackers(board, king.index()) == 0
        && them.attackers(board.move(king, crossed), crossed.index()) == 0
        && them.attackers(board.move(king, target).move(rook, crossed), target.index()) == 0;
  }

  /** Asks the definition for the moves of the given pieces to one square. */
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

  int drops(Position position, @Nullable MoveBuffer out) {
    if (position.get(Part.POCKETS).isEmpty()) {
      return 0;
    }
    Board board = position.board();
    SidePieces us = player.side(position.turn());
    SidePieces them = player.side(us.color.opposite());
    long royals = us.royals(board);
    long checkMask = Bits.ALL;
    long tried = royals == 0 ? 0 : Bits.ALL;
    int count = 0;
    Piece previous = null;
    List<Piece> held = position.get(Part.POCKETS).pieces();
    for (int i = 0; i < held.size(); i++) {
      Piece piece = held.get(i);
      if (piece.color() != us.color || piece.equals(previous)) {
        continue;
      } else if (previous == null && Bits.isSingle(royals) && !triesEveryMove) {
        checkMask = them.threats(board, first(royals)).checkMask();
        tried =
            them.squaresToWatch(board, first(royals)) | (stages.mayWaiveChecks ? ~checkMask : 0);
      }
      count += drops(position, piece, checkMask, us.isRoyal(piece.type()) ? Bits.ALL : tried, out);
      previous = piece;
    }
    return count;
  }

  /** The check mask decides the drops on all squares except those in {@code tried}. */
  private int drops(
      Position position, Piece piece, long checkMask, long tried, @Nullable MoveBuffer out) {
    long targets = player.dropRegion(piece) & ~position.board().bits();
    targets &= stages.dropSquares(position, piece.type()).lowBits();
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
    return stages.mayWaiveChecks
            || stages.hasEffects()
            || stages.hasPlacements()
            || !Bits.isSingle(royals)
        ? null
        : us.checkCandidates(position, first(royals));
  }
}
