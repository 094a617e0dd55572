/**
 * The definition: the reference implementation for every rule set, written for clarity rather than
 * speed. Start at {@code Definition}, which lists the possible moves, plays each one, and inspects
 * the result.
 */
@NullMarked
package dev.rookery.rules.internal.definition;

import org.jspecify.annotations.NullMarked;
