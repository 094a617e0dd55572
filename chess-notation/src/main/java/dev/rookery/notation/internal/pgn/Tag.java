package dev.rookery.notation.internal.pgn;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A tag pair, with its value unescaped.
 *
 * @param isRepaired whether the value was not in straight quotes
 */
record Tag(String name, String value, boolean isRepaired, Place place, Place valuePlace) {
  static @Nullable Tag last(List<Tag> tags, Predicate<String> isNamed) {
    return Iterables.find(Lists.reverse(tags), tag -> isNamed.test(tag.name), null);
  }
}
