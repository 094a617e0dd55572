package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.Fen;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.pgn.GameFilter;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.notation.pgn.SeenGames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine.Option;

/** The options of the pgn command that select games. */
final class SelectionOptions {
  @Option(
      names = "--tag",
      paramLabel = "CONDITION",
      order = 20,
      description =
          "Select by a tag: ECO=C01, Opening~caro (contains), 'WhiteElo>=2400' or 'Date<=2024.06.01'.")
  List<String> tags = new ArrayList<>();

  @Option(
      names = "--player",
      paramLabel = "TEXT",
      order = 21,
      description = "Select games where either player's name contains this, in any case.")
  List<String> players = new ArrayList<>();

  @Option(
      names = "--min-plies",
      paramLabel = "N",
      order = 22,
      description = "Select games whose main line has at least so many plies.")
  List<String> minPlies = new ArrayList<>();

  @Option(
      names = "--max-plies",
      paramLabel = "N",
      order = 23,
      description = "Select games whose main line has at most so many plies.")
  List<String> maxPlies = new ArrayList<>();

  @Option(
      names = "--position",
      paramLabel = "FEN",
      order = 24,
      description = "Select games that reach this placement, with this side to move.")
  List<String> positions = new ArrayList<>();

  @Option(
      names = "--material",
      paramLabel = "KRvKQ",
      order = 25,
      description = "Select games that reach exactly this material, for either colour.")
  List<String> materials = new ArrayList<>();

  @Option(
      names = "--unique",
      order = 26,
      description =
          "Leave out a game with the same rules, start, moves and result as an earlier one.")
  boolean unique;

  /** Returns what applies the selection to the reader of each file, if there is a selection. */
  Optional<Consumer<PgnReader>> selection(Rules rules) {
    List<GameFilter> filters = new ArrayList<>();
    add("--tag", tags, GameFilter::tag, filters);
    add("--player", players, GameFilter::player, filters);
    add("--min-plies", minPlies, text -> GameFilter.minPlies(plies(text)), filters);
    add("--max-plies", maxPlies, text -> GameFilter.maxPlies(plies(text)), filters);
    add("--position", positions, fen -> GameFilter.position(position(rules, fen)), filters);
    add("--material", materials, sides -> GameFilter.material(rules, sides), filters);
    List<Consumer<PgnReader>> steps = new ArrayList<>();
    filters.forEach(filter -> steps.add(reader -> reader.select(filter)));
    if (unique) {
      SeenGames seen = SeenGames.create();
      steps.add(reader -> reader.skipDuplicates(seen));
    }
    return steps.stream().reduce(Consumer::andThen);
  }

  private static void add(
      String flag, List<String> values, Function<String, GameFilter> parser, List<GameFilter> out) {
    try {
      values.forEach(value -> out.add(parser.apply(value)));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(flag + ": " + e.getMessage(), e);
    }
  }

  private static int plies(String text) {
    Integer plies = Ints.tryParse(text);
    checkArgument(plies != null, "expected a number of plies such as 40, not '%s'", text);
    return plies;
  }

  private static Position position(Rules rules, String fen) {
    try {
      return fen.equals("start") ? rules.initialPosition() : Fen.parse(rules, fen);
    } catch (NotationException e) {
      throw new IllegalArgumentException(
          e.getMessage() + "; give a FEN such as '4k3/8/8/8/8/8/4P3/4K3 w'", e);
    }
  }
}
