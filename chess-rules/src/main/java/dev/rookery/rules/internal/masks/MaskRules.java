package dev.rookery.rules.internal.masks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.internal.Implementation;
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
  final Definition definition;
  final MovePlayer player;
  final SafeMoves safeMoves;
  final RuleChange.Filter[] filters;

  private final boolean hasFiltersOrEndings;
  private final PieceType[] addedTypes;
  private final PieceType[] removedTypes;
  private final int mostWhiteRoyals;
  private final int mostBlackRoyals;
  private final BiPredicate<Position, Move> isLegalReply;

  /** If {@code standard} is not null, it finds the safe moves of the pieces on the board. */
  public MaskRules(
      Setup setup,
      Stages stages,
      Pieces pieces,
      Definition definition,
      @Nullable StandardChess standard) {
    this.stages = stages;
    this.definition = definition;
    player = new MovePlayer(setup, stages, definition, pieces.movements());
    safeMoves = new SafeMoves(setup, stages, definition, player, standard);
    filters = stages.filters().toArray(new RuleChange.Filter[0]);
    hasFiltersOrEndings = filters.length > 0 || stages.kinds().contains(RuleChange.Ending.class);
    addedTypes = Sets.difference(setup.types(), PieceType.STANDARD).toArray(new PieceType[0]);
    removedTypes = Sets.difference(PieceType.STANDARD, setup.types()).toArray(new PieceType[0]);
    // The standard generator knows only one king a side.
    mostWhiteRoyals = standard == null ? setup.mostRoyals(WHITE) : 1;
    mostBlackRoyals = standard == null ? setup.mostRoyals(BLACK) : 1;
    isLegalReply = stages.rules()::isLegal;
  }

  /** A position in which a side has lost its royal pieces is left to the definition. */
  @Override
  public boolean accepts(Position position) {
    Board board = position.board();
    long unknown =
        (board.addedBits() & ~SidePieces.squaresOf(addedTypes, board))
            | SidePieces.squaresOf(removedTypes, board);
    return (unknown | (board.bits() & ~player.side(WHITE).area)) == 0
        && hasRoyals(board, WHITE, mostWhiteRoyals)
        && hasRoyals(board, BLACK, mostBlackRoyals);
  }

  private boolean hasRoyals(Board board, Color side, int most) {
    int royals = Long.bitCount(player.side(side).royals(board));
    return royals <= most && (royals > 0 || most == 0);
  }

  private MoveBuffer list(Position position) {
    FilteredTurn turn = FilteredTurn.of(this, position);
    return stages.ending(turn).isPresent() ? new MoveBuffer(0) : turn.list();
  }

  @Override
  public List<Move> legalMoves(Position position) {
    return list(position).toMoves(player.codes);
  }

  @Override
  public List<Ply> legalPlies(Position position) {
    return plies(position, list(position));
  }

  private List<Ply> plies(Position position, MoveBuffer moves) {
    return new MoveBuffer.MoveList<>(moves) {
      @Override
      protected Ply element(int move) {
        return new MaskPly(MaskRules.this, position, move) {
          @Override
          Position findAfter() {
            return MaskRules.this.after(before(), code, isLegalReply);
          }
        };
      }
    };
  }

  @Override
  public int legalMoveCount(Position position) {
    if (!hasFiltersOrEndings) {
      return safeMoves.all(position, null);
    }
    FilteredTurn turn = FilteredTurn.of(this, position);
    return stages.ending(turn).isPresent() ? 0 : turn.count();
  }

  @Override
  public boolean isLegal(Position position, Move move) {
    FilteredTurn turn = FilteredTurn.of(this, position);
    return stages.ending(turn).isEmpty()
        && player.isSafe(position, move)
        && turn.allows(MoveCodes.encode(move));
  }

  @Override
  public @Nullable Position tryPlay(Position position, Move move) {
    return isLegal(position, move) ? after(position, MoveCodes.encode(move), isLegalReply) : null;
  }

  Position after(Position position, int move, BiPredicate<Position, Move> mayReply) {
    Position next = player.after(position, move);
    return next.enPassant().isEmpty() ? next : definition.withoutUselessEnPassant(next, mayReply);
  }

  @Override
  public SquareSet checkers(Position position) {
    return SquareSet.ofBits(player.checkers(position, player.side(position.turn())));
  }

  @Override
  public Optional<Outcome> ending(Position position) {
    return stages.ending(FilteredTurn.of(this, position));
  }

  @Override
  public List<Ply> pliesThatMayCheck(Position position) {
    if (hasFiltersOrEndings) {
      return legalPlies(position);
    }
    MoveBuffer moves = new MoveBuffer(safeMoves.checkCandidates(position));
    safeMoves.all(position, moves);
    return plies(position, moves);
  }

  /** Nothing is left out under an ending or an effect, which are the only ways to win but mate. */
  @Override
  public List<Ply> pliesThatMayWin(Position position) {
    return pliesThatMayCheck(position);
  }
}
