package dev.rookery.rules.laws;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.collect.Sets;
import com.google.common.reflect.Reflection;
import dev.rookery.core.PieceType;
import dev.rookery.core.Rules;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.FixedSeed;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleSet;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.Group;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

@SuppressWarnings("ClassCanBeStatic") // jqwik finds groups only among inner classes.
@AddLifecycleHook(
    value = OurPiecesTest.FewerTries.class,
    propagateTo = PropagationMode.ALL_DESCENDANTS)
class OurPiecesTest {
  // The laws ask for the rules several times in each try, so these are built once.
  private static final RuleSet CHESS960 = RuleSet.chess960(100);
  private static final RuleSet STEPPING_PAWNS =
      RuleSet.standard().with(PieceType.PAWN, Betza.parse("fmWfmFfceFifmnD"));

  /** Some laws name their own number of tries, which no default overrides. */
  static class FewerTries implements AroundPropertyHook {
    @Override
    public PropertyExecutionResult aroundProperty(
        PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
      if (!context.targetMethod().isAnnotationPresent(Example.class)) {
        context.attributes().setTries(FixedSeed.IS_FULL ? 120 : 12);
      }
      return property.execute();
    }
  }

  @TestFactory
  @org.junit.jupiter.api.Tag("slow")
  Stream<DynamicTest> everyPieceKeepsTheLaws() {
    Stream<Movement> standard = PieceType.STANDARD.stream().map(RuleSet.standard()::movement);
    return Stream.concat(standard, Catalog.all().values().stream())
        .distinct()
        .map(
            movement ->
                dynamicTest(
                    movement.toString(),
                    () -> {
                      MovementReport report = MovementReport.of(movement);
                      assertEquals(Map.of(), report.failures());
                      assertEquals(
                          Sets.filter(EnumSet.allOf(Symmetry.class), movement::keeps),
                          report.symmetries());
                    }));
  }

  @Test
  void longLeapsAreNotWraps() {
    MovePattern pattern =
        MovePattern.leap(1, 6)
            .or(MovePattern.KNIGHT)
            .or(MovePattern.leap(0, 7))
            .or(MovePattern.KING);
    Movement own =
        Reflection.newProxy(Movement.class, (proxy, method, args) -> method.invoke(pattern, args));
    assertEquals(Map.of(), MovementReport.of(own).failures());
    assertEquals(Map.of(), MovementReport.of(pattern.sideways()).failures());
  }

  @Group
  class Pawn implements MovementLaws {
    @Override
    public Movement movement() {
      return MovePattern.PAWN;
    }
  }

  @Group
  class Chess960 implements RulesLaws {
    @Override
    public Rules rules() {
      return CHESS960;
    }
  }

  @Group
  class StandardChessAgainstAnotherGenerator implements OrthodoxLaws, ReferenceLaws {
    @Override
    public Rules rules() {
      return RuleSet.standard();
    }

    @Override
    public Rules reference() {
      return new Mailbox(Mailbox.Kind.STANDARD, Set.of());
    }
  }

  @Group
  class FairyChess implements OrthodoxLaws {
    @Override
    public Rules rules() {
      return ChessArbitrariesTest.FAIRY;
    }
  }

  @Group
  class PawnsThatAlsoStepWhereTheyCapture implements OrthodoxLaws {
    @Override
    public Rules rules() {
      return STEPPING_PAWNS;
    }
  }
}
