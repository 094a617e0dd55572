/** The seven variants of Lichess, written on the exported API. */
@NullMarked
package dev.rookery.rules.variants.internal.lichess;

import org.jspecify.annotations.NullMarked;
