/** All that a rule set has been told, as values. */
@NullMarked
package dev.rookery.rules.internal.setup;

import org.jspecify.annotations.NullMarked;
