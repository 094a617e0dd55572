/**
 * A bitboard move generator for any pieces and roles. Check and pin masks settle most moves. The
 * others are played and looked at, and a rare or hard move is handed to the definition.
 */
@NullMarked
package dev.rookery.rules.internal.masks;

import org.jspecify.annotations.NullMarked;
