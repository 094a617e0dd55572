/** The interface that the three implementations of the rules share. */
@NullMarked
package dev.rookery.rules.internal;

import org.jspecify.annotations.NullMarked;
