package dev.rookery.notation.internal.lane;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import dev.rookery.notation.internal.pgn.Syntax;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A tag name that an input has used. Games repeat the same names in much the same order. */
final class TagName {
  private static final Pattern WRITTEN = Pattern.compile("\\[" + Syntax.NAME + " \"");
  private static final int MOST_NAMES = 200;
  private static final int LONGEST = 64;

  final String text;

  /** The text up to the value, in groups of eight bytes. */
  private final long[] written;

  /** Whether the tag does more than go to the visitor. */
  final boolean affectsGame;

  /** The number of the lane's last attempt at a game that had this tag. */
  long lastSeen;

  private final Map<String, TagName> known;
  private TagName lastFollower = this;

  /** Takes the text up to the value, such as {@code [Event "}. */
  TagName(String start, Map<String, TagName> known) {
    this.text = start.substring(1, start.length() - 2);
    this.written =
        Splitter.fixedLength(Long.BYTES).splitToStream(start).mapToLong(EightBytes::pack).toArray();
    this.affectsGame =
        text.equals("Result") || text.equalsIgnoreCase("Variant") || text.equalsIgnoreCase("FEN");
    this.known = known;
    known.put(start, this);
  }

  /** Returns the name of the tag at an index, which follows this one, or null if it is unusual. */
  @Nullable TagName follower(EightBytes bytes, int at) {
    if (!lastFollower.isAt(bytes, at)) {
      String start =
          new String(
              bytes.text().array(),
              at,
              Math.min(bytes.find(at, '"', '"') + 1 - at, LONGEST),
              ISO_8859_1);
      TagName name = known.get(start);
      if (name == null && (known.size() == MOST_NAMES || !WRITTEN.matcher(start).matches())) {
        return null;
      }
      lastFollower = name == null ? new TagName(start, known) : name;
    }
    return lastFollower;
  }

  private boolean isAt(EightBytes bytes, int at) {
    for (int i = 0; i < written.length; i++) {
      if (!EightBytes.startsWith(bytes.at(at + i * Long.BYTES), written[i])) {
        return false;
      }
    }
    return true;
  }
}
