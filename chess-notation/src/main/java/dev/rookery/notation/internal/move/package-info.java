/** Parses and writes the text of a single move. */
@NullMarked
package dev.rookery.notation.internal.move;

import org.jspecify.annotations.NullMarked;
