package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.internal.scenes.PositionGenerator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * A movement under test, with what is known about the game that it belongs to.
 *
 * @param bystanders the types of the pieces that may also be on the board
 */
public record TestedPiece(
    PieceType type, Movement movement, ImmutableSet<PieceType> bystanders, BoardSize size) {
  private static final int BOARDS_PER_SQUARE = 16;

  /** The type of a piece whose movement is tested without a rule set. */
  private static final PieceType UNKNOWN = PieceType.of('X', "piece");

  /** Includes two added pieces, since some errors show only when one is on the board. */
  public static final ImmutableSet<PieceType> BYSTANDERS =
      ImmutableSet.<PieceType>builder()
          .addAll(PieceType.STANDARD)
          .add(UNKNOWN, PieceType.of('Y', "added piece"))
          .build();

  /** Returns a movement that belongs to no rule set. */
  public static TestedPiece of(Movement movement) {
    return of(movement, BoardSize.STANDARD);
  }

  public static TestedPiece of(Movement movement, BoardSize size) {
    return new TestedPiece(UNKNOWN, movement, BYSTANDERS, size);
  }

  /** Returns the pieces that the given rules add, or whose movement they change. */
  public static List<TestedPiece> addedTo(Rules rules) {
    if (!(rules instanceof RuleSet set)) {
      return List.of();
    }
    BoardSize size = set.initialPosition().size();
    Set<TestedPiece> pieces = new LinkedHashSet<>();
    for (PieceType type : set.pieceTypes()) {
      for (Color side : Color.values()) {
        Movement movement = set.movement(type, side);
        if (!PieceType.STANDARD.contains(type)
            || !movement.equals(RuleSet.standard().movement(type))) {
          pieces.add(new TestedPiece(type, movement, set.pieceTypes(), size));
        }
      }
    }
    return List.copyOf(pieces);
  }

  /** Returns the symmetries that can be tested on this board. */
  List<Symmetry> symmetries() {
    return Arrays.stream(Symmetry.values()).filter(symmetry -> symmetry.fits(size)).toList();
  }

  Set<Symmetry> claims() {
    return symmetries().stream().filter(movement::keeps).collect(Sets.toImmutableEnumSet());
  }

  public PieceTrial on(Board board, Square from, Color side) {
    return new PieceTrial(this, Position.of(board, side), from);
  }

  /** Returns a fixed sample of boards, the emptiest first. */
  public List<PieceTrial> sample() {
    Random random = new Random(0);
    List<Square> squares = List.copyOf(size.squares());
    List<PieceTrial> trials = new ArrayList<>();
    for (int round = 0; round < BOARDS_PER_SQUARE; round++) {
      for (Square from : squares) {
        Board board = Board.empty(size);
        for (int placed = 0; placed < 2 * round; placed++) {
          Piece piece = PositionGenerator.randomPiece(bystanders.asList(), random);
          board = board.with(squares.get(random.nextInt(squares.size())), piece);
        }
        trials.add(on(board, from, (round + from.index()) % 2 == 0 ? WHITE : BLACK));
      }
    }
    return trials;
  }

  /** Returns the symmetries that hold on every board of the sample, whether claimed or not. */
  public ImmutableSet<Symmetry> observedSymmetries() {
    List<PieceTrial> sample = sample();
    return symmetries().stream()
        .filter(symmetry -> sample.stream().allMatch(trial -> trial.keeps(symmetry)))
        .collect(Sets.toImmutableEnumSet());
  }
}
