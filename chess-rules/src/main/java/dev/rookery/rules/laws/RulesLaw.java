package dev.rookery.rules.laws;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The laws behind {@link RulesLaws} that one position can break. */
enum RulesLaw {
  LISTS_EACH_MOVE_ONCE {
    @Override
    Optional<String> fault(Rules rules, Position position) {
      List<Move> moves = rules.legalMoves(position);
      int count = rules.legalMoveCount(position);
      return count == moves.size() && count == Set.copyOf(moves).size()
          ? Optional.empty()
          : Optional.of("The count is " + count + ", and the list is " + moves + ".");
    }
  },

  JUDGES_ONE_MOVE_AS_IT_LISTS {
    @Override
    Optional<String> fault(Rules rules, Position position) {
      Set<Move> listed = Set.copyOf(rules.legalMoves(position));
      List<Move> moves = new ArrayList<>();
      for (Square from : Square.values()) {
        for (Square to : Square.values()) {
          moves.add(Move.of(from, to));
          if (position.board().squares(position.turn()).contains(from)) {
            rules.pieceTypes().forEach(type -> moves.add(Move.of(from, to, type)));
          }
        }
      }
      return moves.stream()
          .filter(move -> rules.isLegal(position, move) != listed.contains(move))
          .findFirst()
          .map(
              move ->
                  move
                      + (listed.contains(move)
                          ? " is listed, but judged illegal."
                          : " is judged legal, but not listed."));
    }
  },

  LEGAL_MOVES_LEAD_TO_VALID_POSITIONS {
    @Override
    Optional<String> fault(Rules rules, Position position) {
      for (Move move : rules.legalMoves(position)) {
        Position next = rules.play(position, move);
        if (next.turn() == position.turn() || !rules.validate(next).isEmpty()) {
          return Optional.of(move + " leads to " + next + " " + rules.validate(next) + ".");
        }
      }
      return Optional.empty();
    }
  },

  BLACK_IS_WHITE_TURNED_ROUND {
    @Override
    Optional<String> fault(Rules rules, Position position) {
      return compare(
          rules,
          position.withCastlingRooks(SquareSet.of()),
          Symmetry.HALF_TURN,
          Position::withColorsSwapped);
    }
  },

  HAS_THE_MIRRORS_IT_CLAIMS {
    @Override
    Optional<String> fault(Rules rules, Position position) {
      return compare(rules, position, Symmetry.RANK_MIRROR, Position::withColorsSwapped)
          .or(
              () ->
                  compare(
                      rules,
                      position.withCastlingRooks(SquareSet.of()),
                      Symmetry.FILE_MIRROR,
                      same -> same));
    }
  };

  abstract Optional<String> fault(Rules rules, Position position);

  final void check(Rules rules, Position position) {
    Counterexample.find(
            Ascii.toLowerCase(name()).replace('_', ' '),
            position,
            SquareSet.of(),
            smaller -> rules.validate(smaller).isEmpty() ? fault(rules, smaller) : Optional.empty())
        .ifPresent(Counterexample::fail);
  }

  private static Optional<String> compare(
      Rules rules, Position position, Symmetry symmetry, UnaryOperator<Position> recolor) {
    Position image = recolor.apply(symmetry.apply(position));
    Set<Move> expected =
        rules.legalMoves(position).stream().map(symmetry::apply).collect(toImmutableSet());
    Set<Move> odd =
        Sets.symmetricDifference(expected, ImmutableSet.copyOf(rules.legalMoves(image)));
    if (!odd.isEmpty()) {
      return Optional.of(
          "Under " + symmetry + ", " + odd + " are legal on only one of the two boards.");
    }
    return rules.legalMoves(position).stream()
        .filter(
            move ->
                !isSameButForTheMoveNumber(
                    recolor.apply(symmetry.apply(rules.play(position, move))),
                    rules.play(image, symmetry.apply(move))))
        .findFirst()
        .map(move -> "Under " + symmetry + ", " + move + " has a different effect.")
        .or(
            () ->
                rules.outcome(position).equals(rules.outcome(image))
                    ? Optional.empty()
                    : Optional.of("Under " + symmetry + ", the outcome differs."));
  }

  private static boolean isSameButForTheMoveNumber(Position one, Position other) {
    return one.toBuilder().fullmoveNumber(other.fullmoveNumber()).build().equals(other);
  }
}
