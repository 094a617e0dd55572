/** Results as JSON, as text and in colour. */
@NullMarked
package dev.rookery.puzzles.cli.render;

import org.jspecify.annotations.NullMarked;
