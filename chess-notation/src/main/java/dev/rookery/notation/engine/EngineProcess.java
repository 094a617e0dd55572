package dev.rookery.notation.engine;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** An engine's process. Two threads do its I/O, so that no caller blocks on a pipe. */
final class EngineProcess {
  private static final int LONGEST_LINE = 1 << 16;
  private static final int MILLIS_TO_QUIT = 500;

  /** A line of output or, at the end, the reason that the output ended. */
  private record Output(String text, boolean isEnd) {}

  private final String program;
  private final Process process;
  private final BlockingQueue<Output> output = new ArrayBlockingQueue<>(256);
  private final Thread reader = new Thread(this::readAll, "engine-output");
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("engine-input").build());

  private volatile boolean isClosed;

  EngineProcess(List<String> command) throws EngineException {
    checkArgument(!command.isEmpty(), "an engine needs a program to run");
    program = command.get(0);
    try {
      process = new ProcessBuilder(command).redirectError(Redirect.DISCARD).start();
    } catch (IOException e) {
      String reason = " cannot be started: " + Throwables.getRootCause(e).getMessage();
      EngineException failure = new EngineException("the engine " + program + reason);
      failure.initCause(e);
      throw failure;
    }
    reader.setDaemon(true);
    reader.start();
  }

  private void readAll() {
    try {
      output.put(new Output(readLines(), true));
    } catch (InterruptedException e) {
      // The engine has been closed, so nobody is waiting.
    }
  }

  /** Returns why the lines ended. */
  private String readLines() throws InterruptedException {
    try (InputStream in = new BufferedInputStream(process.getInputStream())) {
      ByteArrayOutputStream line = new ByteArrayOutputStream();
      for (int next = in.read(); next >= 0; next = in.read()) {
        if (next == '\n' || next == '\r') {
          output.put(new Output(line.toString(UTF_8).strip(), false));
          line.reset();
        } else if (line.size() == LONGEST_LINE) {
          return "floods its output: a line is over " + LONGEST_LINE + " bytes";
        } else {
          line.write(next);
        }
      }
    } catch (IOException e) {
      return "cannot be read: " + e.getMessage();
    }
    return process.waitFor(MILLIS_TO_QUIT, MILLISECONDS) ? exitMessage() : "has closed its output";
  }

  private String exitMessage() {
    return "has died, with exit code " + process.exitValue();
  }

  synchronized void send(String line) {
    checkState(!isClosed, "the engine is closed");
    writer.execute(
        () -> {
          try {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
          } catch (IOException e) {
            // The engine has died or stopped reading. The reader thread or a timeout reports that.
          }
        });
  }

  /** Returns the next line, or null if none comes in time. */
  @Nullable String poll(Duration wait) throws EngineException {
    try {
      // A child can keep the output open after the program has died.
      boolean isDead = !process.isAlive();
      Output next = output.poll(isDead ? MILLIS_TO_QUIT : wait.toMillis(), MILLISECONDS);
      if (next == null ? isDead : next.isEnd) {
        throw failure(next == null ? exitMessage() : next.text);
      }
      return next == null ? null : next.text;
    } catch (InterruptedException e) {
      EngineException failure =
          failure("was stopped, since the thread that waited for it was interrupted");
      Thread.currentThread().interrupt();
      throw failure;
    }
  }

  /** Stops the program, and returns the exception that says why. */
  EngineException failure(String cause) {
    close();
    return new EngineException("the engine " + program + " " + cause);
  }

  synchronized void sendIfOpen(String line) {
    if (!isClosed) {
      send(line);
    }
  }

  synchronized void close() {
    if (isClosed) {
      return;
    }
    List<ProcessHandle> children = process.descendants().toList();
    send("quit");
    isClosed = true;
    writer.shutdown();
    Duration wait = Duration.ofMillis(MILLIS_TO_QUIT);
    awaitExit();
    children.forEach(ProcessHandle::destroyForcibly);
    process.toHandle().destroyForcibly();

    awaitExit();
    reader.interrupt();
    Uninterruptibles.joinUninterruptibly(reader, wait);
    if (!Uninterruptibles.awaitTerminationUninterruptibly(writer, wait)) {
      writer.shutdownNow();
    }
    // Wakes any other thread that is waiting for output.
    output.clear();
    output.add(new Output("has been closed", true));
  }

  private void awaitExit() {
    try {
      process.waitFor(MILLIS_TO_QUIT, MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
