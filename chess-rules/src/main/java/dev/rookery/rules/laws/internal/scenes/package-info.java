/** Generates the positions that laws are tried on. */
@NullMarked
package dev.rookery.rules.laws.internal.scenes;

import org.jspecify.annotations.NullMarked;
