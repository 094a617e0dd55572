/**
 * Computes endgame tables by retrograde analysis.
 *
 * <p>A {@code Material} lists the pieces in a fixed order, and an {@code Arrangement} gives each of
 * them a square. {@code Indexing} numbers the arrangements, leaving out most of the symmetric ones,
 * and a {@code Table} holds one {@code TableValue} for each number. {@code RetrogradeAnalysis}
 * fills a table by working backwards from the checkmates. Captures and promotions lead to other
 * tables, which {@code Tables} computes first.
 */
@NullMarked
package dev.rookery.puzzles.internal.retrograde;

import org.jspecify.annotations.NullMarked;
