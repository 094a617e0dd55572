/**
 * Standard chess and Chess960 on bitboards. It knows nothing of added pieces, roles or rule
 * changes. The public classes other than {@code StandardChess} are building blocks that {@code
 * masks} reuses.
 */
@NullMarked
package dev.rookery.rules.internal.standard;

import org.jspecify.annotations.NullMarked;
