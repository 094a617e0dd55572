/**
 * A bitboard move generator for any pieces and roles. Check and pin masks decide most moves. Other
 * moves are played and tested for check, and rare or difficult ones are left to the definition.
 */
@NullMarked
package dev.rookery.rules.internal.masks;

import org.jspecify.annotations.NullMarked;
