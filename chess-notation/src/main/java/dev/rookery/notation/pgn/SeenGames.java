package dev.rookery.notation.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hashing;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.hash.CountingTable;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/**
 * A set of games for finding duplicates: games with the same players, rules, start, main line and
 * result. The set stores 128 bits of a SHA-256 digest of each game, in 18 to 20 bytes. It is not
 * thread-safe, and only one {@linkplain PgnReader#skipDuplicates reader} may use it at a time.
 */
public final class SeenGames {
  /** The games under rules that play alike, with the start that most of them are likely to have. */
  private record Group(Position usualStart, CountingTable digests) {}

  private final Map<Rules, Group> byRules = new HashMap<>();

  /** The tags that must be equal too, ignoring case. */
  final ImmutableList<String> tagNames;

  private SeenGames(ImmutableList<String> tagNames) {
    this.tagNames = tagNames;
  }

  /** Returns an empty set that compares the {@code White} and {@code Black} tags, ignoring case. */
  public static SeenGames create() {
    return new SeenGames(ImmutableList.of("White", "Black"));
  }

  /** Returns an empty set in which games are duplicates whoever played them. */
  public static SeenGames ignoringPlayers() {
    return new SeenGames(ImmutableList.of());
  }

  /** Adds a game, and returns true unless it is a duplicate. */
  public boolean add(PgnGame game) {
    return new GameSelection(GameFilter.minPlies(0), this).collect(game).isNew(game.result());
  }

  /** A missing tag is written as {@code ?}, and so equals that. */
  boolean add(Digest game, Map<String, String> tags, PgnResult result) {
    Group group = groupOf(game.rules);
    StringBuilder text = new StringBuilder();
    for (String name : tagNames) {
      text.append(TagConditions.folded(tags.getOrDefault(name, "?"))).append('\n');
    }
    text.append(game.start.equals(group.usualStart) ? "" : game.start).append('\n');
    text.append(game.moves).append(' ').append(result);
    ByteBuffer bits = ByteBuffer.wrap(Hashing.sha256().hashString(text, UTF_8).asBytes());
    return group.digests.add(bits.getLong(), bits.getLong());
  }

  private Group groupOf(Rules rules) {
    Group group = byRules.get(rules);
    if (group == null) {
      group =
          byRules.keySet().stream()
              .filter(rules::playsLike)
              .findAny()
              .map(byRules::get)
              .orElseGet(() -> new Group(rules.initialPosition(), new CountingTable(0)));
      byRules.put(rules, group);
    }
    return group;
  }

  /** The start and the main line of a game. Different lines have different texts. */
  static final class Digest {
    private final Rules rules;
    private final Position start;
    private final StringBuilder moves = new StringBuilder();

    Digest(Rules rules, Position start) {
      this.rules = rules;
      this.start = start;
    }

    void add(Move move) {
      if (move.promotion().isEmpty() && move.placement().isEmpty() && move.from() != move.to()) {
        moves.append((char) ('0' + move.from().index())).append((char) ('0' + move.to().index()));
      } else {
        moves.append('(').append(move).append(')');
      }
    }
  }
}
