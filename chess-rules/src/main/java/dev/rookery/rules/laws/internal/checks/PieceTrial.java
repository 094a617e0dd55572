package dev.rookery.rules.laws.internal.checks;

import com.google.common.base.Strings;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import org.jspecify.annotations.Nullable;

/** A piece under test on one square of a board. The piece belongs to the side to move. */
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
    return new PieceTrial(piece, position.withBoard(Board.empty(position.size())), square);
  }

  PieceTrial alone() {
    return aloneOn(from);
  }

  PieceTrial under(Symmetry symmetry) {
    return new PieceTrial(piece, symmetry.apply(position), symmetry.apply(from, position.size()));
  }

  PieceTrial withColorsSwapped() {
    return new PieceTrial(piece, position.withColorsSwapped(), from);
  }

  /** Returns false also if the movement throws. The laws report the exception. */
  boolean keeps(Symmetry symmetry) {
    try {
      compare(symmetry, under(symmetry), "");
      return true;
    } catch (RuntimeException e) {
      return false;
    }
  }

  /** Checks that the symmetry maps this trial's moves and attacks to those of {@code image}. */
  void compare(Symmetry symmetry, PieceTrial image, String change) {
    try {
      compare("moves to", symmetry, moves(), image.moves());
      compare("attacks", symmetry, attacks(), image.attacks());
    } catch (BrokenLaw e) {
      String board = Counterexample.show(image.position);
      throw new BrokenLaw("%s\nThe same %s:\n%s", e.detail, change, board);
    }
  }

  private void compare(String verb, Symmetry symmetry, SquareSet own, SquareSet actual) {
    SquareSet expected = symmetry.apply(own, position.size());
    String format = "%s %s, so on the second board it should reach %s, not %s.";
    require(expected.equals(actual), format, verb, own, expected, actual);
  }

  /** Fails unless the condition holds. The message starts with the piece and its square. */
  void require(boolean condition, String format, @Nullable Object... args) {
    if (!condition) {
      String detail = Strings.lenientFormat(format, args);
      throw new BrokenLaw("The %s on %s %s", Piece.of(side(), piece.type()), from, detail);
    }
  }
}
