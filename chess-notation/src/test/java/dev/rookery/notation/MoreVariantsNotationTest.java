package dev.rookery.notation;

import static dev.rookery.core.Square.G1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.io.Resources;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.Rules;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.VariantFile;
import dev.rookery.rules.variants.Variants;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Duck chess, Seirawan, placement chess and minishogi, built in and read from a file. */
class MoreVariantsNotationTest {
  private static final RuleSet STANDARD = RuleSet.standard();
  private static RuleSet knowing;

  @BeforeAll
  static void readTheSamples() throws IOException {
    String samples = Resources.toString(Resources.getResource("variants/more-samples.ini"), UTF_8);
    String copies =
        "[file-duck:duck]\n[file-seirawan:seirawan]\n[file-placement:placement]\n[file-minishogi:minishogi]";
    knowing = VariantFile.parse(samples + copies, Fen::parse).knownTo(Variants.knownTo(STANDARD));
  }

  private static Game game(String variant, String fen, String moves) {
    return play(knowing.variant(variant).orElseThrow(), fen, moves);
  }

  private static Game play(Rules rules, String fen, String moves) {
    Game game = fen.equals("start") ? Game.of(rules) : Game.of(rules, Fen.parse(rules, fen));
    for (String move : Splitter.on(' ').omitEmptyStrings().split(Strings.nullToEmpty(moves))) {
      game = game.play(San.parse(game, move));
    }
    return game;
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "file-"})
  @Tag("slow")
  void listsEveryMoveBuiltInAndFromAFile(String prefix) throws IOException {
    for (JsonObject vector : VariantVectorsTest.lines("variants/more-positions.jsonl")) {
      Game game =
          game(prefix + vector.get("variant").getAsString(), vector.get("fen").getAsString(), "");
      assertEquals(
          vector.getAsJsonArray("moves").asList().stream().map(JsonElement::getAsString).toList(),
          game.legalMoves().stream().map(move -> Uci.format(game, move)).sorted().toList(),
          () -> Fen.format(game));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      duck      | start                                    | e2e4,e4e5  | e4,e5    | rnbqkbnr/pppppppp/8/4*3/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1
      duck      | 4k3/8/8/8/5p2/8/4P3/4K3 w                | e2e4,e4e2  | e4,e2    | 4k3/8/8/8/4Pp2/8/4*3/4K3 b - e3 0 1
      duck      | 4k3/8/8/8/5p2/8/4P3/4K3 w                | e2e4,e4e3  | e4,e3    | 4k3/8/8/8/4Pp2/4*3/8/4K3 b - - 0 1
      duck      | 4k3/8/8/8/8/8/5q2/3*K2R w K              | e1g1,g1e1  | O-O,e1   | 4k3/8/8/8/8/8/5q2/4*RK1 b - - 1 1
      duck      | 3k4/P7/8/8/8/8/8/4K3 w                   | a7a8q,a8a2 | a8=Q,a2  | Q2k4/8/8/8/8/8/*7/4K3 b - - 0 1
      seirawan  | start                                    | b1c3e      | Nc3/E    | rnbqkbnr/pppppppp/8/8/8/2N5/PPPPPPPP/REBQKBNR[Heh] b KQCDFGkqbcdfg - 1 1
      seirawan  | 4k3/8/8/8/8/8/8/R3K2R[HE] w KQ           | e1g1e      | O-O/Ee1+ | 4k3/8/8/8/8/8/8/R3ERK1[H] b A - 1 1
      seirawan  | 4k3/8/8/8/8/8/8/R3K2R[E] w KQ            | h1e1e      | O-O/Eh1  | 4k3/8/8/8/8/8/8/R4RKE[] b - - 1 1
      placement | 8/pppppppp/8/8/8/8/PPPPPPPP/R7[KNk] w    | K@e1       | K@e1     | 8/pppppppp/8/8/8/8/PPPPPPPP/R3K3[Nk] b Q - 0 1
      minishogi | k4/2S2/5/5/4K[-] w 0 1                   | c4d5+      | Sd5=G    | k2+S1/5/5/5/4K[] b - - 0 1
      minishogi | k+R3/5/5/5/4K[] b                        | a5b5       | Kxb5     | 1k3/5/5/5/4K[r] w - - 0 2
      minishogi | start                                    | a2a3       | Pa3      | rbsgk/4p/P4/5/KGSBR[] b - - 1 1
      wide-castling | 4k3/8/8/8/8/8/8/R3K3 w Q             | e1b1       | O-O-O    | 4k3/8/8/8/8/8/8/1KR5 b - - 1 1
      may-pass  | start                                    | 0000       | --       | rnqknr/pppppp/6/6/PPPPPP/RNQKNR b - - 1 1 passed=1+0
      """)
  void readsAndWritesAMove(String variant, String fen, String uci, String san, String after) {
    Game game = game(variant, fen, "");
    Move move = Uci.parse(game, uci);
    assertEquals(
        List.of(uci, san, after),
        List.of(Uci.format(game, move), San.format(game, move), Fen.format(game.play(move))));
    assertEquals(move, San.parse(game, san));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    4k3/8/8/8/8/8/8/1N2KN2[H] w B     | b1d2h | Nd2/H
    4k3/8/8/8/8/8/8/1N2KN2[H] w BF    | b1d2h | Nbd2/H
    """)
  void aGatingMoveIsAmbiguousOnlyIfItsRivalHasAGate(String fen, String uci, String san) {
    Game game = game("seirawan", fen, "");
    assertEquals(san, San.format(game, Uci.parse(game, uci)));
  }

  @Test
  void aMoveThatCannotGateIsReadAsAnIllegalGatingMove() {
    Game game = game("seirawan", "4k3/8/8/8/8/8/8/1N2K3[H] w -", "");
    var error = assertThrows(IllegalMoveException.class, () -> Uci.parse(game, "b1c3h"));
    assertTrue(error.getMessage().contains("hawk on b1"), error.getMessage());
    assertThrows(NotationException.class, () -> San.parse(game, "Nc3/Z"));
  }

  @Test
  void aMoveToTheSameSquareIsAPassOnlyWherePassingIsAllowed() {
    assertEquals(Move.PASS, Uci.parse(game("may-pass", "start", ""), "d1d1"));
    assertThrows(
        IllegalMoveException.class, () -> Uci.parse(game("seirawan", "start", ""), "d1d1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    seirawan  | 4k3/8/8/8/8/8/8/R3K2R[H] w AEH   | 4k3/8/8/8/8/8/8/R3K2R[H] w AEH - 0 1
    seirawan  | r3k2r/8/8/8/8/8/8/4K3[H] w ha    | r3k2r/8/8/8/8/8/8/4K3[H] w kq - 0 1
    minishogi | k4/5/5/5/4K[] b 3 7              | k4/5/5/5/4K[] b - - 3 7
    """)
  void theFieldAfterTheTurnDependsOnTheVariant(String variant, String fen, String written) {
    assertEquals(written, Fen.format(game(variant, fen, "")));
  }

  @Test
  void inChess960TheGatesOfAKingAndARookAreACastlingRight() {
    RuleSet rules = RuleSet.chess960().with(Variants.SEIRAWAN);
    assertEquals(Set.of(G1), Fen.parse(rules, "4k3/8/8/8/8/8/8/R1K3R1[H] w CG").castlingRooks());
    assertEquals(Set.of(), Fen.parse(rules, "4k3/8/8/8/8/8/8/R1K3R1[H] w AG").castlingRooks());
  }

  @ParameterizedTest
  @CsvSource({"duck, 4k3/8/8/3*4/8/8/8/4K3 w - - 0 1", "minishogi, k+R3/5/5/5/4K[p] b - - 0 1"})
  void aFenWithSignsIsFoundInPastedText(String variant, String fen) {
    Game game = game(variant, fen, "");
    assertEquals(game.position(), AsciiBoard.parsePosition(game.rules(), "See " + fen));
  }

  @Test
  void anObstacleIsDrawnAndReadBack() {
    Game game = game("duck", "4k3/8/8/3*4/8/8/8/4K3 w", "");
    assertEquals(
        game.position(),
        AsciiBoard.parsePosition(game.rules(), AsciiBoard.format(game.position().board())));
    assertTrue(
        Svg.format(Diagram.of(game.position().board())).contains("<title>obstacle on d5</title>"));
  }
}
