package dev.rookery.puzzles.cli.commands;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Outcome;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.Diagram;
import dev.rookery.notation.Fen;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.San;
import dev.rookery.notation.TextInput;
import dev.rookery.notation.Uci;
import dev.rookery.notation.book.PolyglotKey;
import dev.rookery.notation.pgn.PgnResult;
import dev.rookery.puzzles.cli.io.EncodedStream;
import dev.rookery.puzzles.cli.io.InputFile;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.rules.RuleSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
    name = "moves",
    description = "Show the legal moves, and any check, result or draw claim.",
    footer = {
      "  chess moves start --play e4 --play e5",
      "  chess moves - --json < fens.txt  # one answer per line"
    })
public final class MovesCommand extends JsonCommand {
  private static final int MOVES_PER_LINE = 12;

  @Parameters(paramLabel = "POSITION", description = RulesOptions.POSITION_HELP)
  String source = "";

  @Option(
      names = "--play",
      paramLabel = "MOVE",
      parameterConsumer = NextArgument.class,
      description =
          "First play this move, such as Nf3 or g1f3; -- is a null move. Repeat the option for each move.")
  List<String> played = new ArrayList<>();

  @Mixin RulesOptions options = new RulesOptions();

  private int status = OK;

  @Override
  public int run(Terminal terminal) {
    RuleSet rules = options.rules(terminal);
    if (json && source.equals("-")) {
      try {
        EncodedStream in = EncodedStream.of(terminal.in(), options.charset());
        TextInput.lines(in.bytes(), in.charset())
            .forEachRemaining(line -> answerLine(rules, line, terminal));
      } catch (IOException e) {
        throw new InputFile(source, terminal).unreadable(e);
      }
      return status;
    }
    Game game = play(rules, options.position(rules, source, terminal));
    if (json) {
      terminal.println(toJson(game));
    } else {
      describe(game, terminal);
    }
    return OK;
  }

  private void answerLine(Rules rules, TextInput.Line line, Terminal terminal) {
    if (line.text().isBlank()) {
      return;
    }
    try {
      if (line.error().isPresent()) {
        throw line.error().get();
      }
      terminal.println(toJson(play(rules, Fen.parse(rules, line.text()))));
    } catch (IllegalArgumentException e) {
      NotationException placed =
          e instanceof NotationException malformed ? malformed.atLine(line.number()) : null;
      Json error =
          new Json()
              .put("line", line.number())
              .put("found", placed == null ? line.text() : placed.found())
              .put("message", (placed == null ? e : placed).getMessage());
      terminal.println(new Json().put("error", error));
      status = FAILED;
    }
    // A program may be waiting for this answer before it sends the next line.
    terminal.flush();
  }

  private Game play(Rules rules, Position start) {
    Game game = Game.of(rules, start);
    for (String text : played) {
      try {
        game = text.equals("--") ? game.pass() : game.play(San.parse(game, text));
      } catch (IllegalMoveException e) {
        throw new IllegalArgumentException(
            "move " + (game.plies() + 1) + ", " + text + ", is illegal: " + e.getMessage(), e);
      } catch (NotationException e) {
        throw new IllegalArgumentException("move " + (game.plies() + 1) + ": " + e.getMessage(), e);
      }
    }
    return game;
  }

  private static Json toJson(Game game) {
    boolean hasKey =
        RulesOptions.hasPolyglotKeys(game.rules()) && game.position().board().obstacles().isEmpty();
    return new Json()
        .put("fen", Fen.format(game))
        .put("moves", sanByUci(game))
        .put("check", game.isCheck())
        .put("outcome", game.outcome())
        .put("claims", game.claims())
        .put("result", PgnResult.of(game))
        .put("key", hasKey ? String.format("%016x", PolyglotKey.of(game)) : null);
  }

  private static Map<String, String> sanByUci(Game game) {
    Map<String, String> moves = new TreeMap<>();
    game.legalMoves().forEach(move -> moves.put(Uci.format(game, move), San.format(game, move)));
    return moves;
  }

  private static void describe(Game game, Terminal terminal) {
    Position position = game.position();
    terminal.print(Diagram.of(position));
    terminal.println("FEN: " + Fen.format(game));
    terminal.println("To move: " + position.turn() + (game.isCheck() ? ", in check" : ""));
    Outcome outcome = game.outcome().orElse(null);
    if (outcome != null) {
      String result = outcome.winner(position).map(side -> side + " wins").orElse("a draw");
      terminal.println("Outcome: " + outcome + ", " + result);
    }
    if (!game.claims().isEmpty()) {
      terminal.println("Draw claims: " + Joiner.on(", ").join(game.claims()));
    }
    List<String> moves = List.copyOf(sanByUci(game).values());
    terminal.println("Legal moves: " + moves.size());
    Lists.partition(moves, MOVES_PER_LINE)
        .forEach(line -> terminal.println("  " + String.join(" ", line)));
  }

  /** Takes the next argument as the value, since picocli reads "--" as the end of the options. */
  static final class NextArgument implements IParameterConsumer {
    @Override
    @SuppressWarnings("JdkObsolete") // Picocli hands over a Stack.
    public void consumeParameters(Stack<String> args, ArgSpec option, CommandSpec command) {
      if (args.isEmpty()) {
        throw new ParameterException(command.commandLine(), "--play needs a move");
      }
      option.<List<String>>getValue().add(args.pop());
    }
  }
}
