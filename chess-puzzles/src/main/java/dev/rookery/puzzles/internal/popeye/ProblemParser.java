package dev.rookery.puzzles.internal.popeye;

import com.google.common.base.Ascii;
import com.google.common.collect.Sets;
import dev.rookery.notation.InvalidBytesException;
import dev.rookery.notation.TextInput;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads the problems of a file one at a time. An error affects only its own problem or twin. */
public final class ProblemParser {
  /** The commands that take the rest of their line. */
  static final Set<Keyword> FREE_TEXT = Sets.immutableEnumSet(Keyword.HEADING, Keyword.REMARK);

  private static final Set<Keyword> DELIMITERS =
      Sets.immutableEnumSet(Keyword.BEGIN, Keyword.NEXT, Keyword.END);
  private static final Set<Keyword> TWINS =
      Sets.immutableEnumSet(Keyword.TWIN, Keyword.ZERO_POSITION);
  private static final Set<Keyword> BOUNDARIES = Sets.union(DELIMITERS, TWINS).immutableCopy();
  private static final Set<Keyword> COMMANDS =
      Sets.immutableEnumSet(EnumSet.range(Keyword.PIECES, Keyword.OPTION));
  private static final Set<Keyword> FIRST_WORDS =
      Sets.immutableEnumSet(EnumSet.range(Keyword.BEGIN, Keyword.REMARK));

  private static final int LONGEST_HEADING = 400;

  /** A problem as written in its file. The heading has its authors, origins and titles. */
  public record Parsed(
      String heading, FileOptions options, List<Twin> twins, boolean hasInvalidBytes) {}

  private final Words words;
  private final Predicate<String> isStipulation;
  private StringJoiner heading = new StringJoiner("; ");
  private boolean isEnded;

  /** Whether the next keyword decides the language, as the first of a file does. */
  private boolean isAtFileStart = true;

  public ProblemParser(Iterator<TextInput.Line> lines, Predicate<String> isStipulation) {
    this.words = new Words(lines);
    this.isStipulation = isStipulation;
  }

  /** Returns whether {@code EndProblem} has followed the last problem that was read. */
  public boolean isEnded() {
    return isEnded;
  }

  public Optional<Parsed> next() {
    while (words.hasNext()) {
      languageOf(isAtFileStart ? FIRST_WORDS : Set.of(Keyword.BEGIN))
          .ifPresent(language -> words.language = language);
      Optional<Keyword> delimiter = words.accept(DELIMITERS);
      isAtFileStart = delimiter.equals(Optional.of(Keyword.END));
      if (delimiter.isPresent()) {
        isEnded = isAtFileStart;
      } else {
        heading = new StringJoiner("; ");
        FileOptions options = new FileOptions();
        List<Twin> twins = readProblem(options);
        InvalidBytesException invalid = words.takeInvalidBytes().orElse(null);
        if (invalid != null) {
          isEnded = false;
          String cause = "expected " + invalid.expected() + ", found " + invalid.found();
          Twin unreadable = Twin.unreadable("", new Words.ReadError(invalid.line(), cause));
          return Optional.of(new Parsed("", options, List.of(unreadable), true));
        } else if (!twins.isEmpty()) {
          isEnded = false;
          return Optional.of(new Parsed(heading.toString(), options, twins, false));
        }
      }
    }
    return Optional.empty();
  }

  /** Detects a new language. Except at the start of a file, the current one takes precedence. */
  private Optional<Language> languageOf(Set<Keyword> keywords) {
    return !isAtFileStart && words.find(FIRST_WORDS).isPresent()
        ? Optional.empty()
        : Stream.of(Language.values())
            .filter(language -> words.find(keywords, language).isPresent())
            .findFirst();
  }

  private List<Twin> readProblem(FileOptions options) {
    int line = words.line();
    ProblemDraft diagram;
    try {
      diagram = readCommands(options);
    } catch (Words.ReadError error) {
      skipTo(DELIMITERS);
      return List.of(Twin.unreadable("", error));
    }
    Optional<Keyword> twinning = words.find(TWINS);
    if (twinning.isEmpty()) {
      return diagram.equals(ProblemDraft.EMPTY) && options.isEmpty()
          ? List.of()
          : List.of(new Twin("", "", line, diagram, Optional.empty()));
    }
    List<Twin> twins = new ArrayList<>();
    if (twinning.get() == Keyword.TWIN) {
      twins.add(new Twin("a", "", line, diagram, Optional.empty()));
    }
    while (words.find(TWINS).isPresent()) {
      twins.add(readTwin(diagram, twins));
    }
    return twins;
  }

  private ProblemDraft readCommands(FileOptions options) {
    ProblemDraft draft = ProblemDraft.EMPTY;
    while (!readTextToBoundary()) {
      int line = words.line();
      switch (words.accept(COMMANDS).orElseThrow(this::unknownWord)) {
        case PIECES -> draft = draft.withBoard(Diagrams.pieceLists(words, draft.board()));
        case FORSYTH -> {
          rejectDuplicate(!draft.board().occupied().isEmpty(), "its pieces", line);
          draft = draft.withBoard(Diagrams.forsyth(words));
        }
        case STIPULATION -> {
          rejectDuplicate(draft.stipulation().isPresent(), "a stipulation", line);
          draft = draft.readStipulation(words, isStipulation);
        }
        case CONDITION -> draft = draft.readConditions(words);
        default -> options.read(words);
      }
    }
    return draft;
  }

  private void rejectDuplicate(boolean hasOne, String what, int line) {
    if (hasOne) {
      String next = Keyword.NEXT.spellings(words.language).get(0);
      throw new Words.ReadError(
          line, "the problem has " + what + " already, so " + next + " may be missing");
    }
  }

  private Twin readTwin(ProblemDraft diagram, List<Twin> earlier) {
    int index = earlier.size();
    String letter = index < 26 ? Character.toString('a' + index) : "z" + (index - 25);
    int line = words.line();
    words.skip();
    try {
      words.startTranscript();
      // "Con" may abbreviate either "Continued" or "Condition".
      boolean isContinued =
          !Twins.isAtAChange(words)
              && words.accept(Set.of(Keyword.CONTINUED)).isPresent()
              && index > 0;
      if (isContinued && earlier.get(index - 1).error().isPresent()) {
        throw new Words.ReadError(line, "it continues a twin that could not be read");
      }
      ProblemDraft draft =
          Twins.read(words, isContinued ? earlier.get(index - 1).draft() : diagram, isStipulation);
      String changes = words.endTranscript();
      if (!readTextToBoundary()) {
        throw unknownWord();
      }
      return new Twin(letter, changes, line, draft, Optional.empty());
    } catch (Words.ReadError error) {
      words.endTranscript();
      skipTo(BOUNDARIES);
      return Twin.unreadable(letter, error);
    }
  }

  /** Reads any headings and remarks, and returns whether the problem or twin ends after them. */
  private boolean readTextToBoundary() {
    while (words.find(FREE_TEXT).isPresent()) {
      boolean isHeading = words.require(FREE_TEXT) == Keyword.HEADING;
      String text = words.restOfLine();
      if (isHeading && !text.isEmpty() && heading.length() < LONGEST_HEADING) {
        heading.add(Ascii.truncate(text, LONGEST_HEADING, "..."));
      }
    }
    return !words.hasNext()
        || words.find(BOUNDARIES).isPresent()
        || languageOf(Set.of(Keyword.BEGIN)).isPresent();
  }

  /** Skips to a boundary after an error. Two-letter words are ignored: they may be piece codes. */
  private void skipTo(Set<Keyword> boundaries) {
    while (!readTextToBoundary()
        || (words.hasNext()
            && (words.peek(0).length() < 3
                || !boundaries.contains(words.find(BOUNDARIES).orElse(Keyword.BEGIN))))) {
      words.skip();
    }
  }

  private Words.ReadError unknownWord() {
    return words.expected("a supported command, piece, condition or option");
  }
}
