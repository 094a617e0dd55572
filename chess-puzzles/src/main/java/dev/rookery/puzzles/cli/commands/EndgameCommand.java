package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.notation.Fen;
import dev.rookery.notation.San;
import dev.rookery.notation.Uci;
import dev.rookery.puzzles.cli.io.ProgressBar;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.puzzles.endgame.EndgameTable;
import dev.rookery.puzzles.endgame.Tablebase;
import dev.rookery.rules.RuleSet;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "endgame",
    description = "Work out an endgame of up to four pieces exactly.",
    footer = {
      "  chess endgame KAvK --piece A=archbishop",
      "  chess endgame '8/8/8/1k6/8/8/K5P1/8 w'"
    })
public final class EndgameCommand extends JsonCommand {
  private static final Pattern SIZE = Pattern.compile("(\\d{1,2})[xX×](\\d{1,2})");

  @Parameters(
      paramLabel = "ENDGAME",
      arity = "1..*",
      description =
          "A material such as KQvKR, a FEN, or a file with a FEN or a board (- for standard input).")
  List<String> sources = new ArrayList<>();

  @Option(
      names = "--board",
      paramLabel = "FILESxRANKS",
      description = "Use a smaller board, such as 5x6.")
  @Nullable String board;

  @Mixin ThreadsOption threads = new ThreadsOption();
  @Mixin RulesOptions options = new RulesOptions();

  @Override
  public int run(Terminal terminal) {
    RuleSet rules = onTheBoard(options.rules(terminal));
    Tablebase tablebase = Tablebase.of(rules).withThreads(threads.count());
    // All positions are read first, so that a slip in the last does not wait for the tables.
    List<Optional<Position>> positions =
        sources.stream()
            .map(
                source ->
                    isMaterial(source)
                        ? Optional.<Position>empty()
                        : Optional.of(RulesOptions.position(rules, source, terminal)))
            .toList();
    for (int i = 0; i < sources.size(); i++) {
      Optional<Position> position = positions.get(i);
      EndgameTable table;
      try (ProgressBar bar = new ProgressBar(terminal)) {
        Tablebase watched = tablebase.withProgress(bar::show);
        table =
            position.isPresent() ? watched.table(position.get()) : watched.table(sources.get(i));
      }
      terminal.println(
          position.isPresent()
              ? describe(table, Game.of(rules, position.get()))
              : summarize(table, rules));
      terminal.flush();
    }
    return ANSWERED;
  }

  private static boolean isMaterial(String source) {
    return source.matches("\\s*[A-Za-z]*\\s*")
        && !source.startsWith("start")
        && !new File(source).isFile();
  }

  private RuleSet onTheBoard(RuleSet rules) {
    if (board == null) {
      return rules;
    }
    Matcher size = SIZE.matcher(board);
    checkArgument(size.matches(), "--board takes files and ranks, such as 5x6, not '%s'", board);
    return rules.withBoardSize(
        BoardSize.of(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))));
  }

  private String summarize(EndgameTable table, RuleSet rules) {
    Optional<Game> longest = table.longestWin().map(position -> Game.of(rules, position));
    int moves = longest.map(game -> table.movesToMate(game.position()).orElseThrow()).orElse(0);
    if (json) {
      return new Json()
          .put("wins", table.wins())
          .put("draws", table.draws())
          .put("losses", table.losses())
          .put("longest", moves)
          .put("fen", longest.map(Fen::format))
          .toString();
    }
    long total = table.wins() + table.draws() + table.losses();
    return table
        + ", White to move:\n"
        + share("won", table.wins(), total)
        + share("drawn", table.draws(), total)
        + share("lost", table.losses(), total)
        + longest
            .map(
                game ->
                    "The longest win is mate in "
                        + moves
                        + ": "
                        + Fen.format(game)
                        + "\n"
                        + San.formatMoves(playedOut(table, game)))
            .orElse("White can never force mate.");
  }

  private static String share(String name, long count, long total) {
    return String.format(
        Locale.ROOT, "  %-5s %6.2f%%  %,d\n", name, 100.0 * count / Math.max(1, total), count);
  }

  private String describe(EndgameTable table, Game game) {
    EndgameTable.Result result = table.result(game.position());
    Optional<Integer> moves = table.movesToMate(game.position()).stream().boxed().findFirst();
    Game end = playedOut(table, game);
    if (json) {
      List<String> line = Splitter.on(' ').omitEmptyStrings().splitToList(Uci.formatMoves(end));
      return new Json()
          .put("fen", Fen.format(game))
          .put("result", Ascii.toLowerCase(result.name()))
          .put("moves", moves)
          .put("best", line.stream().findFirst())
          .put("line", line)
          .toString();
    }
    Color side = game.position().turn();
    String verdict =
        moves
            .map(
                count ->
                    side
                        + (count == 0
                            ? " is checkmated"
                            : (result == EndgameTable.Result.WIN ? " wins in " : " loses in ")
                                + count))
            .orElse("draw");
    return Fen.format(game)
        + ": "
        + verdict
        + (end.plies() == 0 ? "" : "\n" + San.formatMoves(end));
  }

  private static Game playedOut(EndgameTable table, Game start) {
    Game game = start;
    for (Move move : table.bestLine(start.position())) {
      game = game.play(move);
    }
    return game;
  }
}
