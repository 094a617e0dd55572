package dev.rookery.notation.pgn;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.Lists;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PgnKindsTest {
  @ParameterizedTest
  @CsvSource({
    "[White A\"] *, BAD_TAG",
    "[Variant \"Atomic\"] *, UNKNOWN_VARIANT",
    "[FEN \"8/8\"] *, BAD_FEN",
    "1. e4 {never, UNCLOSED_COMMENT",
    "1. e4 ) *, BAD_VARIATION",
    "1. e4 what *, UNKNOWN_WORD",
    "1. e4 Xe5 *, UNKNOWN_WORD",
    "1. e5 *, ILLEGAL_MOVE",
    "1. d4 a6 2. Nf3 a5 3. Nd2 *, AMBIGUOUS_MOVE"
  })
  void anErrorHasAKind(String text, PgnEntry.Failed.Kind kind) {
    assertEquals(kind, ((PgnEntry.Failed) Pgn.read(text).get(0)).kind());
  }

  @ParameterizedTest
  @CsvSource({
    "1. e4, RESULT",
    "f3 e5 g4 Qh4 1-0, RESULT",
    "1. e4 1:0, RESULT",
    "2. e4 *, MOVE_NUMBER",
    "2. e4! *, MOVE_NUMBER",
    "[A \"1\"] $1 *, SKIPPED_TEXT",
    "[A \"1\"] [A \"2\"] *, TAG",
    "[FEN \"4k3/8/8/8/8/8/8/4K3 w K - 0 1\"] *, SET_UP",
    "1. e4 ($1) *, SKIPPED_TEXT"
  })
  void aWarningHasAKind(String text, PgnWarning.Kind kind) {
    PgnEntry.Parsed game = Pgn.parsed(Pgn.read(text).get(0));
    assertEquals(List.of(kind), Lists.transform(game.typedWarnings(), PgnWarning::kind));
    assertEquals(game.typedWarnings().toString(), game.typedWarnings().toString());
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, FC", "windows-1252, 81", "Shift_JIS, FF"})
  void invalidBytesMakeOnlyTheirOwnGameBad(Charset charset, String hex) {
    String text = "1. e4 *\n[White \"M" + (char) Integer.parseInt(hex, 16) + "ller\"] *\n1. d4 *";
    List<PgnEntry> entries =
        Pgn.read(
            new ByteArrayInputStream(text.getBytes(ISO_8859_1)), Pgn.OPTIONS.withCharset(charset));
    assertEquals(PgnEntry.Failed.Kind.INVALID_BYTES, ((PgnEntry.Failed) entries.get(1)).kind());
    assertEquals(
        "1 / game 2, line 2, column 10: these bytes are not valid in " + charset + " / 1",
        Pgn.summary(entries));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aReplacementCharacterThatIsValidlyEncodedIsText(Charset charset) {
    InputStream in = new ByteArrayInputStream("\uFEFF[White \"\uFFFD🐀\"] *".getBytes(charset));
    PgnEntry.Parsed entry = Pgn.parsed(Pgn.read(in, Pgn.OPTIONS.withCharset(charset)).get(0));
    assertEquals(Map.of("White", "\uFFFD🐀"), entry.game().tags());
    assertEquals(List.of(), entry.typedWarnings());
  }

  @Test
  void aLoneResultIsAGame() {
    assertEquals("0 / 0", Pgn.summary(Pgn.read("*\n\n1-0\n")));
  }

  @Test
  void aNoBreakSpaceMayStandInATag() {
    for (Charset charset : List.of(UTF_8, ISO_8859_1)) {
      byte[] text = "[White\u00a0\"A\"\u00a0]\n1. e4 *".getBytes(charset);
      PgnEntry entry =
          Pgn.read(new ByteArrayInputStream(text), Pgn.OPTIONS.withCharset(charset)).get(0);
      assertEquals(Map.of("White", "A"), Pgn.parsed(entry).game().tags());
    }
  }
}
