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
@ValueStyle
public abstract class PgnGame {
  private static final Pattern TAG_NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_+#=:-]*");
  private static final ImmutableList<String> SET_UP = ImmutableList.of("FEN", "SetUp", "Variant");
  private static final String STANDARD_START =
      "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
  private static final ImmutableMap<String, String> ROSTER =
      ImmutableMap.of(
          "Event",
          "?",
          "Site",
          "?",
          "Date",
          "????.??.??",
          "Round",
          "?",
          "White",
          "?",
          "Black",
          "?",
          "Result",
          "*");

  PgnGame() {}

  /** Returns the record of a game, with no tags, and with the result that its outcome gives. */
  public static PgnGame of(Game game) {
    return of(
        ImmutableMap.of(),
        game.rules(),
        game.start(),
        PgnLine.of(Lists.transform(game.moves(), PgnMove::of)),
        PgnResult.of(game));
  }

  static PgnGame of(
      ImmutableMap<String, String> tags,
      Rules rules,
      Position start,
      PgnLine mainLine,
      PgnResult result) {
    return ImmutablePgnGame.create(tags, rules, start, mainLine, result);
  }

  /**
   * Returns the tags as they were read or added, in that order. For the result, ask {@link
   * #result}.
   */
  @Value.Parameter
  public abstract ImmutableMap<String, String> tags();

  /** Returns the rules that its moves follow. */
  @Value.Parameter
  public abstract Rules rules();

  /** Returns the position before the first move. */
  @Value.Parameter
  public abstract Position start();

  /** Returns the moves played, from which the variations hang. */
  @Value.Parameter
  public abstract PgnLine mainLine();

  @Value.Parameter
  abstract PgnResult marker();

  /** Returns the result, which is also what the {@code Result} tag is written as. */
  public final PgnResult result() {
    return marker();
  }

  /**
   * Returns this game with other moves. They are checked when it is written or made a {@link Game}.
   */
  public abstract PgnGame withMainLine(PgnLine mainLine);

  /** Returns this game with another result, in its {@code Result} tag too if it has one. */
  public final PgnGame withResult(PgnResult result) {
    Map<String, String> tags = new LinkedHashMap<>(tags());
    tags.replace("Result", result.toString());
    return of(ImmutableMap.copyOf(tags), rules(), start(), mainLine(), result);
  }

  /**
   * Returns this game with a tag set. Line breaks in the value become spaces.
   *
   * @throws IllegalArgumentException if the name is not a PGN symbol, or is {@code FEN}, {@code
   *     SetUp}, {@code Variant} or {@code Result}, which follow from the game itself
   */
  public final PgnGame withTag(String name, String value) {
    checkArgument(TAG_NAME.matcher(name).matches(), "%s is not a tag name", Quoting.quote(name));
    checkArgument(
        !Set.of("fen", "setup", "variant", "result").contains(Ascii.toLowerCase(name)),
        "the %s tag follows from the game itself",
        name);
    String oneLine = CharMatcher.anyOf("\r\n\0").collapseFrom(value, ' ');
    return ImmutablePgnGame.copyOf(this)
        .withTags(
            ImmutableMap.<String, String>builder()
                .putAll(tags())
                .put(name, oneLine)
                .buildKeepingLast());
  }

  /** Returns this game without a tag. Those that the export format needs are still written. */
  public final PgnGame withoutTag(String name) {
    return ImmutablePgnGame.copyOf(this)
        .withTags(Maps.filterKeys(tags(), other -> !name.equals(other)));
  }

  /**
   * Returns the main line played out.
   *
   * @throws dev.rookery.core.IllegalMoveException if it was given a move that is not legal
   */
  public final Game toGame() {
    Game game = Game.of(rules(), start());
    for (PgnMove next : mainLine().moves()) {
      game = next.move().isPass() ? game.pass() : game.play(next.move());
    }
    return game;
  }

  /**
   * Returns the seven required tags, then the others, then any that a reader needs to set up the
   * game.
   */
  final Map<String, String> exportTags() {
    Map<String, String> tags = new LinkedHashMap<>(ROSTER);
    tags.putAll(tags());
    tags.put("Result", result().toString());
    // Other programs know only the usual names, and a FEN with all of its fields.
    boolean hasFen =
        tags.entrySet().stream()
            .anyMatch(
                tag -> Ascii.equalsIgnoreCase(tag.getKey(), "FEN") && !tag.getValue().isBlank());
    tags.keySet()
        .removeIf(
            name ->
                SET_UP.stream()
                    .anyMatch(usual -> Ascii.equalsIgnoreCase(name, usual) && !name.equals(usual)));
    rules()
        .variantName()
        .ifPresentOrElse(
            name -> tags.put("Variant", name),
            () -> tags.computeIfPresent("Variant", (name, old) -> standardName(old)));
    if (rules().isCustom()) {
      tags.put("Variant", rules().variantName().map(name -> name + " + ").orElse("") + "Custom");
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

  /** Rules that give no name of their own may still be a variant, whose tag must then stay. */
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

  /** Returns its tags and main line. For PGN text, see {@link PgnWriter#format}. */
  @Override
  public final String toString() {
    return tags() + " " + mainLine() + " " + result();
  }
}
