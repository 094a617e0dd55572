/** The small rule changes that variants are built from. They use only the exported API. */
@NullMarked
package dev.rookery.rules.variants.internal.blocks;

import org.jspecify.annotations.NullMarked;
