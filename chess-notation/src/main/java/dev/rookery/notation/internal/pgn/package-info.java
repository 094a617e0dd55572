/**
 * Reading PGN in one pass. {@code GameScanner} cuts bytes into tokens and knows no chess, {@code
 * GameWalker} plays them and tells a visitor, and {@code Blocks} cuts the input for threads.
 */
@NullMarked
package dev.rookery.notation.internal.pgn;

import org.jspecify.annotations.NullMarked;
