/** Sets out solutions for people. */
@NullMarked
package dev.rookery.puzzles.internal.text;

import org.jspecify.annotations.NullMarked;
