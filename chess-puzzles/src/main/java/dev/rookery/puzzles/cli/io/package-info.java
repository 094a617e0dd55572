/** Files, archives and the terminal. */
@NullMarked
package dev.rookery.puzzles.cli.io;

import org.jspecify.annotations.NullMarked;
