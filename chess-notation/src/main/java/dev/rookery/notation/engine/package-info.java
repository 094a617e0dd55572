/** A client for chess engines that speak the Universal Chess Interface. */
@NullMarked
package dev.rookery.notation.engine;

import org.jspecify.annotations.NullMarked;
