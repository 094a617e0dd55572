/**
 * The value types that all other modules use: squares, pieces, boards, positions and games.
 *
 * <p>All of them are immutable, equal by value and safe to share between threads, and none accepts
 * null. Nothing here knows how a piece moves or how text is read.
 *
 * <pre>{@code
 * Board board = Board.empty().with(Square.D4, Piece.of(Color.WHITE, PieceType.ROOK));
 * Board moved = board.move(Square.D4, Square.D8);
 * board.occupied(); // => [d4]
 * moved.occupied(); // => [d8]
 * }</pre>
 */
@NullMarked
// This style holds for the whole module. It keeps the generated classes out of the API.
@Value.Style(
    of = "create",
    jacksonIntegration = false,
    visibility = Value.Style.ImplementationVisibility.PACKAGE,
    allowedClasspathAnnotations = {Override.class})
package dev.rookery.core;

import org.immutables.value.Value;
import org.jspecify.annotations.NullMarked;
