/** The {@code chess} command. Its commands, flags and JSON keys are API; its classes are not. */
@NullMarked
package dev.rookery.puzzles.cli;

import org.jspecify.annotations.NullMarked;
