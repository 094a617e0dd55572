package dev.rookery.puzzles.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableSet;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file that is replaced atomically. Output goes to a temporary file in the same folder, which
 * replaces the target only when it is complete and on disk.
 */
public final class OutputFile implements AutoCloseable {
  private static final Pattern DESCRIPTOR =
      Pattern.compile("/dev/std(out|err)|/(dev|proc/\\w+)/fd/\\d+");
  private static final ImmutableSet<String> STANDARD_OUTPUT =
      ImmutableSet.of("-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1");

  private final String name;
  private final Path target;
  private final @Nullable Path draft;
  private final FileChannel channel;
  private final Writer writer;

  OutputFile(String name) throws IOException {
    Path path = Path.of(name);
    // A device or a pipe cannot be replaced, and holds nothing that could be lost.
    // The same goes for an open descriptor, such as /dev/stderr, even if it leads to a file.
    boolean isDevice =
        Files.exists(path)
            && (!Files.isRegularFile(path)
                || DESCRIPTOR.matcher(path.toAbsolutePath().normalize().toString()).matches());
    this.name = name;
    this.target =
        Files.isRegularFile(path) && !isDevice ? path.toRealPath() : path.toAbsolutePath();
    if (Files.exists(target) && !Files.isWritable(target)) {
      throw new AccessDeniedException(name);
    }
    this.draft = isDevice ? null : target.resolveSibling(".chess-" + UUID.randomUUID() + ".tmp");
    if (draft != null) {
      draft.toFile().deleteOnExit();
    }
    this.channel =
        draft == null
            ? FileChannel.open(target, StandardOpenOption.WRITE, StandardOpenOption.APPEND)
            : FileChannel.open(draft, StandardOpenOption.WRITE, StandardOpenOption.CREATE_NEW);
    // Channels.newWriter would not retry the short write that happens when a disk fills up.
    this.writer =
        new BufferedWriter(
            new OutputStreamWriter(Channels.newOutputStream(channel), UTF_8), 1 << 16);
    if (draft != null
        && Files.exists(target)
        && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
      Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
    }
  }

  /** Returns whether the name means standard output, which must go through the Terminal. */
  public static boolean isStandardOutput(String name) {
    return STANDARD_OUTPUT.contains(name);
  }

  public void write(String text) {
    try {
      writer.write(text);
    } catch (IOException e) {
      throw unwritable(name, e);
    }
  }

  /** Returns a stream for binary output. The stream need not be closed. */
  public OutputStream bytes() {
    return Channels.newOutputStream(channel);
  }

  /** Returns whether nothing has been written, and committing would empty a file. */
  boolean wouldErase() {
    try {
      writer.flush();
      return draft != null && channel.size() == 0 && target.toFile().length() > 0;
    } catch (IOException e) {
      throw unwritable(name, e);
    }
  }

  String name() {
    return name;
  }

  void commit() {
    try {
      writer.flush();
      if (draft != null) {
        channel.force(true);
        channel.close();
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw unwritable(name, e);
    }
  }

  /** Throws away whatever was not committed. */
  @Override
  public void close() {
    try {
      channel.close();
      if (draft != null) {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw unwritable(name, e);
    }
  }

  public static UncheckedIOException unwritable(String name, IOException e) {
    return new UncheckedIOException("cannot write " + name + ": " + InputFile.cause(e), e);
  }
}
