package dev.rookery.puzzles.cli.io;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.function.IORunnable;

/**
 * The files that one command writes. No output may also be an input or another output. No file
 * changes before {@link #commit}, and empty output never replaces a file that has content.
 */
public final class Outputs implements Closeable {
  private final Terminal terminal;
  private final List<String> inputs;
  private final List<File> targets = new ArrayList<>();
  private final Map<String, OutputFile> files = new LinkedHashMap<>();

  /** An input of {@code -} is the standard input. */
  public Outputs(Terminal terminal, List<String> inputs) {
    this.terminal = terminal;
    this.inputs = inputs;
  }

  /** Returns whether the name means standard output, which must go through the Terminal. */
  public static boolean isStandardOutput(String name) {
    return name.matches("-|/dev/stdout|/(dev|proc/self)/fd/1");
  }

  /** Opens a text file, or standard output, and returns a consumer that writes to it. */
  public Consumer<String> text(String name) {
    if (isStandardOutput(name)) {
      writing(name, () -> claim(new File("/dev/stdout")));
      return terminal::print;
    }
    OutputStream out = bytes(name);
    return text -> writing(name, () -> out.write(text.getBytes(UTF_8)));
  }

  /** Opens a binary file. The stream need not be closed. */
  public OutputStream bytes(String name) {
    writing(name, () -> claim(new File(name)));
    writing(name, () -> files.put(name, new OutputFile(Path.of(name))));
    return requireNonNull(files.get(name)).out;
  }

  private void claim(File target) throws IOException {
    for (String input : inputs) {
      File source = new File(input.equals("-") ? "/dev/stdin" : input);
      boolean isRead = source.isFile() && isSame(source, target);
      checkArgument(!isRead, "will not write %s, since it is also being read", source);
    }
    for (File other : targets) {
      boolean isTaken = (!target.exists() || target.isFile()) && isSame(other, target);
      checkArgument(!isTaken, "will not write %s twice; the outputs need different files", target);
    }
    targets.add(target);
  }

  private static boolean isSame(File one, File other) throws IOException {
    return (one.exists() && other.exists())
        ? Files.isSameFile(one.toPath(), other.toPath())
        : one.getCanonicalFile().equals(other.getCanonicalFile());
  }

  /** Puts each file in its place, and returns false if an empty one had to be left out. */
  public boolean commit() {
    Map<String, Boolean> isWritten = new LinkedHashMap<>();
    files.forEach((name, file) -> writing(name, () -> isWritten.put(name, file.commit())));
    Set<String> kept = Maps.filterValues(isWritten, written -> !written).keySet();
    kept.forEach(name -> warnOfKeeping(name, "there are no games to write"));
    return kept.isEmpty();
  }

  /** Tells the user why every file is left unchanged. */
  public void keepAll(String reason) {
    files.keySet().forEach(name -> warnOfKeeping(name, reason));
  }

  private void warnOfKeeping(String name, String reason) {
    terminal.warn(name + " was left as it is, since " + reason);
  }

  /** Throws away whatever was not committed. */
  @Override
  public void close() {
    files.forEach((name, file) -> writing(name, file::close));
  }

  /** Runs a step, and adds the file's name to its failure. */
  public static void writing(String name, IORunnable step) {
    try {
      step.run();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write " + name + ": " + InputFile.cause(e), e);
    }
  }
}
