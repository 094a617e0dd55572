package dev.rookery.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.rules.RuleSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PastedFormsTest {
  private static final String PLACEMENT = "4k3/8/8/8/8/8/8/4K2R";
  private static final Board BOARD = Fen.parse(PLACEMENT).board();

  private static Color turn(String text) {
    return AsciiBoard.parsePosition(RuleSet.standard(), text).turn();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Black to move", "Black\u00a0to  move", "\u001b[1mBlack\u001b[0m to\tplay"})
  void aCaptionGivesTheTurnUnlessAFenDoes(String caption) {
    assertEquals(Color.BLACK, turn(AsciiBoard.format(BOARD) + caption));
    assertEquals(Color.BLACK, turn(PLACEMENT + "\n" + caption));
    assertEquals(Color.WHITE, turn(PLACEMENT + " w\n" + caption));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "charArrayOf(%s),\n",
        "charArrayOf(%s), ",
        "vec![%s],\n",
        "[%s].to_vec(),\n",
        "new char[] {%s},\n",
        "Vec::from([%s]),\n"
      })
  void aRowMayBeWrappedInACall(String form) {
    StringBuilder text = new StringBuilder("val board = arrayOf(\n");
    for (String row :
        PLACEMENT
            .replace("8", "44")
            .replace("4", "....")
            .replace("3", "...")
            .replace("2", "..")
            .split("/", -1)) {
      text.append(form.formatted("'" + Joiner.on("', '").join(Lists.charactersOf(row)) + "'"));
    }
    assertEquals(BOARD, AsciiBoard.parse(text + ")"));
  }

  @Test
  void aSquareMayFollowItsPiecesLetter() {
    assertEquals(Square.C5, Coordinates.parse("Kc5", PieceType.KING));
    assertThrows(NotationException.class, () -> Coordinates.parse("Qf2", PieceType.KING));
  }

  @ParameterizedTest
  @ValueSource(strings = {"[Qp] w", "/Qp w"})
  void pocketsSuggestCrazyhouse(String rest) {
    String message =
        assertThrows(NotationException.class, () -> Fen.parse(PLACEMENT + rest)).getMessage();
    assertTrue(message.contains("unlike crazyhouse"), message);
  }
}
