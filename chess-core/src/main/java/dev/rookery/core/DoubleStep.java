package dev.rookery.core;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The double step of a pawn that led to a position.
 *
 * @param slantedVictim the pawn's square, or null if the step was straight, as in standard chess
 * @param allowsCapture false if the rules forbid every capture en passant
 */
record DoubleStep(Square passed, @Nullable Square slantedVictim, boolean allowsCapture) {
  DoubleStep on(UnaryOperator<Square> image) {
    Square victim = slantedVictim == null ? null : image.apply(slantedVictim);
    return new DoubleStep(image.apply(passed), victim, allowsCapture);
  }
}
