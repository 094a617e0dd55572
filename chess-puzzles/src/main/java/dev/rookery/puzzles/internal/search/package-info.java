/** The searches behind the solver: one for forced play, and one for help and series play. */
@NullMarked
package dev.rookery.puzzles.internal.search;

import org.jspecify.annotations.NullMarked;
