/** Reads problems in the English form of Popeye's input language. */
@NullMarked
package dev.rookery.puzzles.internal.popeye;

import org.jspecify.annotations.NullMarked;
