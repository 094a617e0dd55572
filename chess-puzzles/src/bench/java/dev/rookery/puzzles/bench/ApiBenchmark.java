package dev.rookery.puzzles.bench;

import static com.google.common.base.Preconditions.checkState;

import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.notation.Fen;
import dev.rookery.notation.San;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Measures what a library user gets, with nothing but the exported API. */
@State(Scope.Thread)
public class ApiBenchmark {
  private static final Rules RULES = RuleSet.standard();
  private static final int DEPTH = 6;
  private static final int LEAVES = 119_060_324;
  private static final int KIWIPETE_MOVES = 48;

  private final Position kiwipete = Fen.parse(Count.KIWIPETE.fen());
  private final List<Move> moves = List.copyOf(RULES.legalMoves(kiwipete));

  /** A game of knights going out and back. */
  @State(Scope.Thread)
  public static class LongGame {
    private static final List<String> SHUFFLE = List.of("Nf3", "Nf6", "Ng1", "Ng8");

    @Param({"100", "100000"})
    public int plies;

    Game game = Game.of(RULES);

    @Setup
    public void play() {
      while (game.plies() < plies) {
        game = game.play(San.parse(game, SHUFFLE.get(game.plies() % SHUFFLE.size())));
      }
    }
  }

  static void report() throws Exception {
    double rate = 1e9 / Jmh.run(ApiBenchmark.class, "everyLeaf").get(0).nanos();
    System.out.printf(
        "every leaf played: %.1f million a second, %.2f times Stockfish%n",
        rate / 1e6, rate / Count.baselineRate());
    System.out.printf(
        "bytes for a play: %.0f%n", Jmh.run(ApiBenchmark.class, "play").get(0).bytes());
    List<Jmh.Cost> costs = Jmh.run(ApiBenchmark.class, "moveAndOutcome");
    System.out.printf(
        "a move with its outcome: %.0f ns after 100 plies, %.0f ns after 100,000%n",
        costs.get(0).nanos(), costs.get(1).nanos());
  }

  /** Lists the legal moves and plays each with validation, on the last ply too. */
  @Benchmark
  @OperationsPerInvocation(LEAVES)
  public void everyLeaf(Blackhole sink) {
    checkState(leaves(RULES.initialPosition(), DEPTH, sink) == LEAVES);
  }

  private static long leaves(Position position, int depth, Blackhole sink) {
    long nodes = 0;
    for (Move move : RULES.legalMoves(position)) {
      Position next = RULES.play(position, move);
      sink.consume(next);
      nodes += depth == 1 ? 1 : leaves(next, depth - 1, sink);
    }
    return nodes;
  }

  @Benchmark
  @OperationsPerInvocation(KIWIPETE_MOVES)
  public void play(Blackhole sink) {
    for (int i = 0; i < KIWIPETE_MOVES; i++) {
      sink.consume(RULES.play(kiwipete, moves.get(i)));
    }
  }

  @Benchmark
  public Optional<Outcome> moveAndOutcome(LongGame state) {
    return state.game.play(Move.of(Square.G1, Square.F3)).outcome();
  }
}
