package dev.rookery.rules.laws;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.laws.internal.scenes.PositionGenerator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/**
 * Generators of chess values for jqwik, which shrink to a few pieces or moves.
 *
 * <p>With jqwik and this module on the class path, {@code @ForAll} alone generates any of these
 * types under standard rules. Add {@link Under} for other rules.
 */
public final class ChessArbitraries {
  private static final int MOST_PIECES = 32;
  private static final int MOST_PLIES = 120;

  private ChessArbitraries() {}

  /** Returns the squares of the 8×8 board. */
  public static Arbitrary<Square> squares() {
    return squares(BoardSize.STANDARD);
  }

  /** Returns the squares of a board of any size. */
  public static Arbitrary<Square> squares(BoardSize size) {
    return Arbitraries.of(ImmutableList.copyOf(size.squares()));
  }

  /** Returns sets of the squares of the 8×8 board. */
  public static Arbitrary<SquareSet> squareSets() {
    return squareSets(BoardSize.STANDARD);
  }

  /** Returns sets of the squares of a board of any size. */
  public static Arbitrary<SquareSet> squareSets(BoardSize size) {
    return squares(size).list().ofMaxSize(size.squares().size()).map(SquareSet::copyOf);
  }

  /** Returns pieces of these types, in either colour. */
  public static Arbitrary<Piece> pieces(Iterable<PieceType> types) {
    return Combinators.combine(
            Arbitraries.of(Color.class), Arbitraries.of(ImmutableList.copyOf(types)))
        .as(Piece::of);
  }

  /** Returns boards with up to 32 pieces of these types. The boards need not be legal. */
  public static Arbitrary<Board> boards(Iterable<PieceType> types) {
    return boards(types, BoardSize.STANDARD);
  }

  /** Returns such boards in any size. */
  public static Arbitrary<Board> boards(Iterable<PieceType> types, BoardSize size) {
    return placedPieces(types, size)
        .map(
            pieces -> {
              Board board = Board.empty(size);
              for (Map.Entry<Square, Piece> piece : pieces) {
                board = board.with(piece.getKey(), piece.getValue());
              }
              return board;
            });
  }

  private static Arbitrary<List<Map.Entry<Square, Piece>>> placedPieces(
      Iterable<PieceType> types, BoardSize size) {
    return Combinators.combine(squares(size), pieces(types))
        .as(Map::entry)
        .list()
        .ofMaxSize(MOST_PIECES)
        .withSizeDistribution(RandomDistribution.uniform());
  }

  /** Returns unions of one to three leaps, rides or hops, with every kind of restriction. */
  public static Arbitrary<MovePattern> movePatterns() {
    Arbitrary<Integer> small = Arbitraries.of(0, 1);
    Arbitrary<MovePattern> terms =
        Arbitraries.oneOf(
            Combinators.combine(Arbitraries.of(0, 1, 2, 3), Arbitraries.of(1, 2, 3))
                .as(MovePattern::leap),
            Combinators.combine(small, Arbitraries.of(11, 2, 3, 5))
                .as((a, steps) -> MovePattern.ride(a, 1).limit(steps)),
            Combinators.combine(Arbitraries.of(0, 1, 2), Arbitraries.of(2, 3))
                .as(MovePattern::ride),
            Combinators.combine(Arbitraries.of(0, 1, 2), Arbitraries.of(2, 3))
                .as(MovePattern::lameLeap),
            Combinators.combine(small, Arbitraries.of(2, 3, 5))
                .as((a, steps) -> MovePattern.hopRide(a, 1).limit(steps)),
            small.map(a -> MovePattern.hop(a, 2)),
            small.map(a -> MovePattern.hopRide(a, 2)),
            small.map(a -> MovePattern.hop(a, 1)),
            small.map(a -> MovePattern.hopRide(a, 1)));
    return Combinators.combine(
            terms,
            Arbitraries.integers().between(0, 3),
            Arbitraries.integers().between(0, 5),
            Arbitraries.integers().between(0, 40))
        .as(ChessArbitraries::restricted)
        .list()
        .ofMinSize(1)
        .ofMaxSize(3)
        .map(list -> list.stream().reduce(MovePattern::or).orElseThrow());
  }

  private static MovePattern restricted(MovePattern term, int use, int direction, int rank) {
    MovePattern used = use == 2 ? term.moveOnly() : use == 3 ? term.captureOnly() : term;
    MovePattern directed =
        switch (direction) {
          case 3 -> used.forward();
          case 4 -> used.backward();
          case 5 -> used.toward(rightHandSteps());
          default -> used;
        };
    return rank > 32 ? directed.fromRank(rank - 32) : directed;
  }

  private static Direction[] rightHandSteps() {
    return IntStream.rangeClosed(1, 3)
        .boxed()
        .flatMap(
            files -> IntStream.rangeClosed(-3, 3).mapToObj(ranks -> Direction.of(files, ranks)))
        .toArray(Direction[]::new);
  }

  /**
   * Returns positions that are valid under these rules. Most are a scene, such as a pinned en
   * passant capture, with other pieces around it. The rest come from random play. Under chess-like
   * rules, castling, en passant, promotion, check and a pin each occur in at least 5% of the
   * positions. A scene that the rules do not allow is left out, and {@link
   * RulesReport#unstagedScenes} names it. A position may offer an en passant capture that is
   * illegal, which {@link Rules#normalize} removes.
   *
   * @throws IllegalArgumentException if almost no position is valid under the rules
   */
  public static Arbitrary<Position> positions(Rules rules) {
    Arbitrary<Long> seeds =
        Arbitraries.longs()
            .between(0, 1 << 24)
            .withDistribution(RandomDistribution.uniform())
            .withoutEdgeCases();
    PositionGenerator positions = new PositionGenerator(rules);
    return Combinators.combine(
            seeds,
            Arbitraries.of(PositionGenerator.MOST_EXTRAS),
            placedPieces(rules.pieceTypes(), rules.initialPosition().size()))
        .as(
            (seed, most, extras) ->
                positions.of(seed, extras.subList(0, extras.size() * most / MOST_PIECES)));
  }

  /**
   * Returns games of up to 120 plies, from the initial position or from one of {@link #positions}.
   */
  public static Arbitrary<Game> games(Rules rules) {
    Arbitrary<Position> starts =
        Arbitraries.oneOf(positions(rules), Arbitraries.just(rules.initialPosition()));
    Arbitrary<List<Integer>> choices =
        Arbitraries.integers().between(0, 999).list().ofMaxSize(MOST_PLIES);
    return Combinators.combine(starts, choices).as((start, picks) -> play(rules, start, picks));
  }

  private static Game play(Rules rules, Position start, List<Integer> picks) {
    Game game = Game.of(rules, start);
    for (int pick : picks) {
      List<Move> moves = game.legalMoves();
      game = moves.isEmpty() ? game : game.play(moves.get(pick % moves.size()));
    }
    return game;
  }
}
