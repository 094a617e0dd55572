/** Writes the moves of a solution as composers expect them. */
@NullMarked
package dev.rookery.puzzles.internal.text;

import org.jspecify.annotations.NullMarked;
