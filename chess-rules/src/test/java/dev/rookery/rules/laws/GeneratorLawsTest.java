package dev.rookery.rules.laws;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.rules.Fens;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

@PropertyDefaults(tries = 100)
class GeneratorLawsTest {
  private record Generator(Function<Position, List<Move>> lister, Rules player)
      implements GeneratorLaws {
    @Override
    public Rules reference() {
      return RuleSet.standard();
    }

    @Override
    public List<Move> legalMoves(Position position) {
      return lister.apply(position);
    }

    @Override
    public Position play(Position position, Move move) {
      return player.play(position, move);
    }
  }

  private static final Position PASSED = Fens.parse("4k3/1P6/8/3pP3/8/8/8/4K3 w - d6 0 1");

  private static Generator making(Mistake... mistakes) {
    Mailbox rules = new Mailbox(Mailbox.Kind.STANDARD, Set.of(mistakes));
    return new Generator(rules::legalMoves, rules);
  }

  private static void assertBlames(String cause, Executable law) {
    String message = assertThrows(AssertionError.class, law).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Property(seed = "1")
  void aRightGeneratorPasses(@ForAll Position position) {
    making().hasTheMovesOfTheReference(position);
    making().hasTheResultsOfTheReference(position);
  }

  @Test
  void aWrongMoveOrResultIsShown() {
    assertBlames(
        "b7b8n should be legal",
        () -> making(Mistake.NO_KNIGHT_PROMOTION).hasTheMovesOfTheReference(PASSED));
    assertBlames(
        "e5d6 should lead to",
        () -> making(Mistake.EN_PASSANT_LEAVES_ITS_VICTIM).hasTheResultsOfTheReference(PASSED));
    assertBlames(
        "b4b5 is listed, but should be illegal: the pawn on b4 is blocked",
        () ->
            making(Mistake.PAWN_CAPTURES_AHEAD)
                .hasTheMovesOfTheReference(Fens.parse("4k3/8/8/1p6/1P6/8/8/4K3 w")));
    Rules right = RuleSet.standard();
    Generator twice =
        new Generator(
            position ->
                ImmutableList.copyOf(
                    Iterables.concat(right.legalMoves(position), right.legalMoves(position))),
            right);
    assertBlames("lists each move once", () -> twice.hasTheMovesOfTheReference(PASSED));
  }

  @Test
  void anExceptionIsTracedToItsCaller() {
    Generator offTheBoard =
        new Generator(
            position -> List.of(Move.of(Square.A1, Square.of(12, 7))), RuleSet.standard());
    assertBlames(
        "at " + GeneratorLawsTest.class.getName(),
        () -> offTheBoard.hasTheMovesOfTheReference(PASSED));
  }
}
