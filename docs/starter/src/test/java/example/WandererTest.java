package example;

import dev.rookery.rules.Movement;
import dev.rookery.rules.laws.MovementLaws;

/** Inherits a property for each law that a piece must keep. */
class WandererTest implements MovementLaws {
  @Override
  public Movement movement() {
    return new Wanderer();
  }
}
