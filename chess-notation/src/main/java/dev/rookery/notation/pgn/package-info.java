/**
 * Portable Game Notation: a streaming reader, an immutable game tree, and a writer.
 *
 * <p>The reader yields a game or an error for each game in the input. An error does not stop it.
 *
 * <pre>{@code
 * try (PgnReader reader = PgnReader.of("1. e4 {best} e5 *", PgnOptions.of(RuleSet.standard()))) {
 *   PgnGame game = ((PgnEntry.Parsed) reader.next()).game();
 *   game.mainLine().moves().get(0).comments(); // => [best]
 * }
 * }</pre>
 */
@NullMarked
package dev.rookery.notation.pgn;

import org.jspecify.annotations.NullMarked;
