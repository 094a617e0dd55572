package dev.rookery.core;

import com.google.common.collect.ImmutableMap;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a position that differ from their initial values, as a persistent list. Null is the
 * empty list, so standard chess pays one null check. The list is sorted by name, so equal positions
 * have equal lists.
 */
record StoredParts(Part<?> part, Object value, @Nullable StoredParts rest) {
  /** Computes a new value for a part. */
  interface Change {
    <T> T of(Part<T> part, T value);
  }

  @SuppressWarnings("unchecked") // Only "with" stores a value, and it is of its part's type.
  static <T> T get(@Nullable StoredParts list, Part<T> part) {
    for (StoredParts entry = list; entry != null; entry = entry.rest) {
      if (part.equals(entry.part)) {
        return (T) entry.value;
      }
    }
    return part.initial();
  }

  static <T> @Nullable StoredParts with(@Nullable StoredParts list, Part<T> part, T value) {
    boolean replaces = list != null && part.equals(list.part);
    if (list != null && !replaces && part.name().compareTo(list.part.name()) >= 0) {
      return new StoredParts(list.part, list.value, with(list.rest, part, value));
    }
    StoredParts rest = list != null && replaces ? list.rest : list;
    return value.equals(part.initial()) ? rest : new StoredParts(part, value, rest);
  }

  static @Nullable StoredParts changed(@Nullable StoredParts list, Change change) {
    return list == null ? null : list.changed(list.part, change);
  }

  private <T> @Nullable StoredParts changed(Part<T> typed, Change change) {
    return with(changed(rest, change), typed, change.of(typed, get(this, typed)));
  }

  static ImmutableMap<Part<?>, Object> asMap(@Nullable StoredParts list) {
    ImmutableMap.Builder<Part<?>, Object> map = ImmutableMap.builder();
    for (StoredParts entry = list; entry != null; entry = entry.rest) {
      map.put(entry.part, entry.value);
    }
    return map.buildOrThrow();
  }
}
