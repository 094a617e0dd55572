package dev.rookery.puzzles;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Board;
import dev.rookery.core.Game;
import dev.rookery.core.PieceType;
import dev.rookery.notation.AsciiBoard;
import dev.rookery.notation.Fen;
import dev.rookery.notation.PieceLists;
import dev.rookery.notation.San;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CapturedMaterialTest {
  private static final PieceSet STANDARD = PieceSet.standard();

  @Provide
  Arbitrary<List<PieceType>> survivors() {
    List<PieceType> others = PieceLists.parse("PPPPPPPPNNBBRRQ");
    return Combinators.combine(Arbitraries.shuffle(others), Arbitraries.integers().between(0, 15))
        .as(
            (pieces, count) ->
                Stream.concat(Stream.of(KING), pieces.stream().limit(count)).toList());
  }

  @Property(seed = "1", tries = 200)
  void orderDoesNotMatter(@ForAll("survivors") List<PieceType> pieces, @ForAll Random random) {
    List<PieceType> shuffled = new ArrayList<>(pieces);
    Collections.shuffle(shuffled, random);
    assertEquals(CapturedMaterial.of(pieces), CapturedMaterial.of(shuffled));
  }

  @Property(seed = "1", tries = 200)
  void capturedPlusRemainingIs39(@ForAll("survivors") List<PieceType> pieces) {
    var points = assertInstanceOf(CapturedMaterial.Points.class, CapturedMaterial.of(pieces));
    assertEquals(39, points.value() + STANDARD.valueOf(pieces));
    assertEquals(16, points.missing().size() + pieces.size());
  }

  @Test
  void worksFromABoard() {
    Board board = AsciiBoard.parse("rnbq1bnr/pppppppp/8/8/8/8/PPPPPPP1/RNBQKBN1");
    assertEquals(
        new CapturedMaterial.Points(6, ImmutableList.of(PAWN, ROOK)),
        CapturedMaterial.of(board, WHITE));
    assertEquals(
        new CapturedMaterial.Checkmate(0, ImmutableList.of(KING)),
        CapturedMaterial.of(board, BLACK));
  }

  @Test
  void worksWithASetOfOnesOwn() {
    PieceType amazon = PieceType.of('A', "amazon");
    PieceSet set = STANDARD.with(QUEEN, 0, 9).with(amazon, 1, 13);
    assertEquals("43", CapturedMaterial.of(List.of(KING, QUEEN), set).toString());
    assertEquals("30", CapturedMaterial.of(List.of(KING, amazon), set).toString());
    var error =
        assertThrows(
            IllegalArgumentException.class, () -> CapturedMaterial.of(List.of(KING, amazon)));
    assertTrue(error.getMessage().contains("amazon"), error.getMessage());
  }

  @ParameterizedTest
  @CsvSource({"-1,1", "65,1", "1,-1"})
  void refusesImpossibleSets(int count, int value) {
    assertThrows(IllegalArgumentException.class, () -> STANDARD.with(PAWN, count, value));
  }

  @Test
  void aGameCountsWhatWasReallyTaken() {
    Game game = Game.of(RuleSet.standard(), Fen.parse("1r4k1/P5pp/8/8/8/8/6PP/7K w"));
    for (String move : List.of("a8=Q", "Rxa8", "g3", "Ra2", "g4")) {
      game = game.play(San.parse(game, move));
    }
    assertEquals(
        new CapturedMaterial.Points(9, ImmutableList.of(QUEEN)), CapturedMaterial.of(game, WHITE));
    assertEquals("37", CapturedMaterial.of(game.position(), WHITE).toString());
    assertFalse(CheckDetection.check(game) || CheckDetection.check(game.position()));

    Game mated = Game.of(RuleSet.standard(), Fen.parse("6k1/8/8/8/8/8/6PP/r6K w"));
    assertEquals(
        "Checkmate 0", CapturedMaterial.of(mated, WHITE) + " " + CapturedMaterial.of(mated, BLACK));
    assertTrue(CheckDetection.check(mated) && CheckDetection.check(mated.position()));
  }

  @Test
  void losingTheRoyalKingCountsAsMate() {
    RuleSet rules = RuleSet.standard().with(Variants.ATOMIC);
    Game game = San.play(Game.of(rules, Fen.parse(rules, "kn6/8/8/8/8/8/8/1R2K3 w")), "Rxb8");
    assertInstanceOf(
        CapturedMaterial.Checkmate.class, CapturedMaterial.of(game, BLACK, PieceSet.standard()));
  }
}
