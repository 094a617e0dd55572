/** The check for each law, and the shrinking and reporting of failures. */
@NullMarked
package dev.rookery.rules.laws.internal.checks;

import org.jspecify.annotations.NullMarked;
