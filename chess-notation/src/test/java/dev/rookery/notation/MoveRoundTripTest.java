package dev.rookery.notation;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.testing.SerializableTester;
import dev.rookery.core.Board;
import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.internal.move.CastlingMoves;
import dev.rookery.notation.pgn.PgnGame;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.notation.pgn.PgnWriter;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.RandomGames;
import dev.rookery.rules.RandomRules;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Changes;
import dev.rookery.rules.variants.VariantFile;
import dev.rookery.rules.variants.Variants;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every legal move survives being written and read, and no other text is taken for a move. */
class MoveRoundTripTest {
  private static final RuleSet MINISHOGI = RuleSet.standard().with(Variants.MINISHOGI);

  private record Swaps(PieceType type) implements RuleChange.Swap {
    @Override
    public SquareSet partners(RuleSet rules, Position position, Square from) {
      Board board = position.board();
      return board.squares(type).contains(from) ? rules.attacks(board, from) : SquareSet.of();
    }
  }

  private static Position position(RuleSet rules, Random random) {
    return RandomGames.play(rules, random.nextLong(), random.nextInt(50)).position();
  }

  @Property(tries = 300)
  void sanAndUciReadBackToTheSameMove(@ForAll long seed) {
    RuleSet rules = RandomRules.withUnusualMoves(seed);
    Random random = new Random(seed);
    Position position = position(rules, random);
    List<Move> moves = new ArrayList<>(rules.legalMoves(position));
    Collections.shuffle(moves, random);
    for (Move move : Iterables.limit(moves, 100)) {
      String san = San.format(rules, position, move);
      String uci = Uci.format(rules, position, move);
      Supplier<String> where = () -> san + " or " + uci + " in " + position + " under " + rules;
      assertEquals(move, assertDoesNotThrow(() -> San.parse(rules, position, san), where), where);
      assertEquals(move, assertDoesNotThrow(() -> Uci.parse(rules, position, uci), where), where);
    }
  }

  @Property(tries = 100)
  void aTextIsReadOnlyAsALegalMoveThatItNames(@ForAll long seed) {
    RuleSet rules = RandomRules.withUnusualMoves(seed);
    Position position = position(rules, new Random(seed));
    List<Move> legal = rules.legalMoves(position);
    for (Square from : position.board().squares(position.turn())) {
      PieceType type = position.board().pieceAt(from).orElseThrow().type();
      for (Square to : MovePattern.KING.attacks(position.board(), from, WHITE).with(from)) {
        for (String text : List.of("" + type.letter() + to, "" + type.letter() + from + to)) {
          read(rules, position, text)
              .ifPresent(
                  move -> {
                    assertTrue(legal.contains(move) && !move.isPass(), text + " in " + position);
                    assertEquals(type, position.board().pieceAt(move.from()).orElseThrow().type());
                    Square target = CastlingMoves.asKingSteps(rules, position, move).to();
                    assertTrue(to == move.to() || to == target, text + " in " + position);
                  });
        }
      }
    }
  }

  private static Optional<Move> read(Rules rules, Position position, String text) {
    try {
      return Optional.of(San.parse(rules, position, text));
    } catch (IllegalMoveException | AmbiguousMoveException refused) {
      return Optional.empty();
    }
  }

  @Test
  void onlyTheDocumentedSpellingsAreAPass() {
    RuleSet passing = RuleSet.standard().with(Changes.PASSING);
    Game game = San.play(Game.of(passing), "Nf3 e5");
    for (String text : List.of("--", "0000", "Z0", "e1e1")) {
      assertEquals(Move.PASS, San.parse(game, text), text);
    }
    for (String text : List.of("Nf3", "Ke1", "e2", "Nf3f3", "a5a5", "e8e8", "e1e1,a3")) {
      assertThrows(IllegalMoveException.class, () -> San.parse(game, text), text);
    }
    assertThrows(
        IllegalArgumentException.class, () -> PgnReader.parse(passing, "1. Nf3 e5 2. Nf3 e5 *"));
  }

  @Test
  void aSwapBetweenTwinsIsNotTakenForAPass() {
    RuleSet rules = RuleSet.standard().with(new Swaps(KNIGHT)).with(Changes.PASSING);
    Game game =
        Game.of(rules, Fen.parse("4k3/8/8/8/8/6N1/8/4KN2 w")).play(Move.of(Square.G3, Square.F1));
    assertEquals(game, PgnReader.parse(rules, PgnWriter.format(PgnGame.of(game))).toGame());
  }

  @Test
  void aKingWithNoRightToCastleMaySwapWithItsRook() {
    RuleSet rules = RuleSet.standard().with(new Swaps(KING));
    Game game = Uci.play(Game.of(rules, Fen.parse("k7/8/8/8/8/8/8/4KR2 w - -")), "e1f1");
    assertEquals("k7/8/8/8/8/8/8/4RK2", game.position().board().toString());
    assertEquals(Optional.of("Kf1"), San.formatLast(game));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1. Ba4 Pe3 2. Bxb5+ Pe2 *                      | r+Bsgk/5/5/P3p/KGS1R[B]
          1. Pa3 Pe3 2. Pa4 Pe2 3. Pxa5+ Pxe1+ 4. +Pxb5 * | 1+Psgk/5/5/5/KGSB+p[RBr]
          [FEN "4k/R4/5/5/K4[] w"] 1. Ra5+ *             | R3k/5/5/5/K4[]
          """)
  void aPlusPromotesInShogiUnlessTheMoveGivesCheck(String pgn, String placement) {
    Game game = PgnReader.parse(MINISHOGI, pgn).toGame();
    assertEquals(placement, Splitter.on(' ').splitToList(Fen.format(game)).get(0));
  }

  @Test
  void theDuckNeedNotMoveAfterTheKingIsTaken() {
    RuleSet duck = RuleSet.standard().with(Variants.DUCK);
    Game game = PgnReader.parse(duck, "1. e4,a3 f6,a4 2. Qh5,a3 a6,a4 3. Qxe8 1-0").toGame();
    assertEquals(Optional.of("Qxe8,h5#"), San.formatLast(game));
    assertThrows(IllegalMoveException.class, () -> San.parse(game.undo(), "Qxh7"));
  }

  @Test
  void aKingsStepWithAPlacementIsNotTakenForCastling() {
    String ini =
        "[small:duck]\nmaxFile = 6\nmaxRank = 6\ncastlingKingsideFile = e\nstartFen = r2k1r/6/6/6/6/R2K1R w KQkq";
    RuleSet rules = VariantFile.parse(ini, Fen::parse).rules("small");
    Move step = Move.of(Square.D1, Square.E1).with(Placement.obstacle(Square.D3));
    assertEquals(step, Uci.parse(rules, Fen.parse(rules, "3k2/6/6/6/6/3K2 w"), "d1e1,e1d3"));
    Move castling = Move.of(Square.D1, Square.F1).with(Placement.obstacle(Square.D3));
    assertEquals("d1f1,f1d3", Uci.format(Game.of(rules), castling));
  }

  @Test
  void anExceptionSurvivesSerialization() {
    Game game = Game.of(RuleSet.standard(), Fen.parse("6k1/8/8/8/8/8/6K1/R6R w"));
    IllegalMoveException illegal =
        assertThrows(IllegalMoveException.class, () -> San.parse(game, "Ke5"));
    assertEquals(illegal.violation(), SerializableTester.reserialize(illegal).violation());
    List<Executable> mistakes =
        List.of(
            () -> San.parse(game, "Ke5"),
            () -> San.parse(game, "Rd1"),
            () -> San.parse(game, "?"),
            () -> Game.of(game.rules(), Fen.parse("8/8/8/8/8/8/8/8")));
    for (Executable mistake : mistakes) {
      Exception thrown = assertThrows(IllegalArgumentException.class, mistake);
      assertEquals(thrown.toString(), SerializableTester.reserialize(thrown).toString());
    }
  }
}
