/**
 * Passes the games of a PGN input to the fast lane or the tolerant reader, on one thread or
 * several.
 */
@NullMarked
package dev.rookery.notation.internal.reading;

import org.jspecify.annotations.NullMarked;
