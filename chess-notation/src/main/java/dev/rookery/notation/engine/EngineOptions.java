package dev.rookery.notation.engine;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.text.Quoting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The options that an engine has, and the values that it has been sent. */
final class EngineOptions {
  private final EngineDialogue dialogue;
  private final Map<String, EngineOption> known = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  String engineName = "";

  EngineOptions(EngineDialogue dialogue) throws EngineException {
    this.dialogue = dialogue;
    ask();
  }

  private void ask() throws EngineException {
    dialogue.process.send("uci");
    dialogue.await(
        "uciok",
        dialogue.patience,
        line -> {
          if (line.matches("id\\s+name\\s.*")) {
            engineName = line.substring(line.indexOf("name") + "name".length()).strip();
          }
          EngineOption.parse(line).ifPresent(option -> known.put(option.name(), option));
          return line.equals("uciok");
        });
  }

  ImmutableMap<String, EngineOption> all() {
    return ImmutableSortedMap.copyOf(known, String.CASE_INSENSITIVE_ORDER);
  }

  void set(String option, String value) throws EngineException {
    EngineOption found = known.get(option);
    if (found == null) {
      throw new IllegalArgumentException("the engine has no option " + Quoting.quote(option));
    }
    checkArgument(
        CharMatcher.javaIsoControl().or(CharMatcher.anyOf("\u2028\u2029")).matchesNoneOf(value)
            && found.takes(value),
        "the engine's option %s cannot be %s",
        found.name(),
        Quoting.quote(value));
    dialogue.process.send(
        "setoption name "
            + found.name()
            + (found.type().equals("button") ? "" : " value " + value));
    values.put(option, value);
    dialogue.awaitReady();
    if (Ascii.equalsIgnoreCase(option, "VariantPath")) {
      ask(); // The file adds to the choices of UCI_Variant.
    }
  }

  /** Sets an option, unless it has that value, or is missing and need not change. */
  void require(String option, String value, String usual) throws EngineException {
    EngineOption found = known.get(option);
    if (!value.equals(
        found == null ? usual : values.getOrDefault(option, found.initial().orElse(usual)))) {
      set(option, value);
    }
  }

  /** Turns an option on, if the engine has it and it has not been set. */
  void prefer(String option) throws EngineException {
    if (known.containsKey(option)
        && known.get(option).takes("true")
        && !values.containsKey(option)) {
      require(option, "true", "false");
    }
  }

  /** Sets the variant, in the engine's own spelling of its name. */
  void requireRules(Rules rules) throws EngineException {
    String name = rules.variantName().orElse("").replaceFirst("(?:^| \\+ )Chess960$", "");
    String wanted = name.isEmpty() ? "chess" : name;
    EngineOption variants = known.get("UCI_Variant");
    List<String> choices = variants == null ? List.of() : variants.choices();
    Optional<String> choice =
        Stream.concat(
                choices.stream().filter(wanted::equals),
                choices.stream().filter(each -> key(each).equals(key(wanted))))
            .findFirst();
    checkArgument(
        choice.isPresent() || name.isEmpty() || (variants != null && choices.isEmpty()),
        "the engine does not play the variant %s",
        Quoting.quote(name));
    require("UCI_Variant", choice.orElse(wanted), "chess");
    require("UCI_Chess960", String.valueOf(rules.isChess960()), "false");
  }

  private static String key(String name) {
    return Ascii.toLowerCase(CharMatcher.anyOf(" -_").removeFrom(name))
        .replace("threecheck", "3check");
  }
}
