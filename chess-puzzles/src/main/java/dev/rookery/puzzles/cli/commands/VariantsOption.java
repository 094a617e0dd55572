package dev.rookery.puzzles.cli.commands;

import dev.rookery.notation.Fen;
import dev.rookery.puzzles.cli.io.InputFile;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.rules.variants.VariantFile;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that names a variant file. */
final class VariantsOption {
  @Option(
      names = "--variants",
      paramLabel = "FILE",
      order = 49,
      description = "Know the variants of a file in Fairy-Stockfish's variants.ini format.")
  @Nullable String name;

  boolean isGiven() {
    return name != null;
  }

  Optional<VariantFile> read(Terminal terminal) {
    return Optional.ofNullable(name)
        .map(
            file ->
                new InputFile(file, terminal).parse(text -> VariantFile.parse(text, Fen::parse)));
  }
}
