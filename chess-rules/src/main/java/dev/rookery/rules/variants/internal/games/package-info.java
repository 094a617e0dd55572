/** The built-in variants. They use only the exported API. */
@NullMarked
package dev.rookery.rules.variants.internal.games;

import org.jspecify.annotations.NullMarked;
