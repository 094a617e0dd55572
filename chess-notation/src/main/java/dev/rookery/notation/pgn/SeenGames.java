package dev.rookery.notation.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.hash.CountingTable;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/**
 * A set of games for finding duplicates: games with the same rules, start, main line and result.
 * The set stores 128 bits of a SHA-256 digest of each game, in 18 to 20 bytes. It is not
 * thread-safe, and only one {@linkplain PgnReader#skipDuplicates reader} may use it at a time.
 */
public final class SeenGames {
  private final Map<Rules, CountingTable> byRules = new HashMap<>();

  private SeenGames() {}

  /** Returns an empty set. */
  public static SeenGames create() {
    return new SeenGames();
  }

  /** Adds a game, and returns true unless it is a duplicate. */
  public boolean add(PgnGame game) {
    Digest digest = new Digest(game.rules(), game.start());
    game.mainLine().moves().forEach(next -> digest.add(next.move()));
    return add(digest, game.result());
  }

  boolean add(Digest digest, PgnResult result) {
    ByteBuffer bits =
        ByteBuffer.wrap(Hashing.sha256().hashString(digest.text + " " + result, UTF_8).asBytes());
    return byRules
        .computeIfAbsent(digest.rules, rules -> new CountingTable(0))
        .add(bits.getLong(), bits.getLong());
  }

  /** The text to hash. Games with different starts or main lines have different texts. */
  static final class Digest {
    private final Rules rules;
    private final StringBuilder text = new StringBuilder();

    Digest(Rules rules, Position start) {
      this.rules = rules;
      text.append(start.equals(rules.initialPosition()) ? "" : start.toString()).append('\n');
    }

    void add(Move move) {
      if (move.promotion().isEmpty() && move.placement().isEmpty() && move.from() != move.to()) {
        text.append((char) ('0' + move.from().index())).append((char) ('0' + move.to().index()));
      } else {
        text.append('(').append(move).append(')');
      }
    }
  }
}
