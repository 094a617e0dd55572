package dev.rookery.notation.engine;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Stopwatch;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Sends commands to an engine and awaits the answers, with limits on time and output. */
final class EngineDialogue {
  /** The limit on the output for one command. Hours of analysis stay far below it. */
  private static final long MAX_OUTPUT = 1 << 26;

  private static final int LINE_OVERHEAD = 64;

  /** How often a waiting thread looks at the clock. */
  private static final Duration TICK = Duration.ofMillis(50);

  final EngineProcess process;
  final Duration patience;
  private int unansweredPings;

  /** Runs from the first request to stop the current search. */
  private volatile @Nullable Stopwatch sinceStop;

  EngineDialogue(List<String> command, Duration patience) throws EngineException {
    checkArgument(patience.toMillis() > 0, "an engine must be given some time, not %s", patience);
    this.patience = patience;
    this.process = new EngineProcess(command);
  }

  /** Waits until the engine has processed every command, and discards its output until then. */
  void awaitReady() throws EngineException {
    ping();
    await("readyok", line -> unansweredPings == 0);
  }

  private void ping() {
    unansweredPings++;
    process.send("isready");
  }

  void clearStop() {
    sinceStop = null;
  }

  void stop() {
    sinceStop = Objects.requireNonNullElseGet(sinceStop, Stopwatch::createStarted);
    process.sendIfOpen("stop");
  }

  /** Starts a search, and returns the first line that {@code isLast} accepts. */
  String search(String command, @Nullable Duration limit, Predicate<String> isLast)
      throws EngineException {
    process.send(command);
    if (sinceStop != null) {
      process.send("stop");
    }
    return await("bestmove", limit, true, isLast);
  }

  /** Returns the first line that {@code isLast} accepts, which must arrive within the patience. */
  String await(String what, Predicate<String> isLast) throws EngineException {
    return await(what, patience, false, isLast);
  }

  /** With no time limit, a silent engine is sent {@code isready} to check that it is alive. */
  private String await(
      String what, @Nullable Duration limit, boolean mayBeStopped, Predicate<String> isLast)
      throws EngineException {
    Stopwatch total = Stopwatch.createStarted();
    Stopwatch silence = Stopwatch.createStarted();
    for (long output = 0; output < MAX_OUTPUT; ) {
      String line = process.poll(TICK);
      if (line != null) {
        silence.reset().start();
        unansweredPings -= line.equals("readyok") && unansweredPings > 0 ? 1 : 0;
        output += LINE_OVERHEAD + line.length();
        if (isLast.test(line)) {
          return line;
        }
      } else if (limit == null && unansweredPings == 0 && isPast(silence, patience.dividedBy(2))) {
        ping();
      }
      if (limit == null ? isPast(silence, patience) : isPast(total, limit)) {
        throw timeout(what, limit == null ? patience : limit);
      } else if (mayBeStopped && isPast(sinceStop, patience)) {
        throw timeout(what + " after stop", patience);
      }
    }
    throw process.failure("floods its output, and does not send " + what);
  }

  private static boolean isPast(@Nullable Stopwatch watch, Duration limit) {
    return watch != null && watch.elapsed().compareTo(limit) > 0;
  }

  private EngineException timeout(String what, Duration limit) {
    return process.failure("did not send " + what + " within " + limit.toMillis() / 1000.0 + " s");
  }
}
