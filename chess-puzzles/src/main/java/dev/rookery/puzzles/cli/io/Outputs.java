package dev.rookery.puzzles.cli.io;

import static com.google.common.base.Preconditions.checkArgument;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The files that one command writes. No output may also be an input or another output. No file
 * changes before {@link #commit}, and empty output never replaces a file that has content.
 */
public final class Outputs implements AutoCloseable {
  private final Terminal terminal;
  private final List<String> inputs;
  private final List<String> names = new ArrayList<>();
  private final List<OutputFile> files = new ArrayList<>();

  /** An input of {@code -} is the standard input. */
  public Outputs(Terminal terminal, List<String> inputs) {
    this.terminal = terminal;
    this.inputs = inputs;
  }

  /** Opens a text file, or standard output, and returns a consumer that writes to it. */
  public Consumer<String> text(String name) {
    if (OutputFile.isStandardOutput(name)) {
      claim(name, "/dev/stdout");
      return terminal::print;
    }
    return begin(name)::write;
  }

  /** Opens a binary file. The stream need not be closed. */
  public OutputStream bytes(String name) {
    return begin(name).bytes();
  }

  private OutputFile begin(String name) {
    claim(name, name);
    try {
      OutputFile file = new OutputFile(name);
      files.add(file);
      return file;
    } catch (IOException e) {
      throw OutputFile.unwritable(name, e);
    }
  }

  private void claim(String name, String path) {
    try {
      for (String input : inputs) {
        File source = new File(input.equals("-") ? "/dev/stdin" : input);
        checkArgument(
            !(source.isFile() && isSame(source, new File(path))),
            "will not write %s, since it is also being read; choose another file",
            OutputFile.isStandardOutput(name) ? input : name);
      }
      for (String other : names) {
        File target = new File(path);
        checkArgument(
            (target.exists() && !target.isFile()) || !isSame(new File(other), target),
            "will not write %s twice; the outputs need different files",
            name);
      }
    } catch (IOException e) {
      throw OutputFile.unwritable(name, e);
    }
    names.add(path);
  }

  private static boolean isSame(File one, File other) throws IOException {
    return (one.exists() && other.exists())
        ? Files.isSameFile(one.toPath(), other.toPath())
        : one.getCanonicalFile().equals(other.getCanonicalFile());
  }

  /**
   * Puts each file in its place, unless it is empty and would replace one that is not. Returns
   * whether all were written.
   */
  public boolean commit() {
    boolean areAllWritten = true;
    for (OutputFile file : files) {
      if (file.wouldErase()) {
        keep(file, "there are no games to write");
        areAllWritten = false;
      } else {
        file.commit();
      }
    }
    return areAllWritten;
  }

  /** Leaves every file unchanged, and warns the user with the given reason. */
  public void keepAll(String reason) {
    files.forEach(file -> keep(file, reason));
  }

  private void keep(OutputFile file, String reason) {
    terminal.warn(file.name() + " was left as it is, since " + reason);
  }

  /** Throws away whatever was not committed. */
  @Override
  public void close() {
    files.forEach(OutputFile::close);
  }
}
