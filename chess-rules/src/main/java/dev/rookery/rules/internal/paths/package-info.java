/**
 * The fast implementation for large boards. Every attack of a pattern is a path of squares and the
 * number of pieces that must stand on it, so a move's safety is a population count, and no move is
 * played to test it.
 */
@NullMarked
package dev.rookery.rules.internal.paths;

import org.jspecify.annotations.NullMarked;
