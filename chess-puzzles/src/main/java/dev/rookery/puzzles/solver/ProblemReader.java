package dev.rookery.puzzles.solver;

import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Position;
import dev.rookery.notation.TextInput;
import dev.rookery.puzzles.internal.popeye.FileOptions;
import dev.rookery.puzzles.internal.popeye.ProblemDraft;
import dev.rookery.puzzles.internal.popeye.ProblemParser;
import dev.rookery.puzzles.internal.popeye.Twin;
import dev.rookery.rules.RuleSet;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Stream;

/**
 * Reads a file in Popeye's input language, in English, German or French. It holds only one problem
 * at a time, so a file may have any length. A word that it does not know makes that one problem or
 * twin an {@linkplain ProblemEntry#error error}.
 *
 * <p>It is for one thread. Its methods throw {@link java.io.UncheckedIOException} if the stream
 * fails, and {@link dev.rookery.notation.NotationException} for binary data or a line of over 1
 * MiB.
 */
public final class ProblemReader implements Iterator<ProblemEntry> {
  private final ProblemParser parser;
  private Iterator<ProblemEntry> ofThisProblem = Collections.emptyIterator();
  private int number;

  private ProblemReader(Iterator<String> lines) {
    parser = new ProblemParser(lines, ProblemReader::isStipulation);
  }

  /** Returns a reader of a stream, which it decodes as {@link TextInput} does and leaves open. */
  public static ProblemReader of(InputStream in) throws IOException {
    return new ProblemReader(TextInput.lines(in));
  }

  /** Returns a reader of some text. */
  public static ProblemReader of(CharSequence text) {
    return new ProblemReader(text.toString().lines().iterator());
  }

  @Override
  public boolean hasNext() {
    if (!ofThisProblem.hasNext()) {
      parser
          .next()
          .ifPresent(
              parsed -> {
                number++;
                ofThisProblem =
                    Iterators.concat(
                        Iterators.transform(
                            parsed.twins().iterator(), twin -> entries(parsed, twin).iterator()));
              });
    }
    return ofThisProblem.hasNext();
  }

  @Override
  public ProblemEntry next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return ofThisProblem.next();
  }

  /** Returns the entries that are left. */
  public Stream<ProblemEntry> stream() {
    return Streams.stream(this);
  }

  /**
   * Returns, once there are no entries left, whether {@code EndProblem} followed the last. If not,
   * the file may be cut short.
   */
  public boolean isEnded() {
    return parser.isEnded();
  }

  private List<ProblemEntry> entries(ProblemParser.Parsed parsed, Twin twin) {
    List<ProblemEntry> entries = new ArrayList<>();
    for (boolean isDuplex :
        twin.error().isPresent() ? List.of(false) : parsed.options().duplexHalves()) {
      ImmutableProblemEntry.Builder entry =
          ImmutableProblemEntry.builder()
              .number(number)
              .twin(twin.letter())
              .changes(twin.changes())
              .isDuplex(isDuplex)
              .heading(parsed.heading())
              .line(twin.line());
      try {
        twin.error()
            .ifPresentOrElse(
                entry::error,
                () -> entry.problem(problem(twin.draft(), parsed.options(), isDuplex)));
      } catch (IllegalArgumentException e) {
        entry.error(String.valueOf(e.getMessage()));
      }
      entries.add(entry.build());
    }
    return entries;
  }

  private static Problem problem(ProblemDraft draft, FileOptions options, boolean isDuplex) {
    Stipulation written =
        Stipulation.parse(
            draft
                .stipulation()
                .orElseThrow(() -> new IllegalArgumentException("the problem has no stipulation")));
    Stipulation stipulation = options.skipsTheFirstMove() ? written.withoutTheFirstMove() : written;
    RuleSet rules = draft.rules(isDuplex);
    Color starter = stipulation.conventionalStarter();
    Position position =
        options.position(rules, draft.board(), isDuplex ? starter.opposite() : starter);
    return ImmutableProblem.builder()
        .rules(rules)
        .stipulation(stipulation)
        .position(Game.of(rules, position).start())
        .mostRefutations(options.mostRefutations())
        .wantsSetPlay(options.wantsSetPlay())
        .build();
  }

  private static boolean isStipulation(String text) {
    try {
      Stipulation unused = Stipulation.parse(text);
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }
}
