package dev.rookery.rules.laws.internal.checks;

import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Movement;
import java.util.Optional;
import java.util.Set;

/** A movement put to the test: its piece on one square of a board. */
public record Trial(
    Movement movement, Set<Symmetry> claimed, Board board, Square from, Color side) {
  /** The piece under test. A movement does not know its type, so any will do. */
  static final PieceType SUBJECT = PieceType.of('X', "piece under test");

  /**
   * What may stand round it: a fault can hide beside any piece that is not one of the standard six.
   */
  public static final ImmutableSet<PieceType> BYSTANDERS =
      ImmutableSet.<PieceType>builder()
          .addAll(PieceType.STANDARD)
          .add(SUBJECT, PieceType.of('Y', "added piece"))
          .build();

  public Trial {
    board = board.with(from, Piece.of(side, SUBJECT));
  }

  SquareSet moves() {
    return movement.moves(board, from, side);
  }

  SquareSet attacks() {
    return movement.attacks(board, from, side);
  }

  Trial on(Board other) {
    return new Trial(movement, claimed, other, from, side);
  }

  Trial aloneOn(Square square) {
    return new Trial(movement, claimed, Board.empty(), square, side);
  }

  public Trial under(Symmetry symmetry) {
    return new Trial(movement, claimed, symmetry.apply(board), symmetry.apply(from), side);
  }

  Trial withColorsSwapped() {
    return new Trial(movement, claimed, board.withColorsSwapped(), from, side.opposite());
  }

  /** Says how the answers in another trial differ from the image of this one's, if they do. */
  public Optional<String> compare(Symmetry symmetry, Trial image, String change) {
    return difference("moves to", symmetry, moves(), image.moves())
        .or(() -> difference("attacks", symmetry, attacks(), image.attacks()))
        .map(
            fault ->
                fault
                    + ".\nThe same "
                    + change
                    + ":\n"
                    + Counterexample.show(Position.of(image.board, image.side)));
  }

  private static Optional<String> difference(
      String verb, Symmetry symmetry, SquareSet own, SquareSet actual) {
    SquareSet expected = symmetry.apply(own);
    return expected.equals(actual)
        ? Optional.empty()
        : Optional.of(
            verb
                + " "
                + own
                + ", so on the second board it should reach "
                + expected
                + ", not "
                + actual);
  }
}
