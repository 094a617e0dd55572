package dev.rookery.rules.laws.internal.checks;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableSet;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleSet;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * Rules under test.
 *
 * @param reference what they must agree with, which also says what is a valid position
 * @param claims the symmetries that they claim
 */
public record TestedRules(Rules rules, Rules reference, ImmutableSet<Mirror> claims) {
  private static final int MOST_PLACEMENTS = 100;

  /** Returns what the rules must agree with. A rule set answers by its definition. */
  Rules oracle() {
    return reference instanceof RuleSet set ? set.withoutFastPaths() : reference;
  }

  /** Returns rules that claim the symmetries that the reference keeps. */
  public static TestedRules of(Rules rules, Rules reference) {
    return of(rules, reference, (symmetry, swapsColors) -> keeps(reference, symmetry, swapsColors));
  }

  public static TestedRules of(
      Rules rules, Rules reference, BiPredicate<Symmetry, Boolean> claims) {
    return new TestedRules(
        rules,
        reference,
        Arrays.stream(Mirror.values())
            .filter(mirror -> claims.test(mirror.symmetry, mirror.swapsColors))
            .collect(toImmutableSet()));
  }

  public static boolean keeps(Rules rules, Symmetry symmetry, boolean swapsColors) {
    return !(rules instanceof RuleSet set) || set.keeps(symmetry, swapsColors);
  }

  /** Returns the first fault of a legal move, which is given with the position that it leads to. */
  Optional<String> anyMove(Position position, BiFunction<Move, Position, Optional<String>> fault) {
    for (Move move : sampled(rules.legalMoves(position))) {
      Optional<String> found = fault.apply(move, rules.play(position, move));
      if (found.isPresent()) {
        return found.map(text -> move + " " + text);
      }
    }
    return Optional.empty();
  }

  /** Returns the moves without a placement, and an even sample of the many that may have one. */
  static List<Move> sampled(List<Move> moves) {
    int stride = 1 + moves.size() / MOST_PLACEMENTS;
    return IntStream.range(0, moves.size())
        .filter(i -> i % stride == 0 || moves.get(i).placement().isEmpty())
        .mapToObj(moves::get)
        .toList();
  }

  /** Returns a fault unless something holds. The words are made only if they are needed. */
  static Optional<String> unless(boolean holds, String fault, Object... values) {
    return holds ? Optional.empty() : Optional.of(Strings.lenientFormat(fault, values));
  }
}
