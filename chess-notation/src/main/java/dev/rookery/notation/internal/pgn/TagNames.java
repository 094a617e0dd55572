package dev.rookery.notation.internal.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Interns tag names, since a file repeats the same few in every game. */
final class TagNames {
  private static final int SLOTS = 256;

  @SuppressWarnings("ArrayRecordComponent") // Never compared, changed or handed out.
  private record Name(byte[] bytes, String text) {}

  /** Shared by threads without a lock: a name is immutable, and a lost one is made again. */
  private final @Nullable Name[] names = new Name[SLOTS];

  String get(byte[] bytes, int from, int to) {
    int slot = (((to - from) * 31 + bytes[from]) * 31 + bytes[to - 1]) & (SLOTS - 1);
    Name name = names[slot];
    if (name == null || !Arrays.equals(name.bytes, 0, name.bytes.length, bytes, from, to)) {
      name =
          new Name(Arrays.copyOfRange(bytes, from, to), new String(bytes, from, to - from, UTF_8));
      names[slot] = name;
    }
    return name.text;
  }
}
