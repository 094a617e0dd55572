package dev.rookery.rules;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.PAWN;

import com.google.common.collect.Maps;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Piece;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.geometry.BoardLayout;
import dev.rookery.rules.internal.geometry.Ray;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A queen's attacks on random boards: the lookup tables against the ray cast that defines them. */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@OperationsPerInvocation(AttackBenchmark.BOARDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class AttackBenchmark {
  private static final BoardLayout LAYOUT =
      new BoardLayout(WHITE, BoardSize.STANDARD, SquareSet.of());
  static final int BOARDS = 1024;

  private final Board[] boards = new Board[BOARDS];
  private final Square[] squares = new Square[BOARDS];

  @Setup
  public void scatterPieces() {
    Random random = new Random(1);
    for (int i = 0; i < BOARDS; i++) {
      SquareSet occupied =
          SquareSet.copyOf(random.ints(20, 0, 64).mapToObj(Square::ofIndex).toList());
      boards[i] = Board.of(Maps.toMap(occupied, square -> Piece.of(BLACK, PAWN)));
      squares[i] = Square.ofIndex(random.nextInt(64));
    }
  }

  @Benchmark
  public long tables() {
    long seen = 0;
    for (int i = 0; i < BOARDS; i++) {
      seen ^= MovePattern.QUEEN.attacks(boards[i], squares[i], WHITE).bits();
    }
    return seen;
  }

  @Benchmark
  public long rayCast() {
    long seen = 0;
    for (int i = 0; i < BOARDS; i++) {
      seen ^= MovePattern.QUEEN.rays().cast(Ray.Use.CAPTURE, squares[i], LAYOUT, boards[i]).bits();
    }
    return seen;
  }
}
