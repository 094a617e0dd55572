/**
 * Property tests for your own pieces and rules.
 *
 * <p>Implement {@link dev.rookery.rules.laws.MovementLaws} or {@link
 * dev.rookery.rules.laws.RulesLaws} in a test class to inherit jqwik properties, and use {@link
 * dev.rookery.rules.laws.ChessArbitraries} to write your own. Both need jqwik on the test class
 * path. {@link dev.rookery.rules.laws.MovementReport} runs the movement laws without it.
 *
 * <pre>{@code
 * MovementReport.of(Betza.parse("fR")).symmetries(); // => [IDENTITY, FILE_MIRROR]
 * }</pre>
 */
@NullMarked
package dev.rookery.rules.laws;

import org.jspecify.annotations.NullMarked;
