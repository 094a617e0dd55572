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
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.MovementReport;
import dev.rookery.rules.laws.RulesReport;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Try the laws on a piece, and find its symmetries; or try them on a variant.",
    footer = {"  chess verify A=BN", "  chess verify --variant atomic"})
public final class VerifyCommand extends JsonCommand {
  /** Pieces on some lines and not on others, so that blocks, legs and hurdles all show. */
  private static final String BYSTANDERS = "8/3p4/5p2/8/4P3/8/1P6/8";

  @Parameters(
      paramLabel = "PIECE",
      arity = "0..1",
      description = "A letter, '=', and Betza text or a catalogue name.")
  @Nullable String definition;

  @Option(
      names = "--engine",
      paramLabel = "PROGRAM",
      description = "Compare a UCI engine's 'go perft' with the rules.")
  @Nullable String engine;

  @Mixin final EngineSettings settings = new EngineSettings();

  @Mixin final RulesOptions options = new RulesOptions();

  @Override
  public int run(Terminal terminal) {
    if (engine != null && definition == null) {
      return EngineCheck.run(
          options.rules(terminal), engine, settings, options.file.name, json, terminal);
    }
    checkArgument(
        (definition != null) != options.changeTheRules() && engine == null,
        "give either a piece, such as A=BN, or rules, such as --variant atomic, or --engine PROGRAM");
    return definition == null
        ? verify(options.rules(terminal), terminal)
        : verify(PieceDefinition.parse(definition), terminal);
  }

  private int verify(RuleSet rules, Terminal terminal) {
    RulesReport report = RulesReport.of(rules);
    if (json) {
      List<Json> skipped =
          report.skipped().entrySet().stream()
              .map(law -> new Json().put("name", law.getKey()).put("reason", law.getValue()))
              .toList();
      terminal.println(
          new Json()
              .put("laws", laws(report.laws(), report.failures()))
              .put("skipped", skipped)
              .put("unstaged", report.unstagedScenes()));
    } else {
      print(report.toString(), report.laws(), report.skipped(), report.failures(), terminal);
      if (!report.unstagedScenes().isEmpty()) {
        terminal.println(
            "\nNo position was found for: " + String.join(", ", report.unstagedScenes()));
      }
    }
    return report.failures().isEmpty() ? ANSWERED : FOUND_WANTING;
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
      String summary,
      List<String> laws,
      Map<String, String> skipped,
      Map<String, String> failures,
      Terminal terminal) {
    if (!failures.isEmpty()) {
      terminal.println(summary + "\n");
    }
    laws.forEach(
        law -> terminal.println((failures.containsKey(law) ? "BROKEN  " : "holds   ") + law));
    skipped.forEach((law, reason) -> terminal.println("skipped " + law + ": " + reason));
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
      print(report.toString(), report.laws(), Map.of(), report.failures(), terminal);
      terminal.println("\nSymmetries: " + String.join(", ", symmetries));
      terminal.println("\nWhere " + piece.pattern() + " moves or captures from d4:");
      terminal.print(diagram(piece));
    }
    return report.failures().isEmpty() ? ANSWERED : FOUND_WANTING;
  }

  private static Diagram diagram(PieceDefinition piece) {
    Board board = AsciiBoard.parse(BYSTANDERS).with(D4, Piece.of(WHITE, piece.type()));
    SquareSet captures =
        piece.pattern().attacks(board, D4, WHITE).intersection(board.squares(BLACK));
    return Diagram.of(board).withMarks(piece.pattern().moves(board, D4, WHITE).union(captures));
  }
}
