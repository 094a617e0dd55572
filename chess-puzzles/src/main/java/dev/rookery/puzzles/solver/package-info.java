/**
 * Finds every solution of a direct mate, a helpmate or a selfmate, under any rule set.
 *
 * <pre>{@code
 * Position position = Fen.parse("8/k1P5/8/K1R5/8/8/8/8 w - - 0 1");
 * Solution solution = Solver.of(RuleSet.standard()).solve(Stipulation.parse("#2"), position);
 * solution.verdict(); // => sound
 * solution.lines(); // => [[c7c8r]]
 * }</pre>
 */
@NullMarked
package dev.rookery.puzzles.solver;

import org.jspecify.annotations.NullMarked;
