/**
 * How pieces move, and the laws of chess built on that.
 *
 * <p>A {@link dev.rookery.rules.Movement} says where one kind of piece goes. A {@link
 * dev.rookery.rules.RuleSet} gives each piece type a movement and knows what is legal.
 *
 * <pre>{@code
 * Movement archbishop = MovePattern.BISHOP.or(MovePattern.KNIGHT);
 * archbishop.attacks(Board.empty(), Square.A1, Color.WHITE).size(); // => 9
 * }</pre>
 */
@NullMarked
package dev.rookery.rules;

import org.jspecify.annotations.NullMarked;
