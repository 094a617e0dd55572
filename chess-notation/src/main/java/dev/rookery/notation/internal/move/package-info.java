/** What the text of a move says, and how a move is written. */
@NullMarked
package dev.rookery.notation.internal.move;

import org.jspecify.annotations.NullMarked;
