/** Position keys and opening books in the Polyglot format, and EPD records. */
@NullMarked
package dev.rookery.notation.book;

import org.jspecify.annotations.NullMarked;
