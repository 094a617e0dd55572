package dev.rookery.puzzles.cli.commands;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Position;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.Coordinates;
import dev.rookery.notation.Diagram;
import dev.rookery.notation.Fen;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.rules.RuleSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "show",
    description = "Draw a position.",
    footer = "  chess show start --attacks g1")
public final class ShowCommand extends JsonCommand {
  @Parameters(paramLabel = "POSITION", description = RulesOptions.POSITION_HELP)
  String source = "";

  @Option(names = "--flip", description = "Put Black at the bottom.")
  boolean flip;

  @Option(
      names = "--attacks",
      paramLabel = "SQUARE",
      description = "Mark the squares attacked by the piece on SQUARE.")
  @Nullable String attacker;

  @Mixin SvgOption svg = new SvgOption();
  @Mixin RulesOptions options = new RulesOptions();

  @Override
  public int run(Terminal terminal) {
    RuleSet rules = options.rules(terminal);
    Position position = options.position(rules, source, terminal);
    SquareSet attacks =
        attacker == null
            ? SquareSet.of()
            : rules.attacks(position.board(), Coordinates.parse(attacker, position.size()));
    Diagram diagram = Diagram.of(position).withViewpoint(flip ? BLACK : WHITE).withMarks(attacks);
    svg.draw(terminal, diagram, options.inputsWith(List.of(source)));
    if (svg.replacesTheAnswer()) {
      return OK;
    }
    if (json) {
      // Fen.format looks for a legal en passant capture, which needs a valid position.
      boolean isValid = rules.validate(position).isEmpty();
      String fen = isValid ? Fen.format(rules, position) : position.toString(rules.parts());
      Json answer = new Json().put("fen", fen);
      terminal.println(attacker == null ? answer : answer.put("attacks", attacks));
    } else {
      terminal.print(diagram);
    }
    return OK;
  }
}
