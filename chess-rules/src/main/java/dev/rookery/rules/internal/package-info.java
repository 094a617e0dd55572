/** The interface of the four implementations of the rules, and the ply that they all use. */
@NullMarked
package dev.rookery.rules.internal;

import org.jspecify.annotations.NullMarked;
