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
// This style holds for the whole module. It keeps the generated classes out of the API.
@Value.Style(
    of = "create",
    visibility = Value.Style.ImplementationVisibility.PACKAGE,
    allowedClasspathAnnotations = {Override.class})
package dev.rookery.rules;

import org.immutables.value.Value;
import org.jspecify.annotations.NullMarked;
