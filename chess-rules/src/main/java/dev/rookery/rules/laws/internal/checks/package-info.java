/** Each law, as a function that finds where it is broken. */
@NullMarked
package dev.rookery.rules.laws.internal.checks;

import org.jspecify.annotations.NullMarked;
