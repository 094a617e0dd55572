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
      description =
          "Select games by a tag: ECO=C01 (equals), Opening~caro (contains), 'WhiteElo>=2400' or 'Date<=2024.06.01'. A game must meet all selections.")
  List<String> tags = new ArrayList<>();

  @Option(
      names = "--player",
      paramLabel = "TEXT",
      description = "Select games where either player's name contains TEXT, ignoring case.")
  List<String> players = new ArrayList<>();

  @Option(names = "--min-plies", paramLabel = "N", description = "Select games of N or more plies.")
  List<String> minPlies = new ArrayList<>();

  @Option(
      names = "--max-plies",
      paramLabel = "N",
      description = "Select games of N or fewer plies.")
  List<String> maxPlies = new ArrayList<>();

  @Option(
      names = "--position",
      paramLabel = "FEN",
      description = "Select games that reach this position. Without a side to move, either may be.")
  List<String> positions = new ArrayList<>();

  @Option(
      names = "--material",
      paramLabel = "KRvKQ",
      description = "Select games that reach exactly this material, for either colour.")
  List<String> materials = new ArrayList<>();

  @Option(
      names = "--unique",
      description =
          "Skip games with the same players, rules, start, moves and result as an earlier selected game.")
  boolean unique;

  @Option(names = "--unique-moves", description = "Like --unique, whoever the players are.")
  boolean uniqueMoves;

  /** Returns an action that applies the selection to a reader, or empty if there is none. */
  Optional<Consumer<PgnReader>> of(Rules rules) {
    List<GameFilter> filters = new ArrayList<>();
    add("--tag", tags, GameFilter::tag, filters);
    add("--player", players, GameFilter::player, filters);
    add("--min-plies", minPlies, text -> GameFilter.minPlies(plies(text)), filters);
    add("--max-plies", maxPlies, text -> GameFilter.maxPlies(plies(text)), filters);
    add("--position", positions, fen -> reaching(rules, fen), filters);
    add("--material", materials, sides -> GameFilter.material(rules, sides), filters);
    List<Consumer<PgnReader>> steps = new ArrayList<>();
    filters.forEach(filter -> steps.add(reader -> reader.select(filter)));
    if (unique || uniqueMoves) {
      SeenGames seen = uniqueMoves ? SeenGames.ignoringPlayers() : SeenGames.create();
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

  private static GameFilter reaching(Rules rules, String fen) {
    if (fen.equals("start")) {
      return GameFilter.position(rules.initialPosition());
    }
    try {
      Position position = Fen.parse(rules, fen);
      return RulesOptions.namesTheTurn(fen)
          ? GameFilter.position(position)
          : GameFilter.board(position.board());
    } catch (NotationException e) {
      throw new IllegalArgumentException(
          e.getMessage() + "; give a FEN such as '4k3/8/8/8/8/8/4P3/4K3 w'", e);
    }
  }
}
