package dev.rookery.puzzles.internal.popeye;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.rookery.core.Game;
import dev.rookery.core.Position;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** Reads the problems of a file. A fault spoils only its own problem, or its own twin. */
public final class ProblemFile {
  private enum Boundary {
    PROBLEM,
    TWIN,
    END
  }

  private enum Command {
    PIECES,
    FORSYTH,
    STIPULATION,
    CONDITION,
    OPTION
  }

  private static final ImmutableMap<String, Boundary> BOUNDARIES =
      ImmutableMap.of(
          "beginproblem",
          Boundary.PROBLEM,
          "nextproblem",
          Boundary.PROBLEM,
          "twin",
          Boundary.TWIN,
          "endproblem",
          Boundary.END);
  private static final ImmutableMap<String, Command> COMMANDS =
      Maps.uniqueIndex(EnumSet.allOf(Command.class), command -> Ascii.toLowerCase(command.name()));

  /** The commands that take the rest of their line, and whether that belongs in the heading. */
  private static final ImmutableMap<String, Boolean> TEXTS =
      ImmutableMap.of(
          "author",
          true,
          "origin",
          true,
          "title",
          true,
          "award",
          true,
          "remark",
          false,
          "protocol",
          false);

  private static final ImmutableMap<String, Boolean> CONTINUED = ImmutableMap.of("continued", true);
  private static final int LONGEST_HEADING = 400;

  /** The entries in order, and whether {@code EndProblem} shows that the last one is whole. */
  public record Contents(ImmutableList<Entry> entries, boolean isEnded) {}

  private final Words words;
  private final int number;
  private final StringJoiner heading = new StringJoiner("; ");
  private final Set<FileOption> options = EnumSet.noneOf(FileOption.class);
  private final List<Entry> entries = new ArrayList<>();

  private ProblemFile(Words words, int number) {
    this.words = words;
    this.number = number;
  }

  public static Contents parse(String text) {
    Words words = new Words(text);
    ImmutableList.Builder<Entry> entries = ImmutableList.builder();
    boolean isEnded = false;
    for (int number = 1; words.hasNext(); ) {
      Boundary boundary = words.find(BOUNDARIES).orElse(Boundary.TWIN);
      if (boundary != Boundary.TWIN) {
        words.skip();
        isEnded = boundary == Boundary.END;
      } else {
        List<Entry> read = new ProblemFile(words, number).readProblem();
        entries.addAll(read);
        number += read.isEmpty() ? 0 : 1;
        isEnded &= read.isEmpty();
      }
    }
    return new Contents(entries.build(), isEnded);
  }

  /**
   * Returns whether a line of free text begins here. Before a square, "rem" is a twin's "remove".
   */
  static boolean isAtText(Words words) {
    return words.find(TEXTS).isPresent()
        && !(Ascii.toLowerCase(words.peek(0)).matches("rem?") && Words.areSquares(words.peek(1)));
  }

  private List<Entry> readProblem() {
    int line = words.line();
    Draft first;
    try {
      first = readCommands();
    } catch (Words.Fault fault) {
      skipTo(EnumSet.of(Boundary.PROBLEM, Boundary.END));
      return List.of(unreadable("", fault));
    }
    if (isAtATwin()) {
      add("a", line, first);
      readTwins(first);
    } else if (!first.equals(Draft.EMPTY) || !options.isEmpty()) {
      add("", line, first);
    }
    return entries;
  }

  private Draft readCommands() {
    Draft draft = Draft.EMPTY;
    while (!isAtABoundaryAfterText()) {
      switch (words.accept(COMMANDS).orElseThrow(this::unknownWord)) {
        case PIECES -> draft = draft.withBoard(Diagrams.pieceLists(words, draft.board()));
        case FORSYTH -> draft = withForsyth(draft);
        case STIPULATION -> draft = draft.readStipulation(words);
        case CONDITION -> draft = draft.readConditions(words);
        case OPTION -> options.addAll(FileOption.read(words));
      }
    }
    return draft;
  }

  private Draft withForsyth(Draft draft) {
    if (!draft.board().occupied().isEmpty()) {
      throw words.fault("the problem has its pieces already");
    }
    return draft.withBoard(Diagrams.forsyth(words));
  }

  private void readTwins(Draft first) {
    Optional<Draft> last = Optional.of(first);
    for (int index = 1; isAtATwin(); index++) {
      String twin = index < 26 ? Character.toString('a' + index) : "z" + (index - 25);
      int line = words.line();
      words.skip();
      try {
        // "Con" could as well be "condition".
        boolean isContinued = words.peek(0).length() > 3 && words.accept(CONTINUED).isPresent();
        Draft draft =
            Twins.read(
                words,
                isContinued
                    ? last.orElseThrow(
                        () -> new Words.Fault(line, "it continues a twin that could not be read"))
                    : first);
        if (!isAtABoundaryAfterText()) {
          throw unknownWord();
        }
        add(twin, line, draft);
        last = Optional.of(draft);
      } catch (Words.Fault fault) {
        entries.add(unreadable(twin, fault));
        last = Optional.empty();
        skipTo(EnumSet.allOf(Boundary.class));
      }
    }
  }

  private boolean isAtATwin() {
    return words.find(BOUNDARIES).equals(Optional.of(Boundary.TWIN));
  }

  private boolean isAtABoundaryAfterText() {
    while (isAtText(words)) {
      boolean isHeading = words.accept(TEXTS).orElseThrow();
      String text = words.restOfLine();
      if (isHeading && !text.isEmpty() && heading.length() < LONGEST_HEADING) {
        heading.add(Ascii.truncate(text, LONGEST_HEADING, "..."));
      }
    }
    return !words.hasNext() || words.find(BOUNDARIES).isPresent();
  }

  /**
   * Two letters are too few to tell a boundary from a piece's code, among words that we do not
   * know.
   */
  private void skipTo(Set<Boundary> boundaries) {
    while (!isAtABoundaryAfterText()
        || (words.hasNext()
            && (words.peek(0).length() < 3
                || !boundaries.contains(words.find(BOUNDARIES).orElseThrow())))) {
      words.skip();
    }
  }

  private Words.Fault unknownWord() {
    return words.expected("a command, piece, condition or option that we have");
  }

  private Entry unreadable(String twin, Words.Fault fault) {
    return new Entry.Unreadable(
        new Entry.Place(number, twin, false, heading.toString(), fault.line),
        String.valueOf(fault.getMessage()));
  }

  private void add(String twin, int line, Draft draft) {
    entries.add(entry(new Entry.Place(number, twin, false, heading.toString(), line), draft));
    if (options.contains(FileOption.DUPLEX)) {
      entries.add(entry(new Entry.Place(number, twin, true, heading.toString(), line), draft));
    }
  }

  private Entry entry(Entry.Place place, Draft draft) {
    if (draft.stipulation().isEmpty()) {
      return new Entry.Unreadable(place, "the problem has no stipulation");
    }
    try {
      RuleSet rules = draft.rules();
      Position start = Game.of(rules, draft.position(place.isDuplex())).start();
      return new Entry.Solvable(
          place,
          new Problem(
              rules,
              draft.stipulation().get(),
              start,
              options.contains(FileOption.TRIES),
              options.contains(FileOption.SET_PLAY)));
    } catch (IllegalArgumentException e) {
      return new Entry.Unreadable(place, String.valueOf(e.getMessage()));
    }
  }
}
