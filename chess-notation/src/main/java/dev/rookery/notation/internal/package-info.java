/** What the notation and PGN packages share. Not exported, and not API. */
@NullMarked
package dev.rookery.notation.internal;

import org.jspecify.annotations.NullMarked;
