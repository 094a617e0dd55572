package dev.rookery.puzzles.internal.popeye;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The changes that make a twin. */
final class Twins {
  private static final Set<Keyword> CHANGES =
      Sets.union(
              EnumSet.range(Keyword.MOVE, Keyword.POLISH_TYPE),
              EnumSet.of(Keyword.STIPULATION, Keyword.CONDITION))
          .immutableCopy();

  /** Popeye counts degrees to the left. */
  private static final ImmutableMap<String, Symmetry> ROTATIONS =
      ImmutableMap.of(
          "90",
          Symmetry.THREE_QUARTER_TURN,
          "180",
          Symmetry.HALF_TURN,
          "270",
          Symmetry.QUARTER_TURN);

  private static final ImmutableMap<String, Symmetry> MIRRORS =
      ImmutableMap.of(
          "a1<-->h1",
          Symmetry.FILE_MIRROR,
          "a1<-->a8",
          Symmetry.RANK_MIRROR,
          "a1<-->h8",
          Symmetry.ANTIDIAGONAL_MIRROR,
          "a8<-->h1",
          Symmetry.DIAGONAL_MIRROR,
          "h1<-->a8",
          Symmetry.DIAGONAL_MIRROR);

  private Twins() {}

  /** Reads one or more changes. */
  static ProblemDraft read(Words words, ProblemDraft start, Predicate<String> isStipulation) {
    ProblemDraft draft = start;
    do {
      draft =
          switch (words.require(CHANGES)) {
            case MOVE -> move(words, draft);
            case EXCHANGE -> exchange(words, draft);
            case ADD -> add(words, draft);
            case REMOVE -> remove(words, draft);
            case ROTATE -> turn(words, draft, ROTATIONS);
            case MIRROR -> turn(words, draft, MIRRORS);
            case SHIFT -> shift(words, draft);
            case SUBSTITUTE -> substitute(words, draft);
            case POLISH_TYPE -> draft.withBoard(draft.board().withColorsSwapped());
            case STIPULATION -> draft.readStipulation(words, isStipulation);
            default -> draft.withoutConditions().readConditions(words);
          };
    } while (isAtAChange(words));
    return draft;
  }

  /**
   * A short word such as "rem" may begin both a change and a remark. It is a change if a square or
   * two piece codes follow.
   */
  static boolean isAtAChange(Words words) {
    return words.find(CHANGES).isPresent()
        && (words.find(ProblemParser.TEXTS).isEmpty()
            || Words.areSquares(words.peek(1))
            || (words.pieceType(words.peek(1)).isPresent()
                && words.pieceType(words.peek(2)).isPresent()));
  }

  private static ProblemDraft turn(Words words, ProblemDraft draft, Map<String, Symmetry> choices) {
    Symmetry symmetry = choices.get(Ascii.toLowerCase(words.peek(0)));
    if (symmetry == null) {
      throw words.expected("one of " + String.join(", ", choices.keySet()));
    }
    words.skip();
    return draft.withBoard(symmetry.apply(draft.board()));
  }

  private static ProblemDraft shift(Words words, ProblemDraft draft) {
    int line = words.line();
    List<Square> pair = pair(words);
    Map<Square, Piece> shifted = new HashMap<>();
    draft
        .board()
        .pieces()
        .forEach(
            (square, piece) -> {
              int file = square.file() + pair.get(1).file() - pair.get(0).file();
              int rank = square.rank() + pair.get(1).rank() - pair.get(0).rank();
              if (Math.min(file, rank) < 0 || Math.max(file, rank) > 7) {
                throw new Words.Fault(line, "the piece on " + square + " would leave the board");
              }
              shifted.put(Square.of(file, rank), piece);
            });
    return draft.withBoard(Board.of(shifted));
  }

  private static ProblemDraft substitute(Words words, ProblemDraft draft) {
    PieceType old = pieceType(words);
    PieceType replacement = pieceType(words);
    return draft.withBoard(
        Board.of(
            Maps.transformValues(
                draft.board().pieces(),
                piece -> piece.type().equals(old) ? Piece.of(piece.color(), replacement) : piece)));
  }

  private static PieceType pieceType(Words words) {
    PieceType type =
        words
            .pieceType(words.peek(0))
            .orElseThrow(() -> words.expected("the code of a piece that we have"));
    words.skip();
    return type;
  }

  /** A piece that is added or moved takes the place of any that stands there. */
  private static ProblemDraft add(Words words, ProblemDraft draft) {
    Map<Square, Piece> added = Diagrams.pieceLists(words, Board.empty()).pieces();
    if (added.isEmpty()) {
      throw words.expected("a piece that we have, and its square");
    }
    Map<Square, Piece> pieces = new HashMap<>(draft.board().pieces());
    pieces.putAll(added);
    return draft.withBoard(Board.of(pieces));
  }

  private static ProblemDraft move(Words words, ProblemDraft draft) {
    int line = words.line();
    List<Square> pair = pair(words);
    Piece piece = pieceOn(draft.board(), pair.get(0), line);
    return draft.withBoard(draft.board().without(pair.get(0)).with(pair.get(1), piece));
  }

  private static ProblemDraft exchange(Words words, ProblemDraft draft) {
    int line = words.line();
    List<Square> pair = pair(words);
    Board board = draft.board();
    return draft.withBoard(
        board
            .with(pair.get(0), pieceOn(board, pair.get(1), line))
            .with(pair.get(1), pieceOn(board, pair.get(0), line)));
  }

  private static ProblemDraft remove(Words words, ProblemDraft draft) {
    int line = words.line();
    List<Square> squares = words.squares();
    squares.forEach(square -> pieceOn(draft.board(), square, line));
    return draft.withBoard(draft.board().without(SquareSet.copyOf(squares)));
  }

  private static List<Square> pair(Words words) {
    int line = words.line();
    List<Square> squares = new ArrayList<>(words.squares());
    if (squares.size() == 1) {
      squares.addAll(words.squares());
    }
    if (squares.size() != 2) {
      throw new Words.Fault(line, "expected two squares, found " + squares.size());
    }
    return squares;
  }

  private static Piece pieceOn(Board board, Square square, int line) {
    return board
        .pieceAt(square)
        .orElseThrow(() -> new Words.Fault(line, "there is no piece on " + square));
  }
}
