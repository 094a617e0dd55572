package dev.rookery.rules.laws.internal.checks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import dev.rookery.core.Move;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.util.List;
import org.junit.jupiter.api.Test;

class TestedRulesTest {
  @Test
  void onlyMovesWithAPlacementAreThinnedOut() {
    RuleSet duck = RuleSet.standard().with(Variants.DUCK);
    List<Move> placing = duck.legalMoves(duck.initialPosition());
    int kept = TestedRules.sampled(placing, move -> move).size();
    assertTrue(kept > 50 && kept <= 100, kept + " of " + placing.size());
    List<Move> plain = Lists.transform(placing, Move::withoutPlacement);
    assertEquals(plain, TestedRules.sampled(plain, move -> move));
  }
}
