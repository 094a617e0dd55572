/** Reads PGN in one pass: plays the tokens that the scanner finds, and calls a visitor. */
@NullMarked
package dev.rookery.notation.internal.pgn;

import org.jspecify.annotations.NullMarked;
