package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.math.IntMath;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Game;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.Fen;
import dev.rookery.notation.San;
import dev.rookery.notation.Uci;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.puzzles.endgame.EndgameTable;
import dev.rookery.puzzles.endgame.Tablebase;
import dev.rookery.rules.RuleSet;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "endgame",
    description = "Solve an endgame of up to four pieces, kings included.",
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
          "Material such as KQvKR, for its win, draw and loss totals; or a position (a FEN in quotes, a file, or - for standard input), for its result and best line.")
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
    RuleSet rules = withBoardSize(options.rules(terminal));
    Tablebase tablebase = Tablebase.of(rules).withThreads(threads.count());
    // Read all positions first, so that a typo is reported before any slow table is built.
    Map<String, Position> positions = new HashMap<>();
    for (String source : sources) {
      if (!isMaterial(source)) {
        positions.put(source, options.position(rules, source, terminal));
      }
    }
    for (String source : sources) {
      Position position = positions.get(source);
      EndgameTable table;
      try (ProgressBar bar = new ProgressBar(terminal)) {
        Tablebase watched = tablebase.withProgress(bar::show);
        table = position == null ? watched.table(source) : watched.table(position);
      }
      if (position == null) {
        printTotals(table, rules, terminal);
      } else {
        printResult(table, Game.of(rules, position), terminal);
      }
      terminal.flush();
    }
    return OK;
  }

  private static boolean isMaterial(String source) {
    return source.matches("\\s*[A-Za-z]*\\s*")
        && !source.startsWith("start")
        && !new File(source).isFile();
  }

  private RuleSet withBoardSize(RuleSet rules) {
    if (board == null) {
      return rules;
    }
    Matcher size = SIZE.matcher(board);
    checkArgument(size.matches(), "--board takes files and ranks, such as 5x6, not '%s'", board);
    return rules.withBoardSize(
        BoardSize.of(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))));
  }

  private void printTotals(EndgameTable table, RuleSet rules, Terminal terminal) {
    Optional<Game> longest = table.longestWin().map(position -> Game.of(rules, position));
    int moves = longest.map(game -> table.movesToMate(game.position()).orElseThrow()).orElse(0);
    if (json) {
      terminal.println(
          new Json()
              .put("wins", table.wins())
              .put("draws", table.draws())
              .put("losses", table.losses())
              .put("longest", moves)
              .put("fen", longest.map(Fen::format)));
      return;
    }
    terminal.println(table + ", White to move:");
    long total = Math.max(1, table.wins() + table.draws() + table.losses());
    ImmutableMap.of("won", table.wins(), "drawn", table.draws(), "lost", table.losses())
        .forEach((name, n) -> terminal.printf("  %-5s %6.2f%%  %,d\n", name, 100.0 * n / total, n));
    if (longest.isEmpty()) {
      terminal.println("White can never force mate.");
    } else {
      terminal.println("The longest win is mate in " + moves + ": " + Fen.format(longest.get()));
      terminal.println(San.formatMoves(playedOut(table, longest.get())));
    }
  }

  private void printResult(EndgameTable table, Game game, Terminal terminal) {
    EndgameTable.Result result = table.result(game.position());
    OptionalInt moves = table.movesToMate(game.position());
    Game end = playedOut(table, game);
    Optional<MoveRule> moveRule = moveRule(end);
    if (json) {
      List<String> line = Splitter.on(' ').omitEmptyStrings().splitToList(Uci.formatMoves(end));
      terminal.println(
          new Json()
              .put("fen", Fen.format(game))
              .put("result", Ascii.toLowerCase(result.name()))
              .put("moves", moves)
              .put("best", line.stream().findFirst())
              .put("line", line)
              .put("move_rule", moveRule.map(MoveRule::key)));
      return;
    }
    String verdict = "draw";
    if (moves.isPresent()) {
      String ending =
          (result == EndgameTable.Result.WIN ? " wins in " : " loses in ") + moves.getAsInt();
      verdict = game.position().turn() + (moves.getAsInt() == 0 ? " is checkmated" : ending);
    }
    terminal.println(Fen.format(game) + ": " + verdict + moveRule.map(MoveRule::text).orElse(""));
    if (end.plies() > 0) {
      terminal.println(San.formatMoves(end));
    }
  }

  /** How the move rule affects a win, as a JSON value and as the end of a sentence. */
  private record MoveRule(String key, String text) {}

  /** The table knows only distances to mate, so it cannot tell when other lines reset the clock. */
  private static Optional<MoveRule> moveRule(Game line) {
    if (line.plies() == 0 || line.rules().winner(line.position()).isEmpty()) {
      return Optional.empty();
    }
    Rules rules = line.rules();
    if (line.positions().stream().anyMatch(position -> allowsClaim(rules, position))) {
      return Optional.of(
          new MoveRule("allows-draw", ", but in this line the 50-move rule allows a draw first"));
    }
    int highestClock = IntMath.saturatedAdd(line.start().halfmoveClock(), line.plies() - 1);
    return allowsClaim(rules, line.start().toBuilder().halfmoveClock(highestClock).build())
        ? Optional.of(
            new MoveRule(
                "may-allow-draw", ", but in other lines the 50-move rule may allow a draw first"))
        : Optional.empty();
  }

  private static boolean allowsClaim(Rules rules, Position position) {
    return !Game.of(rules, position).claims().isEmpty();
  }

  private static Game playedOut(EndgameTable table, Game start) {
    return Game.of(start.rules(), start.position(), table.bestLine(start.position()));
  }
}
