/** A compact hash table, for millions of games or book entries. */
@NullMarked
package dev.rookery.notation.internal.hash;

import org.jspecify.annotations.NullMarked;
