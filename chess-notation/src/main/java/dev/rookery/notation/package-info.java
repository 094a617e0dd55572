/**
 * Reads and writes squares, piece lists, boards, positions and moves.
 *
 * <p>Each notation is a class with {@code parse} and {@code format}. Reading is lenient but never
 * guesses: bad text causes a {@link dev.rookery.notation.NotationException} with a line and a
 * column. Writing is strict. Methods that depend on how pieces move take the rules or a game.
 *
 * <pre>{@code
 * Board board = AsciiBoard.parse("8/3p4/3R3p/8/8/3p4/8/8");
 * board.pieceAt(Coordinates.parse("D6")); // => Optional[white rook]
 * }</pre>
 */
@NullMarked
// This style holds for the whole module. It keeps the generated classes out of the API.
@Value.Style(
    of = "create",
    visibility = Value.Style.ImplementationVisibility.PACKAGE,
    allowedClasspathAnnotations = {Override.class})
package dev.rookery.notation;

import org.immutables.value.Value;
import org.jspecify.annotations.NullMarked;
