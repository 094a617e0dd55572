package dev.rookery.puzzles.cli.io;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rookery.notation.InvalidBytesException;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.TextInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Function;

/** A file named on the command line, or standard input for {@code -}. */
public record InputFile(String name, Terminal terminal) {
  public boolean isStandardInput() {
    return name.equals("-");
  }

  public InputStream open() throws IOException {
    return isStandardInput() ? terminal.in() : Files.newInputStream(Path.of(name));
  }

  /** Throws with the given hint if the file does not exist. */
  public void checkExists(String hint) {
    boolean isMissing = !isStandardInput() && Files.notExists(Path.of(name));
    checkArgument(!isMissing, "cannot read %s: no such file; %s", name, hint);
  }

  /** Parses the file's text, and adds the file's name to any notation error. */
  public <T> T parse(Charset charset, Function<String, T> parser) {
    try (InputStream in = open()) {
      EncodedStream text = EncodedStream.of(in, charset);
      try {
        return parser.apply(TextInput.read(text.bytes(), text.charset()));
      } catch (InvalidBytesException e) {
        throw new IllegalArgumentException(this + ": " + e.getMessage() + "; " + text.advice(), e);
      }
    } catch (IOException e) {
      throw unreadable(e);
    } catch (NotationException e) {
      throw new IllegalArgumentException(this + ": " + e.getMessage(), e);
    }
  }

  public UncheckedIOException unreadable(IOException e) {
    return new UncheckedIOException("cannot read " + this + ": " + cause(e), e);
  }

  /** Returns why a file operation failed, in words and without the path. */
  public static String cause(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    return String.valueOf(
        e instanceof FileSystemException failure ? failure.getReason() : e.getMessage());
  }

  @Override
  public String toString() {
    return isStandardInput() ? "standard input" : name;
  }
}
