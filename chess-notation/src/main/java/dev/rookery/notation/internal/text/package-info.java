/** Decodes input, and tracks places in it for error messages. */
@NullMarked
package dev.rookery.notation.internal.text;

import org.jspecify.annotations.NullMarked;
