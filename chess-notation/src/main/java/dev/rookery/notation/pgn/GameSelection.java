package dev.rookery.notation.pgn;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import dev.rookery.core.LazyPosition;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.pgn.Selection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Collects what a filter and the search for duplicates need to know about one game. */
final class GameSelection implements Selection {
  private final GameFilter filter;
  private final @Nullable SeenGames seen;
  private final Map<String, String> tags = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final boolean[] isReached;
  private SeenGames.@Nullable Digest digest;
  private int plies;

  GameSelection(GameFilter filter, @Nullable SeenGames seen) {
    this.filter = filter;
    this.seen = seen;
    this.isReached = new boolean[filter.targets.size()];
  }

  /** Collects the same facts from a game that is already in memory. */
  GameSelection collect(PgnGame game) {
    tags.putAll(game.tags());
    if (filter.needsMoves) {
      start(game.rules(), game.start());
      Replay replay = game.rules().replay(game.start());
      for (PgnMove next : game.mainLine().moves()) {
        replay.play(next.move());
        move(next.move(), replay);
      }
    }
    return this;
  }

  @Override
  public boolean wantsTag(String name) {
    return isAmong(name, filter.tagNames.asList())
        || (seen != null && isAmong(name, seen.tagNames));
  }

  private static boolean isAmong(String name, List<String> names) {
    for (int i = 0; i < names.size(); i++) {
      if (Ascii.equalsIgnoreCase(name, names.get(i))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void tag(String name, String value) {
    tags.put(name, value);
  }

  @Override
  public boolean start(Rules rules, Position position) {
    digest = seen == null ? null : new SeenGames.Digest(rules, position);
    if (isReached.length > 0) {
      checkTargets(rules.replay(position));
    }
    return true;
  }

  @Override
  public boolean wantsPositions() {
    return false;
  }

  @Override
  public boolean move(Move move, LazyPosition after) {
    plies++;
    checkTargets(after);
    if (digest != null) {
      digest.add(move);
    }
    return true;
  }

  private void checkTargets(LazyPosition position) {
    for (int i = 0; i < isReached.length; i++) {
      isReached[i] = isReached[i] || filter.targets.get(i).test(position);
    }
  }

  @Override
  public GameSelection end(End end) {
    return this;
  }

  @Override
  public GameSelection fail(PgnEntry.Failed failure) {
    return this;
  }

  boolean tagPasses(String name, Predicate<String> test) {
    String value = tags.get(name);
    return value != null && test.test(value);
  }

  int plies() {
    return plies;
  }

  boolean hasReached(Predicate<LazyPosition> target) {
    return isReached[filter.targets.indexOf(target)];
  }

  @Override
  public boolean matches() {
    return filter.predicate.test(this);
  }

  @Override
  public boolean isNew(PgnResult result) {
    return seen == null || seen.add(requireNonNull(digest), tags, result);
  }
}
