package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.notation.San;
import dev.rookery.notation.Uci;
import dev.rookery.notation.book.PolyglotBook;
import dev.rookery.puzzles.cli.io.InputFile;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.rules.RuleSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "book",
    description = "List an opening book's moves and weights for a position.",
    footer = "  chess book openings.bin start")
public final class BookCommand extends JsonCommand {
  @Parameters(index = "0", paramLabel = "FILE", description = "A book in Polyglot format.")
  String file = "";

  @Parameters(index = "1", paramLabel = "POSITION", description = RulesOptions.POSITION_HELP)
  String source = "";

  @Mixin RulesOptions options = new RulesOptions();

  @Override
  public int run(Terminal terminal) {
    RuleSet rules = options.rules(terminal);
    checkArgument(
        RulesOptions.hasPolyglotKeys(rules),
        "a Polyglot book is for standard chess and Chess960 only");
    Game game = Game.of(rules, options.position(rules, source, terminal));
    try (PolyglotBook book = PolyglotBook.of(Path.of(file))) {
      Map<Move, Integer> moves = book.moves(game);
      if (json) {
        Json weights = new Json();
        moves.forEach((move, weight) -> weights.put(Uci.format(game, move), weight));
        terminal.println(new Json().put("moves", weights));
      } else if (moves.isEmpty()) {
        terminal.println("no book move");
      } else {
        moves.forEach(
            (move, weight) -> terminal.printf("%-8s%d\n", San.format(game, move), weight));
      }
    } catch (IOException e) {
      throw new InputFile(file, terminal).unreadable(e);
    }
    return OK;
  }
}
