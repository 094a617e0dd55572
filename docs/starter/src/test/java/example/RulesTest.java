package example;

import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.rules.laws.RulesLaws;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Inherits a property for each law that a rule set must keep, and adds one of its own. */
class RulesTest implements RulesLaws {
  @Override
  public Rules rules() {
    return Main.RULES;
  }

  /** The positions come from {@link RulesLaws#positions}, and are valid under these rules. */
  @Property
  boolean aBareKingNeverMoves(@ForAll("positions") Position position) {
    int pieces = position.board().squares(position.turn()).size();
    return pieces > 1 || rules().legalMoves(position).isEmpty();
  }
}
