/** Reads Fairy-Stockfish's variants.ini files and turns their sections into rule sets. */
@NullMarked
package dev.rookery.rules.variants.internal.file;

import org.jspecify.annotations.NullMarked;
