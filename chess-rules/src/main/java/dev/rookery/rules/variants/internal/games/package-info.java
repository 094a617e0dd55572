/** The built-in variants, each written on the exported API. */
@NullMarked
package dev.rookery.rules.variants.internal.games;

import org.jspecify.annotations.NullMarked;
