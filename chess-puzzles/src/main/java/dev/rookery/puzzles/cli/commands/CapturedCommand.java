package dev.rookery.puzzles.cli.commands;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.rookery.core.PieceType;
import dev.rookery.notation.PieceLists;
import dev.rookery.puzzles.CapturedMaterial;
import dev.rookery.puzzles.PieceSet;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.Json;
import java.util.Collections;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "captured",
    description = "Add up the value of the pieces that one side has lost.",
    footer = "  chess captured P P P P P R B K")
public final class CapturedCommand extends JsonCommand {
  @Parameters(
      paramLabel = "PIECE",
      arity = "1..*",
      description = "The pieces that the side still has, as letters (P), names (pawn) or symbols.")
  List<String> pieces = List.of();

  @Option(names = "--explain", description = "List the missing pieces with their values.")
  boolean explain;

  @Override
  public int run(Terminal terminal) {
    CapturedMaterial answer = CapturedMaterial.of(PieceLists.parse(String.join(" ", pieces)));
    if (json) {
      Integer value = answer instanceof CapturedMaterial.Points points ? points.value() : null;
      terminal.println(
          new Json()
              .put("value", value)
              .put("checkmate", answer instanceof CapturedMaterial.Checkmate)
              .put("missing", Lists.transform(answer.missing(), PieceType::letter)));
      return OK;
    }
    if (explain) {
      explain(answer, terminal);
    }
    terminal.println(answer);
    return OK;
  }

  private static void explain(CapturedMaterial answer, Terminal terminal) {
    terminal.println(answer.missing().isEmpty() ? "Nothing is missing." : "Missing:");
    for (PieceType type : ImmutableSet.copyOf(answer.missing())) {
      int count = Collections.frequency(answer.missing(), type);
      int value = PieceSet.standard().valueOf(type);
      terminal.printf("  %-6s %d x %d = %d\n", type, count, value, count * value);
    }
    if (answer instanceof CapturedMaterial.Checkmate) {
      terminal.println("The king is gone, so points no longer count.");
    }
  }
}
