package dev.rookery.puzzles.endgame;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rookery.core.Position;
import dev.rookery.puzzles.internal.retrograde.Material;
import dev.rookery.puzzles.internal.retrograde.Tables;
import dev.rookery.rules.RuleSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.DoubleConsumer;

/**
 * Computes endgame tables under one rule set, and keeps each in memory so that it is computed only
 * once. A tablebase is thread-safe, but computes for one caller at a time.
 *
 * <pre>{@code
 * EndgameTable table = Tablebase.of(RuleSet.standard()).table("KRvK");
 * table.longestWin().map(table::movesToMate); // => Optional[OptionalInt[16]]
 * }</pre>
 *
 * <p>A table has up to four pieces, including exactly one royal piece for each side. It measures
 * the distance to mate, so the clocks play no part. Symmetry makes a table up to eight times
 * smaller if every piece moves by a {@link dev.rookery.rules.MovePattern}.
 */
public final class Tablebase {
  private final RuleSet rules;
  private final Tables tables;
  private final Lock lock;
  private final int threads;
  private final DoubleConsumer progress;

  private Tablebase(RuleSet rules, Tables tables, Lock lock, int threads, DoubleConsumer progress) {
    this.rules = rules;
    this.tables = tables;
    this.lock = lock;
    this.threads = threads;
    this.progress = progress;
  }

  /**
   * Returns an empty tablebase that computes on one thread.
   *
   * @throws IllegalArgumentException if the rules have any {@linkplain RuleSet#changes change}
   */
  public static Tablebase of(RuleSet rules) {
    return new Tablebase(rules, new Tables(rules), new ReentrantLock(), 1, fraction -> {});
  }

  /**
   * Returns a tablebase that shares these tables, and computes on the given number of threads.
   *
   * @throws IllegalArgumentException if the number is below 1
   */
  public Tablebase withThreads(int threads) {
    checkArgument(threads >= 1, "at least one thread is needed, not %s", threads);
    return new Tablebase(rules, tables, lock, threads, progress);
  }

  /**
   * Returns a tablebase that shares these tables, and calls a listener with the estimated fraction
   * of each call's work that is done. The listener runs on the calling thread.
   */
  public Tablebase withProgress(DoubleConsumer progress) {
    return new Tablebase(rules, tables, lock, threads, progress);
  }

  /**
   * Returns the table of a material, such as {@code KQvKR} for White's king and queen against
   * Black's king and rook.
   *
   * @throws IllegalArgumentException before any work, if a table cannot handle the material or the
   *     heap is too small
   * @throws CancellationException if the thread is interrupted; the interrupt flag stays set
   */
  public EndgameTable table(String material) {
    return table(Material.parse(rules, material));
  }

  /**
   * Returns the table of the pieces in a position. This method throws as {@link #table(String)}
   * does, and also for a position that {@link EndgameTable} rejects.
   */
  public EndgameTable table(Position position) {
    return table(EndgameTable.materialOf(rules, position));
  }

  private EndgameTable table(Material material) {
    try {
      lock.lockInterruptibly();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the endgame table was interrupted");
    }
    try {
      return new EndgameTable(material, tables.compute(material, threads, progress));
    } finally {
      lock.unlock();
    }
  }
}
