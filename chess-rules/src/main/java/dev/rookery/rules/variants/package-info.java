/**
 * Ready-made {@linkplain dev.rookery.rules.RuleChange rule changes}: variants, the small changes
 * that they are built from, problem conditions, powers for any piece, and variants read from a
 * file. All of them use only the exported API.
 *
 * <pre>{@code
 * RuleSet atomic = RuleSet.standard().with(Variants.ATOMIC);
 * Perft.of(atomic).count(atomic.initialPosition(), 4); // => 197326
 * }</pre>
 */
@NullMarked
package dev.rookery.rules.variants;

import org.jspecify.annotations.NullMarked;
