/** The steps of reading a pasted board, the fields of a FEN, and the shapes of pieces. */
@NullMarked
package dev.rookery.notation.internal.board;

import org.jspecify.annotations.NullMarked;
