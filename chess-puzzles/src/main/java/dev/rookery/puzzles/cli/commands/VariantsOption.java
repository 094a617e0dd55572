package dev.rookery.puzzles.cli.commands;

import dev.rookery.notation.Fen;
import dev.rookery.puzzles.cli.io.InputFile;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.rules.variants.VariantFile;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The option that names a variant file. */
final class VariantsOption {
  @Option(
      names = "--variants",
      paramLabel = "FILE",
      description = "Load more variants from a file in Fairy-Stockfish's variants.ini format.")
  @Nullable String name;

  @Mixin final EncodingOption encoding = new EncodingOption();

  Optional<VariantFile> read(Terminal terminal) {
    if (name == null) {
      return Optional.empty();
    }
    InputFile file = new InputFile(name, terminal);
    file.checkExists("to name a variant, use --variant");
    return Optional.of(file.parse(encoding.charset, text -> VariantFile.parse(text, Fen::parse)));
  }
}
