package dev.rookery.puzzles.cli.commands;

import dev.rookery.notation.Diagram;
import dev.rookery.notation.Svg;
import dev.rookery.puzzles.cli.io.Outputs;
import dev.rookery.puzzles.cli.io.Terminal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of every command that can draw its board. */
final class SvgOption {
  @Option(
      names = "--svg",
      paramLabel = "FILE",
      description = "Also save the board as an SVG image. With -, print only the SVG.")
  @Nullable String file;

  boolean replacesTheAnswer() {
    return "-".equals(file);
  }

  void draw(Terminal terminal, Diagram diagram, List<String> inputs) {
    if (file != null) {
      try (Outputs outputs = new Outputs(terminal, inputs)) {
        outputs.text(file).accept(Svg.format(diagram));
        outputs.commit();
      }
    }
  }
}
