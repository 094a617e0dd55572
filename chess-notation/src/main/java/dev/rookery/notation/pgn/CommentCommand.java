package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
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
 * A command inside a comment, such as {@code [%clk 0:05:00]}, with the type of its value. Ask a
 * {@link PgnMove} or a {@link PgnCursor} for it. One that is malformed has no value.
 *
 * @param <T> the value
 */
public final class CommentCommand<T> {

  private static final Pattern TIME =
      Pattern.compile(
          "(?:(?:(\\d{1,6}):)?(\\d{1,3}):(?=\\d{1,2}(?!\\d)))?(\\d{1,9}(?:\\.\\d{1,9})?)");
  private static final Pattern HIGHLIGHT = Pattern.compile("([GRYB])([a-h][1-8])([a-h][1-8])?");

  /** {@code %clk}: the time that the mover has left. */
  public static final CommentCommand<Duration> CLOCK =
      new CommentCommand<>("clk", first(CommentCommand::time), CommentCommand::time);

  /** {@code %emt}: the time that the move took. */
  public static final CommentCommand<Duration> ELAPSED =
      new CommentCommand<>("emt", first(CommentCommand::time), CommentCommand::time);

  /** {@code %eval}: an engine's judgement. */
  public static final CommentCommand<Evaluation> EVALUATION =
      new CommentCommand<>("eval", first(Evaluation::parse), Evaluation::toCommand);

  /** {@code %cal}: coloured arrows, from all such commands. */
  public static final CommentCommand<List<Highlight>> ARROWS =
      new CommentCommand<>("cal", CommentCommand::highlights, arrows -> highlights(arrows, true));

  /** {@code %csl}: coloured squares, from all such commands. */
  public static final CommentCommand<List<Highlight>> SQUARES =
      new CommentCommand<>(
          "csl", CommentCommand::highlights, squares -> highlights(squares, false));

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

  private static <T> Function<List<String>, Optional<T>> first(
      Function<String, Optional<T>> reader) {
    return arguments ->
        arguments.stream().flatMap(argument -> reader.apply(argument).stream()).findFirst();
  }

  private static Stream<CommentToken> tokens(List<String> comments) {
    return comments.stream().flatMap(comment -> CommentToken.split(comment).stream());
  }

  Optional<T> find(List<String> comments) {
    return reader.apply(
        tokens(comments)
            .filter(token -> name.equals(token.name()))
            .map(CommentToken::argument)
            .toList());
  }

  /** The command goes into the first comment, since many programs show only one. */
  List<String> set(List<String> comments, T value) {
    String text = writer.apply(value);
    List<String> changed = new ArrayList<>(Comments.tidy(remove(comments)));
    if (!text.isEmpty()) {
      changed.add(
          0, (changed.isEmpty() ? "" : changed.remove(0)) + " [%" + name + " " + text + "]");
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
    return String.join(
        " ",
        Comments.tidy(
            tokens(comments).filter(token -> !token.isCommand()).map(CommentToken::text).toList()));
  }

  /** PGN has no escape for a command, so a space keeps the user's words from becoming one. */
  static List<String> withText(List<String> comments, String text) {
    Stream<String> commands =
        tokens(comments).filter(CommentToken::isCommand).map(CommentToken::text);
    return List.of(
        Stream.concat(Stream.of(text.replace(CommentToken.OPENING, "[ %")), commands)
            .collect(joining(" ")));
  }

  private static Optional<Duration> time(String text) {
    return Optional.of(TIME.matcher(text))
        .filter(Matcher::matches)
        .map(
            time ->
                Duration.parse(
                    "PT"
                        + Objects.requireNonNullElse(time.group(1), "0")
                        + "H"
                        + Objects.requireNonNullElse(time.group(2), "0")
                        + "M"
                        + time.group(3)
                        + "S"));
  }

  private static String time(Duration time) {
    checkArgument(!time.isNegative() && time.toHours() < 1_000_000, "a clock cannot show %s", time);
    String fraction =
        BigDecimal.valueOf(time.toNanosPart(), 9).stripTrailingZeros().toPlainString().substring(1);
    return String.format(
        Locale.ROOT,
        "%d:%02d:%02d%s",
        time.toHours(),
        time.toMinutesPart(),
        time.toSecondsPart(),
        fraction);
  }

  /** An item with an unknown colour, or another fault, is left out. */
  private static Optional<List<Highlight>> highlights(List<String> arguments) {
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
    return Highlight.of(
        hue,
        Coordinates.parse(parts.group(2)),
        Coordinates.parse(Objects.requireNonNullElse(parts.group(3), parts.group(2))));
  }

  private static String highlights(List<Highlight> highlights, boolean areArrows) {
    highlights.forEach(
        each ->
            checkArgument(
                (each.tail() != each.head()) == areArrows,
                "%s is not %s",
                each,
                areArrows ? "an arrow" : "a square"));
    return Joiner.on(',').join(highlights);
  }

  /** Returns its name, such as {@code %clk}. */
  @Override
  public String toString() {
    return "%" + name;
  }
}
