package dev.rookery.notation.engine;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Longs;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.immutables.value.Value;

/** An option that an engine declares. */
@Value.Immutable
public abstract class EngineOption {
  private static final Pattern KEYWORD =
      Pattern.compile("\\s++(?=(?:default|min|max|var)(?:\\s|$))");
  private static final Pattern FORM =
      Pattern.compile("option\\s++name\\s++(.+?)\\s+type\\s++(\\S++)(.*)");

  EngineOption() {}

  static Optional<EngineOption> parse(String line) {
    Matcher form = FORM.matcher(line);
    if (!form.matches()) {
      return Optional.empty();
    }
    ImmutableEngineOption.Builder option =
        ImmutableEngineOption.builder().name(form.group(1)).type(form.group(2));
    for (String part : Splitter.on(KEYWORD).omitEmptyStrings().split(form.group(3))) {
      List<String> words =
          Splitter.on(CharMatcher.whitespace()).limit(2).trimResults().splitToList(part + " ");
      Long number = Longs.tryParse(words.get(1));
      switch (words.get(0)) {
        case "default" -> option.initial(words.get(1).equals("<empty>") ? "" : words.get(1));
        case "min" -> option.min(number == null ? OptionalLong.empty() : OptionalLong.of(number));
        case "max" -> option.max(number == null ? OptionalLong.empty() : OptionalLong.of(number));
        case "var" -> option.addChoices(words.get(1));
        default -> {}
      }
    }
    return Optional.of(option.build());
  }

  /** Returns the option's name. */
  public abstract String name();

  /** Returns {@code check}, {@code spin}, {@code combo}, {@code button} or {@code string}. */
  public abstract String type();

  /** Returns the default value. */
  public abstract Optional<String> initial();

  /** Returns the minimum value of a {@code spin} option. */
  public abstract OptionalLong min();

  /** Returns the maximum value of a {@code spin} option. */
  public abstract OptionalLong max();

  /** Returns the allowed values of a {@code combo} option. */
  public abstract ImmutableList<String> choices();

  final boolean accepts(String value) {
    Long number = Longs.tryParse(value);
    return switch (type()) {
      case "check" -> value.equals("true") || value.equals("false");
      case "spin" ->
          number != null
              && number >= min().orElse(Long.MIN_VALUE)
              && number <= max().orElse(Long.MAX_VALUE);
      case "combo" -> choices().stream().anyMatch(choice -> Ascii.equalsIgnoreCase(choice, value));
      default -> true;
    };
  }
}
