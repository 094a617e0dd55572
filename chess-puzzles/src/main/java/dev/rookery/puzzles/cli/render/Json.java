package dev.rookery.puzzles.cli.render;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One JSON object, built key by key and written on one line. */
public final class Json {
  private final JsonObject object = new JsonObject();

  /** Adds a value. Anything that JSON has no form for is written as its {@code toString}. */
  public Json put(String key, @Nullable Object value) {
    object.add(key, element(value));
    return this;
  }

  private static JsonElement element(@Nullable Object value) {
    if (value == null) {
      return JsonNull.INSTANCE;
    } else if (value instanceof Optional<?> optional) {
      return element(optional.orElse(null));
    } else if (value instanceof OptionalInt number) {
      return number.isPresent() ? new JsonPrimitive(number.getAsInt()) : JsonNull.INSTANCE;
    } else if (value instanceof Json json) {
      return json.object;
    } else if (value instanceof Map<?, ?> map) {
      Json json = new Json();
      map.forEach((key, item) -> json.put(key.toString(), item));
      return json.object;
    } else if (value instanceof Collection<?> items) {
      JsonArray array = new JsonArray();
      items.forEach(item -> array.add(element(item)));
      return array;
    } else if (value instanceof Number number) {
      return new JsonPrimitive(number);
    } else if (value instanceof Boolean flag) {
      return new JsonPrimitive(flag);
    }
    return new JsonPrimitive(value.toString());
  }

  @Override
  public String toString() {
    // JSON allows some control characters that a terminal would interpret.
    return PlainText.of(object.toString());
  }
}
