/** Bytes into text, and text that knows its place. */
@NullMarked
package dev.rookery.notation.internal.text;

import org.jspecify.annotations.NullMarked;
