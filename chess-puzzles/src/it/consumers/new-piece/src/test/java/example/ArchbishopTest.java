package example;

import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.Fen;
import dev.rookery.puzzles.solver.Solver;
import dev.rookery.puzzles.solver.Stipulation;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.MovementLaws;
import dev.rookery.rules.laws.RulesLaws;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

@AddLifecycleHook(value = ArchbishopTest.Seed.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
class ArchbishopTest implements MovementLaws, RulesLaws {
  private static final PieceType ARCHBISHOP = PieceType.of('A', "archbishop");
  private static final RuleSet RULES =
      RuleSet.standard().with(ARCHBISHOP, Betza.parse("BN")).promotingTo(ARCHBISHOP);

  @Override
  public Movement movement() {
    return RULES.movement(ARCHBISHOP);
  }

  @Override
  public Rules rules() {
    return RULES;
  }

  @Property
  boolean anotherPromotionNeverTakesAMoveAway(@ForAll Position position) {
    return RULES.legalMoves(position).containsAll(RuleSet.standard().legalMoves(position));
  }

  @Example
  boolean promotingToItIsTheKey() {
    Position position = Fen.parse(RULES, "8/1kPK4/2p5/8/8/6A1/8/8 w - - 0 1");
    return Solver.of(RULES)
        .solve(Stipulation.parse("#2"), position)
        .lines()
        .toString()
        .equals("[[c7c8a]]");
  }

  /** An inherited property has no annotation of ours to carry a seed. */
  static class Seed implements AroundPropertyHook {
    @Override
    public PropertyExecutionResult aroundProperty(
        PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
      context.attributes().setSeed("1");
      return property.execute();
    }
  }
}
