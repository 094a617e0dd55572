/**
 * Three small problems, each composed from notation and rules: the value of captured pieces, a
 * rook's captures, and a queen's check.
 *
 * <pre>{@code
 * CapturedMaterial.of(PieceLists.parse("P P P P P R B K")); // => 26
 * RookCaptures.numRookCaptures(AsciiBoard.parse("8/3p4/3R3p/8/8/3p4/8/8")); // => 3
 * CheckDetection.check("D6", "H6"); // => true
 * }</pre>
 */
@NullMarked
package dev.rookery.puzzles;

import org.jspecify.annotations.NullMarked;
