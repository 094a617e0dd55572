package dev.rookery.puzzles.cli.io;

import java.util.concurrent.TimeUnit;

/** A line on the terminal that appears once work has taken a while, and is gone when it ends. */
public final class ProgressBar implements AutoCloseable {
  private static final int WIDTH = 30;
  private static final long NANOS_BETWEEN_DRAWS = 250_000_000;

  private final Terminal terminal;
  private final long started;
  private long lastDrawn;

  public ProgressBar(Terminal terminal) {
    this.terminal = terminal;
    this.started = terminal.nanos();
    this.lastDrawn = started;
  }

  /** Shows the fraction done, or only the time spent if that is not a number. */
  public void show(double fraction) {
    long now = terminal.nanos();
    if (now - lastDrawn >= NANOS_BETWEEN_DRAWS) {
      lastDrawn = now;
      terminal.showProgress(line(fraction, TimeUnit.NANOSECONDS.toSeconds(now - started)));
    }
  }

  private static String line(double fraction, long seconds) {
    if (Double.isNaN(fraction)) {
      return "working, " + seconds + " s";
    }
    int filled = (int) (Math.min(1, fraction) * WIDTH);
    return "["
        + "#".repeat(filled)
        + ".".repeat(WIDTH - filled)
        + "] "
        + (int) (Math.min(1, fraction) * 100)
        + "%, "
        + seconds
        + " s";
  }

  @Override
  public void close() {
    terminal.showProgress("");
  }
}
