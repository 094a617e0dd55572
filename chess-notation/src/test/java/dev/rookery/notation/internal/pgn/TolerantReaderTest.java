package dev.rookery.notation.internal.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import dev.rookery.notation.pgn.PgnVisitor;
import dev.rookery.rules.RuleSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TolerantReaderTest {
  private static final class Silent implements PgnVisitor<String> {
    @Override
    public String end(End end) {
      return "";
    }

    @Override
    public String fail(PgnEntry.Failed failure) {
      return "";
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''|x|''",
        "''|'x\n'|''",
        "{|x|} e4 *",
        "''|'{x}'|e4 *",
        "e4 {|x|} *",
        "e4 ;|x|''",
        "e4|' '|*",
        "e4 |$1|*",
        "[A \"|x|\"] *",
        "[A \"b\"]|' '|*"
      })
  @Tag("slow")
  void aHugeInputIsNotHeldInMemory(String before, String repeated, String after)
      throws IOException {
    PgnOptions small =
        PgnOptions.of(RuleSet.standard())
            .withLimit(Limit.GAME_BYTES, 1000)
            .withLimit(Limit.COMMENT_BYTES, 100);
    String text = before + repeated.repeat(1_500_000 / repeated.length()) + after + "\n1. d4 *";
    ByteWindow bytes = new ByteWindow(new ByteArrayInputStream(text.getBytes(UTF_8)));
    TolerantReader reader = new TolerantReader(bytes, small, new VariantCache(small.rules()));
    for (reader.open(); reader.hasGame(); ) {
      reader.read(new VisitedGame<>(new Silent(), null));
    }
    assertTrue(bytes.array().length < 500_000, "the buffer has grown to " + bytes.array().length);
  }
}
