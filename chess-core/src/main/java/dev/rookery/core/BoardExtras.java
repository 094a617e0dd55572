package dev.rookery.core;

import org.jspecify.annotations.Nullable;

/**
 * What a board has beyond standard pieces on 8×8. A standard board has none of it, and so stays
 * small.
 *
 * @param added the added pieces from a1 to h8
 * @param outer the squares past h8, laid out on a standard board by their index less 64
 * @param isLarge a copy from the size, because every bitboard that is handed out checks it
 */
record BoardExtras(BoardSize size, @Nullable AddedPieces added, Board outer, boolean isLarge) {}
