package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;

import dev.rookery.notation.Diagram;
import dev.rookery.notation.Svg;
import dev.rookery.puzzles.cli.io.OutputFile;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of every command that can draw its board. */
final class SvgOption {
  @Option(
      names = "--svg",
      paramLabel = "FILE",
      order = 30,
      description = "Also draw the board in this file.")
  @Nullable String file;

  void draw(Diagram diagram, String... inputs) {
    if (file != null) {
      checkArgument(
          !file.equals("-"), "--svg needs a file, since standard output holds the answer");
      try (OutputFile output = OutputFile.begin(file, List.of(inputs))) {
        output.write(Svg.format(diagram));
        output.commit();
      }
    }
  }
}
