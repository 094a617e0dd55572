package dev.rookery.puzzles.cli.io;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file that is replaced atomically. Output goes to a temporary file in the same folder, which
 * replaces the target only when it is complete and on disk.
 */
final class OutputFile implements Closeable {
  private static final Pattern DESCRIPTOR =
      Pattern.compile("/dev/std(out|err)|/(dev|proc/\\w+)/fd/\\d+");

  final OutputStream out;
  private final Path target;
  private final @Nullable Path draft;
  private final FileChannel channel;

  OutputFile(Path path) throws IOException {
    // A device, a pipe or an open descriptor cannot be replaced, and holds nothing to lose.
    boolean isDescriptor =
        DESCRIPTOR.matcher(path.toAbsolutePath().normalize().toString()).matches();
    boolean replaces = Files.isRegularFile(path) && !isDescriptor;
    target = replaces ? path.toRealPath() : path.toAbsolutePath();
    if (replaces && !Files.isWritable(target)) {
      throw new AccessDeniedException(path.toString());
    }
    if (Files.exists(target) && !replaces) {
      draft = null;
      channel = FileChannel.open(target, WRITE, APPEND);
    } else {
      draft = target.resolveSibling(".chess-" + UUID.randomUUID() + ".tmp");
      draft.toFile().deleteOnExit();
      channel = FileChannel.open(draft, WRITE, CREATE_NEW);
      if (replaces && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
      }
    }
    out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
  }

  /** Puts the file in its place and returns true, unless it is empty and the target is not. */
  boolean commit() throws IOException {
    out.flush();
    if (draft == null) {
      return true;
    } else if (channel.size() == 0 && target.toFile().length() > 0) {
      return false;
    }
    channel.force(true);
    channel.close();
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    return true;
  }

  /** Throws away whatever was not committed. */
  @Override
  public void close() throws IOException {
    channel.close();
    if (draft != null) {
      Files.deleteIfExists(draft);
    }
  }
}
