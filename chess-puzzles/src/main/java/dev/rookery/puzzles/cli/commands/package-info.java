/** One class for each command, and the options that they share. */
@NullMarked
package dev.rookery.puzzles.cli.commands;

import org.jspecify.annotations.NullMarked;
