package dev.rookery.puzzles.internal.retrograde;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Symmetry;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * The symmetries by which a table may be reduced. They are proved for a {@link MovePattern}. Any
 * other movement only claims its symmetries, so its table is not reduced.
 */
final class ProvedSymmetries {
  private ProvedSymmetries() {}

  static List<Symmetry> of(RuleSet rules, boolean swapsColors) {
    boolean isProved =
        rules.pieceTypes().stream()
            .flatMap(type -> Stream.of(rules.movement(type, WHITE), rules.movement(type, BLACK)))
            .allMatch(MovePattern.class::isInstance);
    return Stream.of(Symmetry.values())
        .filter(
            each ->
                (each == Symmetry.IDENTITY && !swapsColors)
                    || (isProved && rules.keeps(each, swapsColors)))
        .toList();
  }
}
