/** Finds the games, tags and tokens in the bytes of PGN, without using the rules of chess. */
@NullMarked
package dev.rookery.notation.internal.scanner;

import org.jspecify.annotations.NullMarked;
