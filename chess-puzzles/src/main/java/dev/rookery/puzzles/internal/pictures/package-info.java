/** The mates that the pieces could reach in time, which a long helpmate is searched towards. */
@NullMarked
package dev.rookery.puzzles.internal.pictures;

import org.jspecify.annotations.NullMarked;
