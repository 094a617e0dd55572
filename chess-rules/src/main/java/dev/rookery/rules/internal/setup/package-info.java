/** The configuration of a rule set, and the calls to its movements and stages. */
@NullMarked
package dev.rookery.rules.internal.setup;

import org.jspecify.annotations.NullMarked;
