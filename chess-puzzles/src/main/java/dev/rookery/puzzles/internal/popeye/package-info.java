/** Reads problems in Popeye's input language. */
@NullMarked
package dev.rookery.puzzles.internal.popeye;

import org.jspecify.annotations.NullMarked;
