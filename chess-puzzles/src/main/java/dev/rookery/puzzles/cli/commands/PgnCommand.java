package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import dev.rookery.core.Rules;
import dev.rookery.notation.PieceLetters;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnOptions.Detail;
import dev.rookery.notation.pgn.PgnWriter.Annotation;
import dev.rookery.puzzles.cli.commands.GameReport.Request;
import dev.rookery.puzzles.cli.io.Outputs;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.puzzles.cli.render.PlainText;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "pgn",
    description = "Check PGN files, select games, or write a clean copy or an opening book.",
    footer = "  chess pgn games.pgn.zst --player carlsen --write carlsen.pgn")
public final class PgnCommand extends JsonCommand {
  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description =
          "PGN files, which may be in gzip, bzip2, xz, zstd, zip or tar archives (- for standard input).")
  List<String> files = List.of();

  @Option(
      names = "--write",
      paramLabel = "FILE",
      description = "Write the good, selected games as clean PGN (- for standard output).")
  @Nullable String target;

  @Option(
      names = "--value",
      paramLabel = "A=8",
      description =
          "A piece's value for the 'lost' key of --json (an added piece has none by default).")
  Map<Character, Integer> values = new LinkedHashMap<>();

  @Option(
      names = "--limit",
      paramLabel = "NAME=N",
      description =
          "Change a size limit that applies to each game: tag-length, tags, comment-bytes, nesting, plies, annotations or game-bytes.")
  Map<String, Integer> limits = new LinkedHashMap<>();

  @Option(
      names = "--salvage",
      description = "Keep a bad game up to its first bad move, and drop bad variations.")
  boolean salvage;

  @Option(
      names = "--piece-letters",
      paramLabel = "KQRBN",
      description =
          "The moves' letters for the king, queen, rook, bishop and knight, such as KDTLS.")
  @Nullable String pieceLetters;

  @Option(
      names = "--strip",
      paramLabel = "KIND",
      split = ",",
      description = "With --write, leave out any of: comments, variations, nags.")
  List<String> stripped = new ArrayList<>();

  @Option(
      names = "--book",
      paramLabel = "FILE",
      description = "Write the good, selected games as a Polyglot opening book.")
  @Nullable String bookName;

  @Option(
      names = "--book-plies",
      paramLabel = "N",
      description = "With --book, use only the first N plies of each game.")
  @Nullable Integer bookPlies;

  @Mixin SelectionOptions selection = new SelectionOptions();
  @Mixin ThreadsOption threads = new ThreadsOption();
  @Mixin RulesOptions options = new RulesOptions();

  @Override
  public int run(Terminal terminal) {
    boolean writesToStdout = target != null && Outputs.isStandardOutput(target);
    checkArgument(target != null || stripped.isEmpty(), "--strip needs --write");
    checkArgument(bookName != null || bookPlies == null, "--book-plies needs --book");

    for (char letter : values.keySet()) {
      checkArgument(
          Ascii.isUpperCase(letter),
          "--value: expected a piece's capital letter, not '%s'",
          letter);
    }
    checkArgument(!(json && writesToStdout), "--json and '--write -' both need standard output");
    checkArgument(
        target == null || !target.matches("(?is).*\\.(gz|zst|zip|bz2|xz)"),
        "--write does not compress; use a pipe, as in: --write - | gzip > FILE");
    Consumer<String> notes =
        writesToStdout ? terminal::warn : line -> terminal.println(PlainText.of(line));
    try {
      return read(terminal, notes);
    } catch (Terminal.ClosedPipeException e) {
      String unwritten = target == null || writesToStdout ? bookName : target;
      checkArgument(
          unwritten == null, "the output was closed early, so %s was not written", unwritten);
      throw e;
    } catch (OutOfMemoryError e) {
      checkArgument(
          bookName == null,
          "out of memory for the book, which takes 20 bytes per move; use --book-plies, or give Java more memory, for example with JAVA_TOOL_OPTIONS=-Xmx1g");
      throw e;
    }
  }

  private int read(Terminal terminal, Consumer<String> notes) {
    RuleSet rules = options.rulesKnowingVariants(terminal);
    var request =
        new Request(
            json, target != null, bookName != null, stripped(), values, selection.of(rules));
    PgnOptions reading = reading(rules);
    try (Outputs outputs = new Outputs(terminal, options.inputsWith(files))) {
      Consumer<String> copy = target == null ? text -> {} : outputs.text(target);
      BookOutput book =
          bookName == null
              ? null
              : new BookOutput(bookName, requireNonNullElse(bookPlies, Integer.MAX_VALUE), outputs);
      Consumer<GameReport> keep =
          report -> {
            copy.accept(report.pgn());
            if (book != null) {
              book.add(requireNonNull(report.game()));
            }
          };
      PgnRun run = new PgnRun(terminal, reading, request, keep, notes);
      run.read(files);
      if (book != null) {
        book.finish(terminal);
      }
      if (run.isDamaged()) {
        outputs.keepAll("games from a damaged archive may be altered");
      }
      boolean isWritten = !run.isDamaged() && outputs.commit();
      return run.finish() && isWritten ? OK : FAILED;
    }
  }

  private Set<Annotation> stripped() {
    Set<Annotation> kinds = EnumSet.noneOf(Annotation.class);
    for (String name : stripped) {
      Annotation kind =
          Enums.getIfPresent(Annotation.class, Ascii.toUpperCase(name.strip())).orNull();
      checkArgument(kind != null, "--strip takes comments, variations and nags, not '%s'", name);
      kinds.add(kind);
    }
    return kinds;
  }

  private PgnOptions reading(Rules rules) {
    Detail detail = target == null ? Detail.CHECKED_MAIN_LINE : Detail.EVERYTHING;
    PgnOptions reading = PgnOptions.of(rules).withThreads(threads.count()).withDetail(detail);
    for (Map.Entry<String, Integer> limit : limits.entrySet()) {
      String constant = Ascii.toUpperCase(limit.getKey()).replace('-', '_');
      PgnOptions.Limit named = Enums.getIfPresent(PgnOptions.Limit.class, constant).orNull();
      checkArgument(
          named != null, "there is no limit called '%s' (see 'chess pgn --help')", limit.getKey());
      reading = reading.withLimit(named, limit.getValue());
    }
    reading = reading.withCharset(options.charset());
    reading =
        pieceLetters == null ? reading : reading.withPieceLetters(PieceLetters.of(pieceLetters));
    return salvage ? reading.withSalvage() : reading;
  }
}
