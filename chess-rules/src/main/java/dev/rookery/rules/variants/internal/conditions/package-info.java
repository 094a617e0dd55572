/** The fairy conditions of chess problems. They use only the exported API. */
@NullMarked
package dev.rookery.rules.variants.internal.conditions;

import org.jspecify.annotations.NullMarked;
