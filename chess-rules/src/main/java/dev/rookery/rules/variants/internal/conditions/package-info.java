/** The conditions of chess problems, written on the exported API. */
@NullMarked
package dev.rookery.rules.variants.internal.conditions;

import org.jspecify.annotations.NullMarked;
