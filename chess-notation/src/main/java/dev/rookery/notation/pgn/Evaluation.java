package dev.rookery.notation.pgn;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import dev.rookery.core.Color;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.immutables.value.Value;

/**
 * An engine's evaluation, as in an {@code [%eval]} comment. Positive values favour White. The
 * natural order runs from the best for Black to the best for White. Unlike equality, it ignores the
 * depth.
 */
@Value.Immutable
public abstract class Evaluation implements Comparable<Evaluation> {
  private static final Pattern FORM =
      Pattern.compile(
          "(?:(?<mate>#[+-]?\\d{1,4}|[+-]#\\d{1,4})|(?<pawns>[+-]?(?:\\d{1,5}(?:\\.\\d{0,9})?|\\.\\d{1,9})))(?: ?, ?(?<depth>\\d{1,4}))?");

  /** ChessBase writes a mate as this number minus the plies to mate. */
  private static final int MATE_SCORE = 32_767;

  private static final int MOST_PLIES_TO_MATE = 767;

  Evaluation() {}

  /** Returns an advantage in hundredths of a pawn. */
  public static Evaluation ofCentipawns(int centipawns) {
    checkArgument(
        Math.abs((long) centipawns) < 10_000_000, "no advantage is %s centipawns", centipawns);
    return ImmutableEvaluation.builder().centipawns(centipawns).build();
  }

  /** Returns a mate in the given number of moves, by Black if the number is negative. */
  public static Evaluation ofMateIn(int moves) {
    checkArgument(Math.abs((long) moves) < 10_000, "no mate takes %s moves", moves);
    return ImmutableEvaluation.builder().mateIn(moves).build();
  }

  /** Returns a mate in 0 moves: the winner has just given checkmate. */
  public static Evaluation ofCheckmate(Color winner) {
    return ImmutableEvaluation.builder().mateIn(0).checkmateBy(winner).build();
  }

  private static Evaluation ofMate(Color winner, int moves) {
    return moves == 0 ? ofCheckmate(winner) : ofMateIn(winner == WHITE ? moves : -moves);
  }

  /** Returns this evaluation with the given search depth. */
  public final Evaluation atDepth(int depth) {
    checkArgument(depth >= 0 && depth < 10_000, "no search has the depth %s", depth);
    return ImmutableEvaluation.copyOf(this).withDepth(depth);
  }

  final String toCommand() {
    String suffix = depth().isPresent() ? "," + depth().getAsInt() : "";
    if (mateIn().isEmpty()) {
      return BigDecimal.valueOf(centipawns().orElseThrow(), 2).toPlainString() + suffix;
    }
    String sign = checkmateBy().map(side -> side == WHITE ? "+" : "-").orElse("");
    return "#" + sign + mateIn().getAsInt() + suffix;
  }

  /** Reads the argument of an {@code [%eval]} command. */
  static Optional<Evaluation> parse(String text) {
    Matcher form = FORM.matcher(text);
    if (!form.matches()) {
      return Optional.empty();
    }
    String depth = form.group("depth");
    Evaluation score =
        form.group("mate") != null
            ? mate(form.group("mate").replace("#", ""))
            : advantage(form.group("pawns"), depth != null);
    return Optional.of(depth == null ? score : score.atDepth(Integer.parseInt(depth)));
  }

  private static Evaluation mate(String moves) {
    return moves.matches("0+")
        ? ofMateIn(0)
        : ofMate(moves.startsWith("-") ? BLACK : WHITE, Math.abs(Integer.parseInt(moves)));
  }

  /** If there is a depth, a whole number means centipawns rather than pawns. */
  private static Evaluation advantage(String number, boolean hasDepth) {
    boolean isInCentipawns = hasDepth && !number.contains(".");
    int centipawns =
        new BigDecimal(number)
            .movePointRight(isInCentipawns ? 0 : 2)
            .setScale(0, RoundingMode.HALF_UP)
            .intValue();
    int plies = MATE_SCORE - Math.abs(centipawns);
    return isInCentipawns && plies >= 0 && plies <= MOST_PLIES_TO_MATE
        ? ofMate(centipawns > 0 ? WHITE : BLACK, (plies + 1) / 2)
        : ImmutableEvaluation.builder().centipawns(centipawns).build();
  }

  /** Returns the advantage in hundredths of a pawn, unless the engine saw a mate. */
  public abstract OptionalInt centipawns();

  /** Returns the moves to mate, if the engine saw one. */
  public abstract OptionalInt mateIn();

  /** Returns the depth searched, if it was recorded. */
  public abstract OptionalInt depth();

  /** Returns the side that mates. It is empty if there is no mate, or an unsigned {@code #0}. */
  public final Optional<Color> winner() {
    int moves = mateIn().orElse(0);
    return moves == 0 ? checkmateBy() : Optional.of(moves > 0 ? WHITE : BLACK);
  }

  abstract Optional<Color> checkmateBy();

  /** Returns the advantage of one side, which is negative if it stands worse. */
  public final OptionalInt centipawnsFor(Color side) {
    return seenBy(side, centipawns());
  }

  /** Returns the moves to mate, which are negative if the given side is the one that is mated. */
  public final OptionalInt mateInFor(Color side) {
    return seenBy(side, mateIn());
  }

  private static OptionalInt seenBy(Color side, OptionalInt value) {
    return side.equals(WHITE) || value.isEmpty() ? value : OptionalInt.of(-value.getAsInt());
  }

  /** Returns the order from the worst evaluation for one side to the best. */
  public static Comparator<Evaluation> orderFor(Color side) {
    return side.equals(WHITE) ? Comparator.naturalOrder() : Comparator.reverseOrder();
  }

  /**
   * Compares from White's side. A mate is better than any advantage, and a shorter mate is better
   * still.
   *
   * @throws IllegalStateException for an unsigned {@code #0}, which does not say who has won
   */
  @Override
  public final int compareTo(Evaluation other) {
    return Integer.compare(score(), other.score());
  }

  private int score() {
    if (centipawns().isPresent()) {
      return centipawns().getAsInt();
    }
    checkState(winner().isPresent(), "#0 cannot be compared, because it does not say who has won");
    int speed = Integer.MAX_VALUE - Math.abs(mateIn().orElseThrow());
    return winner().get() == WHITE ? speed : -speed;
  }
}
