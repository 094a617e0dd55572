/** Classes that jqwik loads by name. Not exported, and not API. */
@NullMarked
package dev.rookery.rules.laws.internal;

import org.jspecify.annotations.NullMarked;
