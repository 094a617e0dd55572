/**
 * The definition of the rules, for every rule set. It is written to be read, and may be slow. Start
 * at {@code Definition}: it lists the possible moves, plays each one, and looks at the result.
 */
@NullMarked
package dev.rookery.rules.internal.definition;

import org.jspecify.annotations.NullMarked;
