/** Reads a variant file, and makes rule sets of its sections. */
@NullMarked
package dev.rookery.rules.variants.internal.file;

import org.jspecify.annotations.NullMarked;
