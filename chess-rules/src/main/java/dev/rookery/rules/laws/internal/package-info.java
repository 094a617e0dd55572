/** What jqwik must be able to load by name. Not exported, and not API. */
@NullMarked
package dev.rookery.rules.laws.internal;

import org.jspecify.annotations.NullMarked;
