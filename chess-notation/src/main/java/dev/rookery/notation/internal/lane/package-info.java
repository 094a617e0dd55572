/**
 * The fast path for well-formed games of standard chess. It leaves all others to the tolerant
 * reader.
 */
@NullMarked
package dev.rookery.notation.internal.lane;

import org.jspecify.annotations.NullMarked;
