package dev.rookery.rules.laws.internal.checks;

import com.google.common.collect.Sets;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.Perft;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Follows a difference in perft counts down to the moves that differ, and shrinks it. */
public record PerftComparison(
    Rules rules,
    BiFunction<Game, Move, String> names,
    BiFunction<Game, Integer, Map<String, Long>> counts) {
  public record Difference(Game game, List<String> missing, List<String> extra) {}

  /** Programs assume that the position before a double step was valid too, so this checks both. */
  public boolean couldArise(Position position) {
    boolean isValid = rules.validate(position).isEmpty();
    if (!isValid || position.enPassant().isEmpty()) {
      return isValid;
    }
    Square pawn = position.enPassantVictim().orElseThrow();
    Square passed = position.enPassant().get();
    Square origin = Square.of(2 * passed.file() - pawn.file(), 2 * passed.rank() - pawn.rank());
    Position before = position.withoutEnPassant().withBoard(position.board().move(pawn, origin));
    return rules.validate(before.withTurn(position.turn().opposite())).isEmpty();
  }

  public Optional<Difference> find(Game game, int depth) {
    Map<String, Long> theirs = counts.apply(game, depth);
    Map<String, Move> moves = new TreeMap<>();
    game.legalMoves().forEach(move -> moves.put(names.apply(game, move), move));
    List<String> missing = List.copyOf(Sets.difference(moves.keySet(), theirs.keySet()));
    List<String> extra = new ArrayList<>();
    for (Map.Entry<String, Long> count : new TreeMap<>(theirs).entrySet()) {
      if (!moves.containsKey(count.getKey()) || (depth == 1 && count.getValue() != 1)) {
        extra.add(count.getKey());
      }
    }
    if (!missing.isEmpty() || !extra.isEmpty()) {
      return Optional.of(new Difference(game, missing, extra));
    }
    Map<Move, Long> ours = Perft.of(rules).divide(game.position(), depth);
    for (Map.Entry<String, Move> move : moves.entrySet()) {
      if (!Objects.equals(ours.get(move.getValue()), theirs.get(move.getKey()))) {
        // If only the count under a move is wrong, the program undoes that move wrongly.
        return find(game.play(move.getValue()), depth - 1)
            .or(() -> Optional.of(new Difference(game, List.of(), List.of())));
      }
    }
    return Optional.empty();
  }

  public Difference shrink(Difference found) {
    Difference smallest = found;
    for (Difference before = null; !smallest.equals(before); ) {
      before = smallest;
      List<Move> moves = before.game.moves();
      for (int played = moves.size(); played > 0 && smallest.equals(before); played--) {
        Position start = before.game.positions().get(played);
        smallest = findAfter(start, moves.subList(played, moves.size())).orElse(smallest);
      }
      for (UnaryOperator<Position> step :
          Counterexample.simplifications(smallest.game.start(), SquareSet.of())) {
        Position smaller = step.apply(smallest.game.start());
        if (!smaller.equals(smallest.game.start())) {
          smallest = findAfter(smaller, smallest.game.moves()).orElse(smallest);
        }
      }
    }
    return smallest;
  }

  private Optional<Difference> findAfter(Position start, List<Move> moves) {
    if (!couldArise(start)) {
      return Optional.empty();
    }
    Game game = Game.of(rules, start);
    for (Move move : moves) {
      if (!rules.isLegal(game.position(), move)) {
        return Optional.empty();
      }
      game = game.play(move);
    }
    return find(game, 1);
  }
}
