package dev.rookery.notation.internal.lane;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rookery.notation.internal.pgn.Syntax;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A tag name that an input has used. Games repeat the same names in much the same order. */
final class TagName {
  private static final Pattern WRITTEN = Pattern.compile("\\[" + Syntax.NAME + " \"");
  private static final int MOST_NAMES = 200;
  private static final int LONGEST = 64;

  final String text;
  final byte[] written;

  /** Whether the tag does more than go to the visitor. */
  final boolean affectsGame;

  /** The number of the lane's last attempt at a game that had this tag. */
  long lastSeen;

  private final Map<String, TagName> known;
  private TagName lastFollower = this;

  /** Takes the text up to the value, such as {@code [Event "}. */
  TagName(String start, Map<String, TagName> known) {
    this.text = start.substring(1, start.length() - 2);
    this.written = start.getBytes(ISO_8859_1);
    this.affectsGame =
        text.equals("Result") || text.equalsIgnoreCase("Variant") || text.equalsIgnoreCase("FEN");
    this.known = known;
    known.put(start, this);
  }

  /** Returns the name of the tag at an index, which follows this one, or null if it is unusual. */
  @Nullable TagName follower(byte[] bytes, int at) {
    int length = lastFollower.written.length;
    if (!Arrays.equals(
        lastFollower.written, 0, length, bytes, at, Math.min(at + length, bytes.length))) {
      String start =
          new String(
              bytes,
              at,
              Math.min(EightBytes.find(bytes, at, '"', '"') + 1 - at, LONGEST),
              ISO_8859_1);
      TagName name = known.get(start);
      if (name == null && (known.size() == MOST_NAMES || !WRITTEN.matcher(start).matches())) {
        return null;
      }
      lastFollower = name == null ? new TagName(start, known) : name;
    }
    return lastFollower;
  }
}
