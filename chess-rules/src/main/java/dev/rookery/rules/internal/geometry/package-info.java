/** The ray cast, which defines movement, and the tables that are filled from it. */
@NullMarked
package dev.rookery.rules.internal.geometry;

import org.jspecify.annotations.NullMarked;
