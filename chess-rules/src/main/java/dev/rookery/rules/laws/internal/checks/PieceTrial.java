package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.rules.laws.internal.checks.TestedRules.unless;

import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import java.util.Optional;

/** A piece under test on one square of a board. It belongs to the side to move. */
public record PieceTrial(TestedPiece piece, Position position, Square from) {
  public PieceTrial {
    position =
        position.withBoard(position.board().with(from, Piece.of(position.turn(), piece.type())));
  }

  Board board() {
    return position.board();
  }

  Color side() {
    return position.turn();
  }

  SquareSet moves() {
    return piece.movement().moves(board(), from, side()).intersection(position.size().squares());
  }

  SquareSet attacks() {
    return piece.movement().attacks(board(), from, side()).intersection(position.size().squares());
  }

  PieceTrial on(Board other) {
    return new PieceTrial(piece, position.withBoard(other), from);
  }

  PieceTrial aloneOn(Square square) {
    return new PieceTrial(piece, position.withBoard(Board.empty()), square);
  }

  PieceTrial under(Symmetry symmetry) {
    return new PieceTrial(piece, symmetry.apply(position), symmetry.apply(from, position.size()));
  }

  PieceTrial withColorsSwapped() {
    return new PieceTrial(piece, position.withColorsSwapped(), from);
  }

  /** A movement that throws shows no symmetry, and the laws report the exception. */
  boolean keeps(Symmetry symmetry) {
    try {
      return compare(symmetry, under(symmetry), "").isEmpty();
    } catch (RuntimeException e) {
      return false;
    }
  }

  /** Says how the answers in another trial differ from the image of this one's, if they do. */
  Optional<String> compare(Symmetry symmetry, PieceTrial image, String change) {
    return difference("moves to", symmetry, moves(), image.moves())
        .or(() -> difference("attacks", symmetry, attacks(), image.attacks()))
        .map(
            fault -> fault + ".\nThe same " + change + ":\n" + Counterexample.show(image.position));
  }

  private Optional<String> difference(
      String verb, Symmetry symmetry, SquareSet own, SquareSet actual) {
    SquareSet expected = symmetry.apply(own, position.size());
    return unless(
        expected.equals(actual),
        "%s %s, so on the second board it should reach %s, not %s",
        verb,
        own,
        expected,
        actual);
  }
}
