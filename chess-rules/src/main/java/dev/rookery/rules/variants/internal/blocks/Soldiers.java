package dev.rookery.rules.variants.internal.blocks;

import dev.rookery.core.BoardSize;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.MovePattern;
import java.util.stream.IntStream;

/** The movement of xiangqi's soldier. */
public final class Soldiers {
  private Soldiers() {}

  /** Returns a step forward, and from the given rank onwards also a step sideways. */
  public static MovePattern turningOn(int firstRank) {
    return IntStream.rangeClosed(firstRank, BoardSize.LARGEST.ranks())
        .mapToObj(Catalog.WAZIR.sideways()::fromRank)
        .reduce(Catalog.WAZIR.forward(), MovePattern::or);
  }
}
