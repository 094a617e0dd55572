/** The definition of a legal move, its fast paths, its reasons, and the validation of positions. */
@NullMarked
package dev.rookery.rules.internal.legality;

import org.jspecify.annotations.NullMarked;
