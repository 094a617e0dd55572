package dev.rookery.rules.internal.masks;

import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ply of a safe move, which is held as its code. */
abstract class MaskPly extends Ply {
  final int code;
  private final MaskRules implementation;
  private final Position before;

  /** Threads may race to fill it, since a position has only final fields. */
  private @Nullable Position after;

  MaskPly(MaskRules implementation, Position before, int code) {
    this.implementation = implementation;
    this.before = before;
    this.code = code;
  }

  abstract Position findAfter();

  @Override
  public final Position after() {
    Position known = after;
    if (known == null) {
      known = findAfter();
      after = known;
    }
    return known;
  }

  @Override
  public final Rules rules() {
    return implementation.stages.rules();
  }

  @Override
  public final Position before() {
    return before;
  }

  @Override
  public final Move move() {
    return implementation.player.codes.decode(code);
  }

  @Override
  public final Optional<Square> victim() {
    return implementation.definition.transition().victim(before, move());
  }

  @Override
  public boolean givesCheck() {
    return implementation.player.givesCheck(before, code);
  }
}
