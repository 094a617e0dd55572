package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.Square.D4;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.AsciiBoard;
import dev.rookery.notation.Diagram;
import dev.rookery.notation.engine.UciEngine;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.MovementReport;
import dev.rookery.rules.laws.RulesReport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description =
        "Test that a piece or a variant behaves consistently, or test a UCI engine's move generation.",
    footer =
        "  chess verify A=BN%n  chess verify --variant atomic%n  chess verify --engine stockfish")
public final class VerifyCommand extends JsonCommand {
  /** Pieces on only some lines from d4, so that the diagram shows blocking and hopping. */
  private static final String BYSTANDERS = "8/3p4/5p2/8/4P3/8/1P6/8";

  @Parameters(
      paramLabel = "PIECE",
      arity = "0..1",
      description = "The piece to test, in Betza notation (A=BN) or by name (G=grasshopper).")
  @Nullable String definition;

  @Option(
      names = "--engine",
      paramLabel = "PROGRAM",
      description = "Compare this engine's 'go perft' counts with Rookery's.")
  @Nullable String engine;

  @Mixin final EngineSettings settings = new EngineSettings();

  @Mixin final RulesOptions options = new RulesOptions();

  @Override
  public int run(Terminal terminal) throws IOException {
    if (engine != null && definition == null) {
      RuleSet rules = options.rules(terminal);
      try (UciEngine started = settings.start(engine, options.file.name)) {
        return EngineCheck.run(rules, started, json, terminal);
      }
    }
    checkArgument(
        settings.arguments.isEmpty() && settings.options.isEmpty(),
        "--engine-arg and --option need --engine");
    checkArgument(
        (definition != null) != options.changeTheRules() && engine == null,
        "verify needs one of: a piece (A=BN), rules (--variant atomic) or --engine PROGRAM");
    return definition == null
        ? verify(options.rules(terminal), terminal)
        : verify(PieceDefinition.parse(definition), terminal);
  }

  private int verify(RuleSet rules, Terminal terminal) {
    RulesReport report = RulesReport.of(rules);
    if (json) {
      List<Json> skipped = new ArrayList<>();
      report
          .skipped()
          .forEach((law, why) -> skipped.add(new Json().put("name", law).put("reason", why)));
      terminal.println(
          new Json()
              .put("laws", laws(report.laws(), report.failures()))
              .put("skipped", skipped)
              .put("unstaged", report.unstagedScenes())
              .put("color_difference", report.colorDifference().orElse(null)));
    } else {
      print(report.toString(), report.laws(), report.failures(), terminal);
      report.skipped().forEach((law, why) -> terminal.println("skipped " + law + ": " + why));
      report.colorDifference().ifPresent(note -> terminal.println("\n" + note));
      if (!report.unstagedScenes().isEmpty()) {
        terminal.println(
            "\nNo position was found for: " + String.join(", ", report.unstagedScenes()));
      }
    }
    return report.failures().isEmpty() ? OK : FAILED;
  }

  private static List<Json> laws(List<String> laws, Map<String, String> failures) {
    return Lists.transform(
        laws,
        law ->
            new Json()
                .put("name", law)
                .put("holds", !failures.containsKey(law))
                .put("counterexample", failures.get(law)));
  }

  private static void print(
      String summary, List<String> laws, Map<String, String> failures, Terminal terminal) {

    if (!failures.isEmpty()) {
      terminal.println(summary + "\n");
    }
    laws.forEach(
        law -> terminal.println((failures.containsKey(law) ? "BROKEN  " : "holds   ") + law));
  }

  private int verify(PieceDefinition piece, Terminal terminal) {
    MovementReport report = MovementReport.of(piece.pattern());
    List<String> symmetries =
        report.symmetries().stream()
            .map(each -> Ascii.toLowerCase(each.name()).replace('_', '-'))
            .toList();
    if (json) {
      List<Json> laws = laws(report.laws(), report.failures());
      terminal.println(
          new Json().put("betza", piece.pattern()).put("laws", laws).put("symmetries", symmetries));
    } else {
      print(report.toString(), report.laws(), report.failures(), terminal);
      terminal.println("\nSymmetries: " + String.join(", ", symmetries));
      terminal.println("\nWhere " + piece.pattern() + " moves or captures from d4:");
      terminal.print(diagram(piece));
    }
    return report.failures().isEmpty() ? OK : FAILED;
  }

  private static Diagram diagram(PieceDefinition piece) {
    Board board = AsciiBoard.parse(BYSTANDERS).with(D4, Piece.of(WHITE, piece.type()));
    SquareSet captures =
        piece.pattern().attacks(board, D4, WHITE).intersection(board.squares(BLACK));
    return Diagram.of(board).withMarks(piece.pattern().moves(board, D4, WHITE).union(captures));
  }
}
