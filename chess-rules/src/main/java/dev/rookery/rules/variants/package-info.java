/**
 * Ready-made {@linkplain dev.rookery.rules.RuleChange rule changes}: the seven variants of Lichess
 * and four more, the changes that they are made of, powers for any piece, and variants read from a
 * file. All are written on the exported API alone.
 *
 * <pre>{@code
 * RuleSet atomic = RuleSet.standard().with(Variants.ATOMIC);
 * Perft.of(atomic).count(atomic.initialPosition(), 4); // => 197326
 * }</pre>
 */
@NullMarked
package dev.rookery.rules.variants;

import org.jspecify.annotations.NullMarked;
