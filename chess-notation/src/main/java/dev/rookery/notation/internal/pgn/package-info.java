/**
 * The tolerant PGN reader, which defines what is read. A tokenizer feeds a parser, and the parser
 * calls a visitor.
 */
@NullMarked
package dev.rookery.notation.internal.pgn;

import org.jspecify.annotations.NullMarked;
