package dev.rookery.puzzles.internal.popeye;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What the words after {@code Option} ask for. */
enum FileOption {
  DUPLEX,
  TRIES,
  SET_PLAY,
  /** It changes only what Popeye prints, or how long it works. */
  PASSED_OVER;

  private static final ImmutableMap<String, FileOption> KEYWORDS =
      ImmutableMap.<String, FileOption>builder()
          .put("duplex", DUPLEX)
          .put("try", TRIES)
          .put("defence", TRIES)
          .put("setplay", SET_PLAY)
          .putAll(
              Maps.toMap(
                  List.of(
                      "beep",
                      "intelligent",
                      "keepmatingpiece",
                      "maxsolutions",
                      "maxtime",
                      "movenumbers",
                      "noboard",
                      "noshortvariations",
                      "nothreat",
                      "stoponshortsolutions",
                      "suppressgrid",
                      "variation",
                      "writegrid"),
                  keyword -> PASSED_OVER))
          .buildOrThrow();

  /** Reads one or more options. A number after one is a limit on Popeye's output or its time. */
  static Set<FileOption> read(Words words) {
    Set<FileOption> options = EnumSet.noneOf(FileOption.class);
    while (words.find(KEYWORDS).isPresent()) {
      options.add(words.accept(KEYWORDS).orElseThrow());
      if (words.peek(0).matches("[0-9]+")) {
        words.skip();
      }
    }
    if (options.isEmpty()) {
      throw words.expected("Duplex, Try, SetPlay or an option that changes no answer");
    }
    return options;
  }
}
