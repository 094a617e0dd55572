/**
 * All that a rule set has been told, and the calls to the movements and stages that it was given.
 */
@NullMarked
package dev.rookery.rules.internal.setup;

import org.jspecify.annotations.NullMarked;
