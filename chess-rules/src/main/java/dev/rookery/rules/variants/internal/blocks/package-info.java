/** The small changes that variants are made of, written on the exported API. */
@NullMarked
package dev.rookery.rules.variants.internal.blocks;

import org.jspecify.annotations.NullMarked;
