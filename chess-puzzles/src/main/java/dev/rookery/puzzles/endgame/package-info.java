/**
 * Exact endgame tables for up to four pieces of any kind. Start with {@link
 * dev.rookery.puzzles.endgame.Tablebase}.
 */
@NullMarked
package dev.rookery.puzzles.endgame;

import org.jspecify.annotations.NullMarked;
