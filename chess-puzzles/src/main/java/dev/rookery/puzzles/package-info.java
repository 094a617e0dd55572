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
// This style holds for the whole module. It keeps the generated classes out of the API.
@Value.Style(
    of = "create",
    visibility = Value.Style.ImplementationVisibility.PACKAGE,
    allowedClasspathAnnotations = {Override.class})
package dev.rookery.puzzles;

import org.immutables.value.Value;
import org.jspecify.annotations.NullMarked;
