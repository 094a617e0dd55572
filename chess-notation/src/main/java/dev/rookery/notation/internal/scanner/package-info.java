/** Finds the games, tags and tokens in the bytes of PGN. It knows no chess. */
@NullMarked
package dev.rookery.notation.internal.scanner;

import org.jspecify.annotations.NullMarked;
