package dev.rookery.puzzles.cli.commands;

import dev.rookery.puzzles.cli.io.Terminal;
import java.time.Duration;
import java.util.function.Supplier;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Shows the rate and time left. It appears after a short delay, and is erased when closed. */
public final class ProgressBar implements AutoCloseable {
  private static final int WIDTH = 79;
  private static final int MILLIS_BETWEEN_DRAWS = 250;
  private static final int STEPS = 1000;
  private static final int MEGABYTE = 1_000_000;

  private final Terminal terminal;
  private final long started;
  private final Supplier<ProgressBarBuilder> builder;
  private me.tongfei.progressbar.@Nullable ProgressBar bar;

  private ProgressBar(Terminal terminal, long total, String unit, long unitSize) {
    this.terminal = terminal;
    this.started = terminal.nanos();
    this.builder =
        () ->
            new ProgressBarBuilder()
                .setInitialMax(total)
                .setUnit(unit, unitSize)
                .showSpeed()
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(MILLIS_BETWEEN_DRAWS)
                .setConsumer(new DelegatingProgressBarConsumer(terminal::showProgress, WIDTH));
  }

  /** Makes a bar for {@link #show fractions} of a task. */
  ProgressBar(Terminal terminal) {
    this(terminal, STEPS, "%", STEPS / 100);
  }

  /** Returns a bar for {@link #showBytes bytes} of a file, whose size is 0 if it is not known. */
  public static ProgressBar ofFile(Terminal terminal, long size) {
    return new ProgressBar(terminal, size == 0 ? -1 : size, "MB", MEGABYTE);
  }

  void show(double fraction) {
    showBytes(Math.round(fraction * STEPS));
  }

  public void showBytes(long done) {
    if (bar != null) {
      bar.stepTo(done);
    } else if (terminal.showsProgress()) {
      Duration elapsed = Duration.ofNanos(terminal.nanos() - started);
      if (elapsed.toMillis() >= MILLIS_BETWEEN_DRAWS) {
        bar = builder.get().startsFrom(0, elapsed).build().stepTo(done);
      }
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
    terminal.showProgress("");
  }
}
