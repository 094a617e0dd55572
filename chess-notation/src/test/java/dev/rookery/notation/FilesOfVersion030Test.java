package dev.rookery.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import com.google.common.io.Resources;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.notation.pgn.PgnWriter;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Conditions;
import dev.rookery.rules.variants.VariantFile;
import dev.rookery.rules.variants.Variants;
import java.io.IOException;
import java.net.URL;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class FilesOfVersion030Test {
  private static URL file(String name) {
    return Resources.getResource("release-0.3.0/" + name);
  }

  private static RuleSet knowing() throws IOException {
    return VariantFile.parse(Resources.toString(file("variants.ini"), UTF_8), Fen::parse)
        .knownTo(Conditions.knownTo(Variants.knownTo(RuleSet.standard())));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/release-0.3.0/keys.tsv", delimiter = '\t', numLinesToSkip = 1)
  void itsFensAndKeysAreUnchanged(String variant, String fen, String key) throws IOException {
    Rules rules = knowing().variant(variant).orElseThrow();
    Position position = Fen.parse(rules, fen);
    assertEquals(fen, Fen.format(rules, position));
    assertEquals(key, String.format("%016x", position.key()));
  }

  @Test
  void itsPgnIsWrittenBackWhole() throws IOException {
    try (PgnReader reader =
        PgnReader.of(file("games.pgn").openStream(), PgnOptions.of(knowing()))) {
      assertEquals(
          Resources.toString(file("games.pgn"), UTF_8),
          reader.stream()
              .map(entry -> PgnWriter.format(assertInstanceOf(PgnEntry.Parsed.class, entry).game()))
              .collect(joining()));
    }
  }
}
