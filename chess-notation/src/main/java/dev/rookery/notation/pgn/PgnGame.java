package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.rookery.core.Game;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.Fen;
import dev.rookery.notation.internal.text.Quoting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * A game as PGN records it: tags, a tree of moves, and a result.
 *
 * <p>Two games are equal when they would be written with the same tags, in any order, and the same
 * moves. So a missing {@code Site} equals the {@code "?"} that the export format puts in its place.
 */
@Value.Immutable
public abstract class PgnGame {
  private static final Pattern TAG_NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_+#=:-]*");
  private static final String STANDARD_START =
      "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
  private static final ImmutableList<String> SEVEN_TAG_ROSTER =
      ImmutableList.of("Event", "Site", "Date", "Round", "White", "Black", "Result");

  PgnGame() {}

  /** Returns the record of a game, with no tags, and with the result that its outcome gives. */
  public static PgnGame of(Game game) {
    PgnLine moves = PgnLine.of(Lists.transform(game.moves(), PgnMove::of));
    return ImmutablePgnGame.create(Map.of(), game.rules(), game.start(), moves, PgnResult.of(game));
  }

  /** Returns the tags in the order they were read or added. For the result, use {@link #result}. */
  @Value.Parameter
  public abstract ImmutableMap<String, String> tags();

  /** Returns the rules of this game. */
  @Value.Parameter
  public abstract Rules rules();

  /** Returns the position before the first move. */
  @Value.Parameter
  public abstract Position start();

  /** Returns the main line, whose moves hold the variations. */
  @Value.Parameter
  public abstract PgnLine mainLine();

  @Value.Parameter
  abstract PgnResult marker();

  /** Returns the result. The {@code Result} tag is always written with this value. */
  public final PgnResult result() {
    return marker();
  }

  /** Returns this game with other moves, which are only checked by writing or {@link #toGame}. */
  public abstract PgnGame withMainLine(PgnLine mainLine);

  /** Returns this game with another result, in its {@code Result} tag too if it has one. */
  public final PgnGame withResult(PgnResult result) {
    Map<String, String> tags = new LinkedHashMap<>(tags());
    tags.replace("Result", result.toString());
    return ImmutablePgnGame.create(tags, rules(), start(), mainLine(), result);
  }

  /**
   * Returns this game with a tag set. Line breaks in the value become spaces.
   *
   * @throws IllegalArgumentException if the name is not a PGN symbol, or is {@code FEN}, {@code
   *     SetUp}, {@code Variant} or {@code Result}, which are derived from the game itself
   */
  public final PgnGame withTag(String name, String value) {
    checkArgument(TAG_NAME.matcher(name).matches(), "%s is not a tag name", Quoting.quote(name));
    checkArgument(
        !Set.of("fen", "setup", "variant", "result").contains(Ascii.toLowerCase(name)),
        "the %s tag follows from the game itself",
        name);
    Map<String, String> tags = new LinkedHashMap<>(tags());
    tags.put(name, CharMatcher.anyOf("\r\n\0").collapseFrom(value, ' '));
    return ImmutablePgnGame.copyOf(this).withTags(tags);
  }

  /** Returns this game without a tag. Those that the export format needs are still written. */
  public final PgnGame withoutTag(String name) {
    return ImmutablePgnGame.copyOf(this)
        .withTags(Maps.filterKeys(tags(), other -> !name.equals(other)));
  }

  /**
   * Plays the main line and returns the resulting game.
   *
   * @throws dev.rookery.core.IllegalMoveException if the main line has an illegal move
   */
  public final Game toGame() {
    return Game.of(rules(), start(), Lists.transform(mainLine().moves(), PgnMove::move));
  }

  /** Returns the seven required tags, then the others, then any needed to set up the game. */
  final Map<String, String> exportTags() {
    Map<String, String> tags = new LinkedHashMap<>();
    SEVEN_TAG_ROSTER.forEach(name -> tags.put(name, name.equals("Date") ? "????.??.??" : "?"));
    tags.putAll(tags());
    tags.put("Result", result().toString());
    Map<String, String> fens = Maps.filterKeys(tags(), name -> Ascii.equalsIgnoreCase(name, "FEN"));
    boolean hasFen = !fens.values().stream().allMatch(String::isBlank);
    // Other programs accept only the standard spelling of these names, and only a complete FEN.
    for (String setUp : List.of("FEN", "SetUp", "Variant")) {
      tags.keySet().removeIf(name -> Ascii.equalsIgnoreCase(name, setUp) && !name.equals(setUp));
    }
    Optional<String> variant = rules().variantName();
    if (rules().isCustom()) {
      tags.put("Variant", variant.map(name -> name + " + ").orElse("") + "Custom");
    } else if (variant.isPresent()) {
      tags.put("Variant", variant.get());
    } else {
      tags.computeIfPresent("Variant", (name, old) -> standardName(old));
    }
    if (hasFen
        || rules().isChess960()
        || !start().equals(rules().initialPosition())
        || !Fen.format(start()).equals(STANDARD_START)) {
      tags.put("SetUp", "1");
      tags.put("FEN", start().toString(rules().parts()));
    } else {
      tags.remove("FEN");
      tags.remove("SetUp", "1");
    }
    return tags;
  }

  /** Unnamed rules may still be a variant, in which case the tag must be kept. */
  private String standardName(String tag) {
    return tag.equals("From Position") || !rules().variant("Standard").equals(Optional.of(rules()))
        ? tag
        : "Standard";
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof PgnGame that
        && exportTags().equals(that.exportTags())
        && mainLine().equals(that.mainLine());
  }

  @Override
  public final int hashCode() {
    return Objects.hash(exportTags(), mainLine());
  }

  /** Returns the tags, main line and result. For PGN text, see {@link PgnWriter#format}. */
  @Override
  public final String toString() {
    return tags() + " " + mainLine() + " " + result();
  }
}
