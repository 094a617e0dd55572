/** How pieces attack and what a move does, whether or not it is legal. */
@NullMarked
package dev.rookery.rules.internal.mechanics;

import org.jspecify.annotations.NullMarked;
