package dev.rookery.notation.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import com.google.common.collect.Iterables;
import dev.rookery.rules.RuleSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Shorthand for the PGN tests. */
final class Pgn {
  static final PgnOptions OPTIONS = PgnOptions.of(RuleSet.standard());

  private Pgn() {}

  static List<PgnEntry> read(String text) {
    return read(text, OPTIONS);
  }

  static List<PgnEntry> read(String text, PgnOptions options) {
    return read(new ByteArrayInputStream(text.getBytes(UTF_8)), options);
  }

  static List<PgnEntry> read(InputStream in, PgnOptions options) {
    try (PgnReader reader = PgnReader.of(in, options)) {
      return reader.stream().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static PgnEntry.Parsed parsed(PgnEntry entry) {
    return assertInstanceOf(PgnEntry.Parsed.class, entry, entry::toString);
  }

  static PgnGame only(String text) {
    return parsed(Iterables.getOnlyElement(read(text))).game();
  }

  /** Returns each good game's number of plies and warnings, and each bad game's message. */
  static String summary(List<PgnEntry> entries) {
    return entries.stream()
        .map(
            entry ->
                entry instanceof PgnEntry.Parsed good
                    ? good.game().mainLine().moves().size()
                        + (good.typedWarnings().isEmpty() ? "" : " " + good.typedWarnings())
                    : entry.toString())
        .collect(joining(" / "));
  }

  static String movetext(PgnGame game) {
    String text = PgnWriter.format(game);
    return text.substring(text.indexOf("\n\n")).strip();
  }
}
