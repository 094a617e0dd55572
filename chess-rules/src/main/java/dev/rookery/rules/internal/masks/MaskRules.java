package dev.rookery.rules.internal.masks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.rules.internal.geometry.Bits.first;

import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.internal.Implementation;
import dev.rookery.rules.internal.LazyPly;
import dev.rookery.rules.internal.ResolvedMove;
import dev.rookery.rules.internal.definition.Definition;
import dev.rookery.rules.internal.definition.Pieces;
import dev.rookery.rules.internal.setup.Setup;
import dev.rookery.rules.internal.setup.Stages;
import dev.rookery.rules.internal.standard.MoveBuffer;
import dev.rookery.rules.internal.standard.MoveCodes;
import dev.rookery.rules.internal.standard.StandardChess;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Applies a rule set's filters and endings to the {@link SafeMoves} that masks find. */
public final class MaskRules implements Implementation {
  final Stages stages;
  private final Setup setup;
  private final Definition definition;
  final MovePlayer player;
  final SafeMoves safeMoves;
  private final @Nullable PlacingMoves placingMoves;
  final RuleChange.Filter[] filters;

  private final boolean hasStandardBoardAndKings;
  private final boolean hasFiltersOrEndings;
  private final boolean hasCheckStage;
  private final PieceType[] addedTypes;
  private final PieceType[] removedTypes;
  private final BoardSize size;
  private final int mostWhiteRoyals;
  private final int mostBlackRoyals;
  private final BiPredicate<Position, Move> isLegalReply;

  /** If {@code standard} is not null, it finds the safe moves of the pieces on the board. */
  public MaskRules(
      Setup setup,
      Stages stages,
      Pieces pieces,
      Definition definition,
      @Nullable StandardShortcut standard) {
    this.setup = setup;
    this.stages = stages;
    this.definition = definition;
    player = new MovePlayer(setup, stages, pieces, definition);
    safeMoves = new SafeMoves(setup, stages, definition, player, standard);
    placingMoves =
        stages.hasPlacements() ? new PlacingMoves(stages, definition, player, safeMoves) : null;
    filters = stages.filters.toArray(new RuleChange.Filter[0]);
    hasFiltersOrEndings = filters.length > 0 || stages.kinds.contains(RuleChange.Ending.class);
    hasCheckStage = stages.kinds.contains(RuleChange.Check.class);
    addedTypes = Sets.difference(setup.types(), PieceType.STANDARD).toArray(new PieceType[0]);
    removedTypes = Sets.difference(PieceType.STANDARD, setup.types()).toArray(new PieceType[0]);
    size = setup.size();
    hasStandardBoardAndKings =
        size.equals(BoardSize.STANDARD) && removedTypes.length == 0 && setup.hasOnlyRoyalKings();
    // The standard generator knows only one king a side.
    mostWhiteRoyals = standard == null ? setup.mostRoyals(WHITE) : 1;
    mostBlackRoyals = standard == null ? setup.mostRoyals(BLACK) : 1;
    isLegalReply = stages.rules::isLegal;
  }

  /** Leaves to the definition a position with a lost royal piece or a wrong en passant square. */
  @Override
  public boolean accepts(Position position) {
    Board board = position.board();
    return board.size().equals(size)
        && ((hasStandardBoardAndKings && StandardChess.hasStandardPieces(board))
            || isPlayable(position))
        && (position.enPassant().isEmpty() || definition.hasEnPassantVictim(position));
  }

  private boolean isPlayable(Position position) {
    Board board = position.board();
    long known = board.addedBits() == 0 ? 0 : SidePieces.squaresOf(addedTypes, board);
    return board.addedBits() == known
        && (removedTypes.length == 0 || SidePieces.squaresOf(removedTypes, board) == 0)
        && fits(position, WHITE, mostWhiteRoyals)
        && fits(position, BLACK, mostBlackRoyals);
  }

  private boolean fits(Position position, Color side, int mostRoyals) {
    long royals = player.side(side).royals(position.board());
    return royals == 0
        ? mostRoyals == 0 || setup.royalsInHand(position, side) == 1
        : Long.bitCount(royals) <= mostRoyals;
  }

  /** Returns whether an arbitrary move, with its placement, is possible and safe. */
  boolean isSafe(Position position, Move move) {
    return player.isSafe(position, move.withoutPlacement())
        && (placingMoves == null
            ? move.placement().isEmpty()
            : placingMoves.allows(position, move));
  }

  /** Counts the safe moves before any filter, and adds them to the buffer, if any. */
  int unfiltered(Position position, @Nullable MoveBuffer out) {
    return placingMoves == null ? safeMoves.all(position, out) : placingMoves.all(position, out);
  }

  private MoveBuffer list(Position position) {
    FilteredTurn turn = FilteredTurn.of(this, position);
    return stages.ending(turn).isPresent() ? new MoveBuffer(0) : turn.list();
  }

  @Override
  public List<Move> legalMoves(Position position) {
    return list(position).toList(player.codes::decode);
  }

  @Override
  public List<Move> legalCaptures(Position position) {
    if (filters.length > 0 || placingMoves != null) {
      return Implementation.super.legalCaptures(position);
    }
    MoveBuffer captures = new MoveBuffer(8);
    if (ending(position).isEmpty()) {
      safeMoves.captures(position, captures);
    }
    return captures.toList(player.codes::decode);
  }

  @Override
  public List<Ply> legalPlies(Position position) {
    return plies(position, list(position));
  }

  private List<Ply> plies(Position position, MoveBuffer moves) {
    long special = player.specialSquares(position);
    return moves.toList(code -> ply(position, code, special, isLegalReply));
  }

  /** Returns the ply of a safe move. {@code mayReply} tests an en passant reply. */
  Ply ply(Position position, int code, long special, BiPredicate<Position, Move> mayReply) {
    return new LazyPly(stages.rules, position, player.codes.decode(code)) {
      @Override
      protected Position findAfter() {
        return MoveCodes.avoids(code, special)
            ? player.afterOrdinaryMove(before(), move())
            : MaskRules.this.after(before(), code, mayReply);
      }

      @Override
      protected ResolvedMove resolved() {
        return definition.resolve(before(), move());
      }

      @Override
      public boolean isCapture() {
        return player.victim(before(), code) != null;
      }

      @Override
      public boolean givesCheck() {
        return player.givesCheck(before(), code);
      }
    };
  }

  @Override
  public int legalMoveCount(Position position) {
    if (!hasFiltersOrEndings) {
      return unfiltered(position, null);
    }
    FilteredTurn turn = FilteredTurn.of(this, position);
    return stages.ending(turn).isPresent() ? 0 : turn.count();
  }

  /** A king in check can usually step away, and its few moves are cheap to find. */
  @Override
  public boolean hasLegalMove(Position position) {
    long royals = player.side(position.turn()).royals(position.board());
    return (!hasFiltersOrEndings
            && placingMoves == null
            && safeMoves.countFrom(position, royals) > 0)
        || legalMoveCount(position) > 0;
  }

  @Override
  public boolean isLegal(Position position, Move move) {
    FilteredTurn turn = FilteredTurn.of(this, position);
    return MoveCodes.fits(move)
        && stages.ending(turn).isEmpty()
        && isSafe(position, move)
        && turn.allows(MoveCodes.encode(move));
  }

  @Override
  public @Nullable Position tryPlay(Position position, Move move) {
    return isLegal(position, move) ? after(position, MoveCodes.encode(move), isLegalReply) : null;
  }

  /** Tries a simple en passant reply first, which usually avoids calling the definition. */
  private Position after(Position position, int move, BiPredicate<Position, Move> mayReply) {
    Position next = player.after(position, move);
    Square passed = next.enPassant().orElse(null);
    if (passed == null) {
      return next;
    }
    long capturers = player.enPassantCapturers(next);
    return capturers != 0 && mayReply.test(next, Move.of(Square.ofIndex(first(capturers)), passed))
        ? next
        : definition.withoutUselessEnPassant(next, mayReply);
  }

  /** The definition asks a {@code Check} stage even without attackers, to expose its misuse. */
  @Override
  public SquareSet checkers(Position position) {
    return hasCheckStage
        ? definition.checkers(position)
        : SquareSet.ofBits(player.checkers(position, player.side(position.turn())));
  }

  @Override
  public Optional<Outcome> ending(Position position) {
    return stages.ending(FilteredTurn.of(this, position));
  }

  /** Omits nothing if there is an ending or an effect, the only ways to win other than mate. */
  @Override
  public List<Ply> pliesThatMayCheckOrWin(Position position) {
    if (hasFiltersOrEndings) {
      return legalPlies(position);
    }
    MoveBuffer moves = new MoveBuffer(safeMoves.checkCandidates(position));
    unfiltered(position, moves);
    return plies(position, moves);
  }
}
