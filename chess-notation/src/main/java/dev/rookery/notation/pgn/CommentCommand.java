package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.rookery.core.BoardSize;
import dev.rookery.notation.Coordinates;
import dev.rookery.notation.Highlight;
import dev.rookery.notation.internal.pgn.Comments;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A command inside a comment, such as {@code [%clk 0:05:00]}, and the type of its value. Pass one
 * to {@link PgnMove#get} or {@link PgnCursor#get} to read it. A malformed command has no value.
 *
 * @param <T> the type of the value
 */
public final class CommentCommand<T> {

  private static final Pattern TIME =
      Pattern.compile(
          "(?:(?:(\\d{1,6}):)?(\\d{1,3}):(?=\\d{1,2}(?!\\d)))?(\\d{1,9}(?:\\.\\d{1,9})?)");
  private static final Pattern HIGHLIGHT =
      Pattern.compile("([GRYB])([a-l](?:10|[1-9]))([a-l](?:10|[1-9]))?");

  /** {@code %clk}: the time that the mover has left. */
  public static final CommentCommand<Duration> CLOCK = timeCommand("clk");

  /** {@code %emt}: the time that the move took. */
  public static final CommentCommand<Duration> ELAPSED = timeCommand("emt");

  /** {@code %eval}: an engine's evaluation. */
  public static final CommentCommand<Evaluation> EVALUATION =
      new CommentCommand<>("eval", first(Evaluation::parse), Evaluation::toCommand);

  /** {@code %cal}: coloured arrows, from all such commands. */
  public static final CommentCommand<List<Highlight>> ARROWS =
      new CommentCommand<>("cal", CommentCommand::parseHighlights, all -> format(all, true));

  /** {@code %csl}: coloured squares, from all such commands. */
  public static final CommentCommand<List<Highlight>> SQUARES =
      new CommentCommand<>("csl", CommentCommand::parseHighlights, all -> format(all, false));

  private final String name;

  /** Makes the value from the arguments of all the commands with this name. */
  private final Function<List<String>, Optional<T>> reader;

  private final Function<T, String> writer;

  private CommentCommand(
      String name, Function<List<String>, Optional<T>> reader, Function<T, String> writer) {
    this.name = name;
    this.reader = reader;
    this.writer = writer;
  }

  private static CommentCommand<Duration> timeCommand(String name) {
    return new CommentCommand<>(name, first(CommentCommand::parseTime), CommentCommand::format);
  }

  /** Returns a reader that takes the first argument that parses. */
  private static <T> Function<List<String>, Optional<T>> first(
      Function<String, Optional<T>> parser) {
    return arguments -> arguments.stream().map(parser).flatMap(Optional::stream).findFirst();
  }

  private static Stream<CommentToken> tokens(List<String> comments) {
    return comments.stream().flatMap(comment -> CommentToken.split(comment).stream());
  }

  Optional<T> find(List<String> comments) {
    Stream<CommentToken> commands = tokens(comments).filter(token -> name.equals(token.name()));
    return reader.apply(commands.map(CommentToken::argument).toList());
  }

  /** The command goes into the first comment, since many programs show only one. */
  List<String> set(List<String> comments, T value) {
    String text = writer.apply(value);
    List<String> changed = new ArrayList<>(Comments.tidy(remove(comments)));
    if (!text.isEmpty()) {
      String first = changed.isEmpty() ? "" : changed.remove(0);
      changed.add(0, first + " [%" + name + " " + text + "]");
    }
    return changed;
  }

  List<String> remove(List<String> comments) {
    return Lists.transform(
        comments,
        comment ->
            CommentToken.split(comment).stream()
                .filter(token -> !name.equals(token.name()))
                .map(CommentToken::text)
                .collect(joining()));
  }

  static String text(List<String> comments) {
    Stream<CommentToken> prose = tokens(comments).filter(token -> !token.isCommand());
    return String.join(" ", Comments.tidy(prose.map(CommentToken::text).toList()));
  }

  /** Replaces the prose. PGN has no escapes, so a space stops the text from forming a command. */
  static List<String> withText(List<String> comments, String text) {
    Stream<String> commands =
        tokens(comments).filter(CommentToken::isCommand).map(CommentToken::text);
    String escaped = text.replace(CommentToken.OPENING, "[ %");
    return List.of(Stream.concat(Stream.of(escaped), commands).collect(joining(" ")));
  }

  private static Optional<Duration> parseTime(String text) {
    Matcher time = TIME.matcher(text);
    if (!time.matches()) {
      return Optional.empty();
    }
    String hours = Objects.requireNonNullElse(time.group(1), "0");
    String minutes = Objects.requireNonNullElse(time.group(2), "0");
    return Optional.of(Duration.parse("PT" + hours + "H" + minutes + "M" + time.group(3) + "S"));
  }

  /** Skips an item that is malformed or has an unknown colour. */
  private static Optional<List<Highlight>> parseHighlights(List<String> arguments) {
    List<Highlight> highlights =
        arguments.stream()
            .flatMap(Splitter.on(CharMatcher.anyOf(", "))::splitToStream)
            .map(HIGHLIGHT::matcher)
            .filter(Matcher::matches)
            .map(CommentCommand::highlight)
            .toList();
    return highlights.isEmpty() && !arguments.contains("")
        ? Optional.empty()
        : Optional.of(highlights);
  }

  private static Highlight highlight(Matcher parts) {
    Highlight.Hue hue =
        Arrays.stream(Highlight.Hue.values())
            .filter(each -> each.name().startsWith(parts.group(1)))
            .findFirst()
            .orElseThrow();
    String head = Objects.requireNonNullElse(parts.group(3), parts.group(2));
    return Highlight.of(
        hue,
        Coordinates.parse(parts.group(2), BoardSize.LARGEST),
        Coordinates.parse(head, BoardSize.LARGEST));
  }

  private static String format(Duration time) {
    long hours = time.toHours();
    checkArgument(!time.isNegative() && hours < 1_000_000, "a clock cannot show %s", time);
    String fraction =
        BigDecimal.valueOf(time.toNanosPart(), 9).stripTrailingZeros().toPlainString().substring(1);
    return String.format(
        Locale.ROOT, "%d:%02d:%02d%s", hours, time.toMinutesPart(), time.toSecondsPart(), fraction);
  }

  private static String format(List<Highlight> highlights, boolean areArrows) {
    String expected = areArrows ? "an arrow" : "a square";
    for (Highlight each : highlights) {
      checkArgument((each.tail() != each.head()) == areArrows, "%s is not %s", each, expected);
    }
    return Joiner.on(',').join(highlights);
  }

  /** Returns the command's name, such as {@code %clk}. */
  @Override
  public String toString() {
    return "%" + name;
  }
}
