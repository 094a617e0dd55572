/** Reads and writes Betza's notation. */
@NullMarked
package dev.rookery.rules.internal.betza;

import org.jspecify.annotations.NullMarked;
