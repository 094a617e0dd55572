package dev.rookery.rules.laws.internal.checks;

import com.google.common.collect.Iterables;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Rules under test.
 *
 * @param reference the rules to agree with, which also decide what is a valid position
 * @param oracle the reference, without its fast paths if it is a rule set
 * @param claims the symmetries that the rules claim
 */
public record TestedRules(Rules rules, Rules reference, Rules oracle, Set<Mirror> claims) {
  private static final int MOST_PLACEMENTS = 100;

  /** Returns rules that claim the symmetries that the reference keeps. */
  public static TestedRules of(Rules rules, Rules reference) {
    return of(rules, reference, (symmetry, swapsColors) -> keeps(reference, symmetry, swapsColors));
  }

  public static TestedRules of(Rules rules, Rules reference, BiPredicate<Symmetry, Boolean> keeps) {
    Set<Mirror> claims = EnumSet.allOf(Mirror.class);
    claims.removeIf(mirror -> !keeps.test(mirror.symmetry, mirror.swapsColors));
    Rules oracle = reference instanceof RuleSet set ? set.withoutFastPaths() : reference;
    return new TestedRules(rules, reference, oracle, claims);
  }

  public static TestedRules withoutClaims(Rules rules, Rules reference) {
    return of(rules, reference, (symmetry, swapsColors) -> false);
  }

  public static boolean keeps(Rules rules, Symmetry symmetry, boolean swapsColors) {
    return !(rules instanceof RuleSet set) || set.keeps(symmetry, swapsColors);
  }

  /** Returns the {@linkplain #sampled sampled} legal moves. Each is played when it is reached. */
  Iterable<PlayedMove> playEachMove(Position position) {
    return Iterables.transform(
        sampled(rules.legalMoves(position), move -> move),
        move -> new PlayedMove(this, position, move, rules.play(position, move)));
  }

  /** Returns every move without a placement, and an evenly spaced sample of those with one. */
  static <T> List<T> sampled(List<T> moves, Function<T, Move> toMove) {
    int stride = 1 + moves.size() / MOST_PLACEMENTS;
    return IntStream.range(0, moves.size())
        .filter(i -> i % stride == 0 || toMove.apply(moves.get(i)).placement().isEmpty())
        .mapToObj(moves::get)
        .toList();
  }
}
