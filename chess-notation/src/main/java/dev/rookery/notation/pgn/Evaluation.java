package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.immutables.value.Value;

/** An engine's judgement from a {@code [%eval]} comment, in White's favour when positive. */
@Value.Immutable
@ValueStyle
public abstract class Evaluation {
  private static final Pattern COMMAND =
      Pattern.compile(
          "\\[%eval (?:(?<mate>#[+-]?\\d{1,4}|[+-]#\\d{1,4})|(?<pawns>[+-]?(?:\\d{1,5}(?:\\.\\d{0,9})?|\\.\\d{1,9})))(?:, ?(?<depth>\\d{1,4}))? ?]");

  Evaluation() {}

  /** Returns an advantage in hundredths of a pawn. */
  public static Evaluation ofCentipawns(int centipawns) {
    checkArgument(
        Math.abs((long) centipawns) < 10_000_000, "no advantage is %s centipawns", centipawns);
    return ImmutableEvaluation.builder().centipawns(centipawns).build();
  }

  /** Returns a mate in so many moves, by Black if the number is negative. */
  public static Evaluation ofMateIn(int moves) {
    checkArgument(Math.abs((long) moves) < 10_000, "no mate takes %s moves", moves);
    return ImmutableEvaluation.builder().mateIn(moves).build();
  }

  /** Returns this judgement with the depth searched. */
  public final Evaluation atDepth(int depth) {
    checkArgument(depth >= 0 && depth < 10_000, "no search has the depth %s", depth);
    return ImmutableEvaluation.builder()
        .centipawns(centipawns())
        .mateIn(mateIn())
        .depth(depth)
        .build();
  }

  final String toCommand() {
    return (mateIn().isPresent()
            ? "#" + mateIn().getAsInt()
            : BigDecimal.valueOf(centipawns().orElseThrow(), 2).toPlainString())
        + (depth().isPresent() ? "," + depth().getAsInt() : "");
  }

  static Optional<Evaluation> find(String comment) {
    Matcher command = COMMAND.matcher(comment);
    if (!command.find()) {
      return Optional.empty();
    }
    ImmutableEvaluation.Builder evaluation = ImmutableEvaluation.builder();
    if (command.group("mate") != null) {
      evaluation.mateIn(Integer.parseInt(command.group("mate").replace("#", "")));
    } else {
      // The programs that give a depth write a whole number for centipawns.
      boolean isInCentipawns =
          command.group("depth") != null && !command.group("pawns").contains(".");
      evaluation.centipawns(
          new BigDecimal(command.group("pawns"))
              .movePointRight(isInCentipawns ? 0 : 2)
              .setScale(0, RoundingMode.HALF_UP)
              .intValue());
    }
    if (command.group("depth") != null) {
      evaluation.depth(Integer.parseInt(command.group("depth")));
    }
    return Optional.of(evaluation.build());
  }

  /** Returns the advantage in hundredths of a pawn, unless the engine saw a mate. */
  public abstract OptionalInt centipawns();

  /** Returns the moves to mate, if the engine saw one. */
  public abstract OptionalInt mateIn();

  /** Returns the depth searched, if it was recorded. */
  public abstract OptionalInt depth();
}
