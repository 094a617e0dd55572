/** The searches behind the solver: forced play, and play in lines. */
@NullMarked
package dev.rookery.puzzles.internal.search;

import org.jspecify.annotations.NullMarked;
