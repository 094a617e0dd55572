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
      description = "Mark what the piece on this square attacks.")
  @Nullable String attacker;

  @Mixin SvgOption svg = new SvgOption();
  @Mixin RulesOptions options = new RulesOptions();

  @Override
  public int run(Terminal terminal) {
    RuleSet rules = options.rules(terminal);
    Position position = RulesOptions.position(rules, source, terminal);
    SquareSet attacks =
        attacker == null
            ? SquareSet.of()
            : rules.attacks(position.board(), Coordinates.parse(attacker));
    Diagram diagram = Diagram.of(position).withViewpoint(flip ? BLACK : WHITE).withMarks(attacks);
    svg.draw(terminal, diagram, options.inputsWith(List.of(source)));
    if (svg.replacesTheAnswer()) {
      return ANSWERED;
    }
    if (json) {
      // Any placement can be shown, but only a valid one has legal captures to ask about.
      Json answer =
          new Json()
              .put(
                  "fen",
                  rules.validate(position).isEmpty()
                      ? Fen.format(rules, position)
                      : position.toString(rules.parts()));
      terminal.println(attacker == null ? answer : answer.put("attacks", attacks));
    } else {
      terminal.print(diagram);
    }
    return ANSWERED;
  }
}
