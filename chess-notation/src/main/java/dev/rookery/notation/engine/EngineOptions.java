package dev.rookery.notation.engine;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.text.Quoting;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The options that an engine has, and the values that it has been sent. */
final class EngineOptions {
  private static final CharMatcher CONTROL_OR_LINE_BREAK =
      CharMatcher.javaIsoControl().or(CharMatcher.anyOf("\u2028\u2029"));

  private final EngineDialogue dialogue;
  private final Map<String, EngineOption> known = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  String engineName = "";

  /** The variants that the engine has learnt from a file, or that the user has vouched for. */
  private final Set<String> usersVariants = new HashSet<>();

  EngineOptions(EngineDialogue dialogue) throws EngineException {
    this.dialogue = dialogue;
    handshake();
  }

  private void handshake() throws EngineException {
    dialogue.process.send("uci");
    dialogue.await("uciok", this::readHandshakeLine);
  }

  /** Records the engine's name or an option, and returns whether the line ends the handshake. */
  private boolean readHandshakeLine(String line) {
    if (line.matches("id\\s+name\\s.*")) {
      engineName = line.substring(line.indexOf("name") + "name".length()).strip();
    }
    EngineOption.parse(line).ifPresent(option -> known.put(option.name(), option));
    return line.equals("uciok");
  }

  ImmutableMap<String, EngineOption> all() {
    return ImmutableSortedMap.copyOf(known, String.CASE_INSENSITIVE_ORDER);
  }

  void setByUser(String option, String value) throws EngineException {
    set(option, value);
    if (Ascii.equalsIgnoreCase(option, "UCI_Variant")) {
      usersVariants.add(normalize(value));
    } else if (Ascii.equalsIgnoreCase(option, "VariantPath")) {
      learnVariants();
    }
  }

  /** Only another handshake lists the file's variants, and it may reset the engine's options. */
  private void learnVariants() throws EngineException {
    List<String> before = variants();
    handshake();
    variants().stream()
        .filter(name -> !before.contains(name))
        .map(EngineOptions::normalize)
        .forEach(usersVariants::add);
    Map<String, String> earlier = new LinkedHashMap<>(values);
    values.clear();
    for (Map.Entry<String, String> setting : earlier.entrySet()) {
      EngineOption option = requireNonNull(known.get(setting.getKey()));
      if (!option.type().equals("button")
          && !Ascii.equalsIgnoreCase(option.name(), "VariantPath")
          && option.accepts(setting.getValue())) {
        set(option.name(), setting.getValue());
      }
    }
  }

  private List<String> variants() {
    EngineOption option = known.get("UCI_Variant");
    return option == null ? List.of() : option.choices();
  }

  private void set(String option, String value) throws EngineException {
    EngineOption found = known.get(option);
    if (found == null) {
      throw new IllegalArgumentException("the engine has no option " + Quoting.quote(option));
    }
    String name = found.name();
    boolean isValid = CONTROL_OR_LINE_BREAK.matchesNoneOf(value) && found.accepts(value);
    checkArgument(isValid, "the engine's option %s cannot be %s", name, Quoting.quote(value));
    String argument = found.type().equals("button") ? "" : " value " + value;
    dialogue.process.send("setoption name " + name + argument);
    values.put(option, value);
    dialogue.awaitReady();
  }

  /** Sets an option unless it has the value already. A missing option counts as the fallback. */
  void require(String option, String value, String fallback) throws EngineException {
    EngineOption found = known.get(option);
    if (!value.equals(
        found == null ? fallback : values.getOrDefault(option, found.initial().orElse(fallback)))) {
      set(option, value);
    }
  }

  /** Turns an option on, if the engine has it and it has not been set. */
  void enableUnlessSet(String option) throws EngineException {
    EngineOption found = known.get(option);
    if (found != null && found.accepts("true") && !values.containsKey(option)) {
      require(option, "true", "false");
    }
  }

  /** Sets the variant, in the engine's own spelling of its name. */
  void requireRules(Rules rules) throws EngineException {
    String name = rules.variantName().orElse("").replaceFirst("(?:^| \\+ )Chess960$", "");
    String wanted = name.isEmpty() ? "chess" : name;
    List<String> choices = variants();
    List<String> matches =
        choices.stream().filter(each -> normalize(each).equals(normalize(wanted))).toList();
    boolean isPlayable =
        !matches.isEmpty()
            || name.isEmpty()
            || (known.containsKey("UCI_Variant") && choices.isEmpty());
    checkArgument(isPlayable, "the engine does not play the variant %s", Quoting.quote(name));
    checkArgument(
        matches.isEmpty() || rules.hasWellKnownName() || usersVariants.contains(normalize(wanted)),
        "the engine has its own variant %s, which may be another game; give your variant another name, or set the option UCI_Variant to it if they are the same",
        Quoting.quote(name));
    String spelling = matches.isEmpty() || matches.contains(wanted) ? wanted : matches.get(0);
    require("UCI_Variant", spelling, "chess");
    require("UCI_Chess960", String.valueOf(rules.isChess960()), "false");
  }

  private static String normalize(String name) {
    return Ascii.toLowerCase(CharMatcher.anyOf(" -_").removeFrom(name))
        .replace("threecheck", "3check");
  }
}
