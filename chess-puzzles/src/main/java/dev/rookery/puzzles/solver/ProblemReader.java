package dev.rookery.puzzles.solver;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Stream;

/**
 * Reads a file in Popeye's input language, in English, German or French. The reader holds only one
 * problem at a time, so a file may have any length. An unknown word makes only its own problem or
 * twin an {@linkplain ProblemEntry#error error}.
 *
 * <p>A reader is not thread-safe. Its methods throw {@link java.io.UncheckedIOException} if the
 * stream fails, and {@link dev.rookery.notation.NotationException} for binary data or a line of
 * over 1 MiB.
 */
public final class ProblemReader implements Iterator<ProblemEntry> {
  private final ProblemParser parser;
  private Iterator<ProblemEntry> pending = Collections.emptyIterator();
  private int number;

  private ProblemReader(Iterator<TextInput.Line> lines) {
    parser = new ProblemParser(lines, ProblemReader::isStipulation);
  }

  /** Returns a reader of a UTF-8 stream, which is left open. */
  public static ProblemReader of(InputStream in) throws IOException {
    return of(in, UTF_8);
  }

  /** Returns a reader of a stream, which is left open. A problem with invalid bytes is an error. */
  public static ProblemReader of(InputStream in, Charset charset) {
    return new ProblemReader(TextInput.lines(in, charset));
  }

  /** Returns a reader of the given text. */
  public static ProblemReader of(CharSequence text) {
    return of(new ByteArrayInputStream(text.toString().getBytes(UTF_8)), UTF_8);
  }

  @Override
  public boolean hasNext() {
    if (!pending.hasNext()) {
      pending = parser.next().map(this::entries).orElse(pending);
    }
    return pending.hasNext();
  }

  @Override
  public ProblemEntry next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return pending.next();
  }

  /** Returns the remaining entries. */
  public Stream<ProblemEntry> stream() {
    return Streams.stream(this);
  }

  /**
   * Returns whether {@code EndProblem} followed the last problem. If not, the file may be
   * truncated. Call this after reading all the entries.
   */
  public boolean isEnded() {
    return parser.isEnded();
  }

  private Iterator<ProblemEntry> entries(ProblemParser.Parsed parsed) {
    number++;
    return parsed.twins().stream().flatMap(twin -> entries(parsed, twin).stream()).iterator();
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
              .line(twin.line())
              .hasInvalidBytes(parsed.hasInvalidBytes())
              .error(twin.error());
      try {
        if (twin.error().isEmpty()) {
          entry.problem(problem(twin.draft(), parsed.options(), isDuplex));
        }
      } catch (IllegalArgumentException e) {
        entry.error(String.valueOf(e.getMessage()));
      }
      entries.add(entry.build());
    }
    return entries;
  }

  private static Problem problem(ProblemDraft draft, FileOptions options, boolean isDuplex) {
    checkArgument(draft.stipulation().isPresent(), "the problem has no stipulation");
    Stipulation written = Stipulation.parse(draft.stipulation().get());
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
