package dev.rookery.notation.engine;

import static dev.rookery.core.Color.WHITE;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.notation.Uci;
import dev.rookery.notation.pgn.Evaluation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.immutables.value.Value;

/** A line that an engine has searched, with its score for the side to move. */
@Value.Immutable
public abstract class EngineLine {
  EngineLine() {}

  /** Parses an {@code info} line that has a score. The moves stop before the first illegal one. */
  static Optional<EngineLine> parse(Game game, List<String> words) {
    OptionalInt centipawns = number(words, "cp");
    OptionalInt mate = number(words, "mate");
    if (!words.contains("score") || centipawns.isPresent() == mate.isPresent()) {
      return Optional.empty();
    }
    Color turn = game.position().turn();
    int sign = turn == WHITE ? 1 : -1;
    Evaluation evaluation;
    try {
      if (centipawns.isPresent()) {
        evaluation = Evaluation.ofCentipawns(sign * centipawns.getAsInt());
      } else {
        int moves = sign * mate.getAsInt();
        evaluation = moves == 0 ? Evaluation.ofCheckmate(winner(game)) : Evaluation.ofMateIn(moves);
      }
    } catch (IllegalArgumentException invalidScore) {
      return Optional.empty();
    }
    ImmutableEngineLine.Builder line =
        ImmutableEngineLine.builder()
            .depth(number(words, "depth").orElse(0))
            .centipawns(centipawns)
            .mateIn(mate)
            .isBound(words.contains("lowerbound") || words.contains("upperbound"))
            .isLowerBound(words.contains("lowerbound"))
            .winDrawLoss(winDrawLoss(words))
            .evaluation(evaluation);
    Game played = game;
    for (String word : wordsAfter(words, "pv").toList()) {
      try {
        played = played.play(Uci.parse(played, word));
      } catch (IllegalArgumentException notAMove) {
        break;
      }
      line.addMoves(played.lastMove().orElseThrow());
    }
    return Optional.of(line.build());
  }

  /** A mate in 0 has no sign, and in some variants the side that has no move wins. */
  private static Color winner(Game game) {
    Position end = game.position();
    return game.outcome().flatMap(outcome -> outcome.winner(end)).orElse(end.turn().opposite());
  }

  private static Optional<WinDrawLoss> winDrawLoss(List<String> words) {
    List<Integer> figures =
        wordsAfter(words, "wdl").limit(3).map(Ints::tryParse).filter(Objects::nonNull).toList();
    return figures.size() == 3
        ? Optional.of(new WinDrawLoss(figures.get(0), figures.get(1), figures.get(2)))
        : Optional.empty();
  }

  private static Stream<String> wordsAfter(List<String> words, String keyword) {
    return words.stream().dropWhile(word -> !word.equals(keyword)).skip(1);
  }

  private static OptionalInt number(List<String> words, String name) {
    String word = EngineInfo.wordAfter(words, name);
    Integer number = Ints.tryParse(CharMatcher.is('+').trimLeadingFrom(word));
    return number == null ? OptionalInt.empty() : OptionalInt.of(number);
  }

  /** Returns the depth searched, in plies. */
  public abstract int depth();

  /** Returns the advantage of the side to move in hundredths of a pawn, unless there is a mate. */
  public abstract OptionalInt centipawns();

  /** Returns the moves to mate: negative if the side to move gets mated, 0 if the game is over. */
  public abstract OptionalInt mateIn();

  /** Returns whether the search was cut off, so that the score is only a bound. */
  public abstract boolean isBound();

  /** Returns whether the true score is at least this one. Any other bound is an upper bound. */
  public abstract boolean isLowerBound();

  /** Returns the chances of the side to move, if the engine gives them. */
  public abstract Optional<WinDrawLoss> winDrawLoss();

  /** Returns the moves. */
  public abstract ImmutableList<Move> moves();

  /** Returns the score from White's point of view, as PGN records it. */
  public abstract Evaluation evaluation();
}
