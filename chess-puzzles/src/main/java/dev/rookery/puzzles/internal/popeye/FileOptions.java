package dev.rookery.puzzles.internal.popeye;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The options given after {@code Option}. They apply to every twin of a problem. */
public final class FileOptions {
  private static final Set<Keyword> KEYWORDS =
      Sets.immutableEnumSet(EnumSet.range(Keyword.TRY, Keyword.OUTPUT_OPTION));

  /** The move before the diagram, after which a capture en passant may be possible. */
  private record DoubleStep(Square passed, Optional<Square> arrival) {}

  private final Set<Keyword> given = EnumSet.noneOf(Keyword.class);
  private final List<DoubleStep> doubleSteps = new ArrayList<>();
  private SquareSet moved = SquareSet.of();
  private int mostRefutations;

  /** Reads one or more options. */
  void read(Words words) {
    do {
      Keyword option = words.require(KEYWORDS);
      given.add(option);
      switch (option) {
        case TRY -> mostRefutations = Math.max(1, mostRefutations);
        case DEFENCE ->
            mostRefutations =
                words.peek(0).matches("\\d{1,9}") ? Integer.parseInt(words.skip()) : 1;
        case NO_CASTLING -> moved = moved.union(SquareSet.copyOf(squares(words)));
        case EN_PASSANT -> readDoubleSteps(words);
        default -> {}
      }
      // Any other number is a limit on Popeye's output or its time.
      if (words.peek(0).matches("\\d+")) {
        words.skip();
      }
    } while (words.find(KEYWORDS).isPresent());
  }

  private static List<Square> squares(Words words) {
    List<Square> squares = new ArrayList<>();
    do {
      squares.addAll(words.squares());
    } while (Words.areSquares(words.peek(0)));
    return squares;
  }

  /** A double step is given by its three squares, or in older files by the middle one alone. */
  private void readDoubleSteps(Words words) {
    int line = words.line();
    List<Square> squares = squares(words);
    if (squares.size() == 1) {
      doubleSteps.add(new DoubleStep(squares.get(0), Optional.empty()));
    } else if (squares.size() % 3 == 0) {
      Lists.partition(squares, 3)
          .forEach(step -> doubleSteps.add(new DoubleStep(step.get(1), Optional.of(step.get(2)))));
    } else {
      throw new Words.ReadError(
          line, "expected the three squares of a double step, such as g7g6g5");
    }
  }

  boolean isEmpty() {
    return given.isEmpty();
  }

  /** Returns which versions to solve: false for the problem as given, and true for its duplex. */
  public List<Boolean> duplexHalves() {
    return given.contains(Keyword.DUPLEX)
        ? List.of(false, true)
        : List.of(given.contains(Keyword.HALF_DUPLEX));
  }

  public int mostRefutations() {
    return mostRefutations;
  }

  public boolean wantsSetPlay() {
    return given.contains(Keyword.SET_PLAY);
  }

  public boolean skipsTheFirstMove() {
    return given.contains(Keyword.WHITE_TO_PLAY);
  }

  /**
   * Returns the position of a diagram, with its castling and en passant rights. A double step is
   * ignored in twins where the side to move cannot capture en passant.
   */
  public Position position(RuleSet rules, Board board, Color starter) {
    SquareSet rooks = Conventions.castlingRooks(board.without(moved));
    Position position = Position.of(board, starter).withCastlingRooks(rooks);
    List<Position> answerable =
        doubleSteps.stream()
            .filter(step -> step.arrival.map(board.squares(PieceType.PAWN)::contains).orElse(true))
            .map(step -> position.withEnPassant(step.passed))
            .distinct()
            .filter(each -> rules.validate(each).isEmpty() && rules.hasLegalEnPassant(each))
            .toList();
    checkArgument(answerable.size() <= 1, "only one double step can have been the last move");
    return answerable.isEmpty() ? position : answerable.get(0);
  }
}
