/**
 * Prunes help play by first working out how it could end.
 *
 * <p>A <em>target</em> says where some of the pieces must stand at the end. {@code TargetFinder}
 * produces targets so that every mate or stalemate within reach matches one. It refines a {@code
 * PartialTarget} until the defender has no legal move left in it. {@code MoveDistances} gives a
 * lower bound on the moves that each piece needs to get to its square. The search then follows a
 * move only while some target is still near enough, which {@code TargetList} keeps track of. A
 * target need not be a real solution, since the search checks every line, but no real solution is
 * ever missed.
 *
 * <p>The <em>attacker</em> is the side that gives mate or stalemate. A <em>unit</em> is a piece
 * known by a number.
 */
@NullMarked
package dev.rookery.puzzles.internal.targets;

import org.jspecify.annotations.NullMarked;
