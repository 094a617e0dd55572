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

/** Reads and applies the changes that define a twin. */
final class Twins {
  private static final Set<Keyword> CHANGES =
      Sets.union(
              EnumSet.range(Keyword.MOVE, Keyword.POLISH_TYPE),
              EnumSet.of(Keyword.STIPULATION, Keyword.CONDITION))
          .immutableCopy();

  /** Popeye's rotations are anticlockwise. */
  private static final ImmutableMap<String, Symmetry> ROTATIONS =
      ImmutableMap.of(
          "90", Symmetry.THREE_QUARTER_TURN,
          "180", Symmetry.HALF_TURN,
          "270", Symmetry.QUARTER_TURN);

  private static final ImmutableMap<String, Symmetry> MIRRORS =
      ImmutableMap.of(
          "a1<-->h1", Symmetry.FILE_MIRROR,
          "a1<-->a8", Symmetry.RANK_MIRROR,
          "a1<-->h8", Symmetry.ANTIDIAGONAL_MIRROR,
          "a8<-->h1", Symmetry.DIAGONAL_MIRROR,
          "h1<-->a8", Symmetry.DIAGONAL_MIRROR);

  private Twins() {}

  /** Reads one or more changes. */
  static ProblemDraft read(Words words, ProblemDraft start, Predicate<String> isStipulation) {
    ProblemDraft draft = start;
    do {
      Board board = draft.board();
      draft =
          switch (words.require(CHANGES)) {
            case MOVE -> draft.withBoard(move(words, board));
            case EXCHANGE -> draft.withBoard(exchange(words, board));
            case ADD -> draft.withBoard(add(words, board));
            case REMOVE -> draft.withBoard(remove(words, board));
            case ROTATE -> draft.withBoard(transform(words, board, ROTATIONS));
            case MIRROR -> draft.withBoard(transform(words, board, MIRRORS));
            case SHIFT -> draft.withBoard(shift(words, board));
            case SUBSTITUTE -> draft.withBoard(substitute(words, board));
            case POLISH_TYPE -> draft.withBoard(board.withColorsSwapped());
            case STIPULATION -> draft.readStipulation(words, isStipulation);
            default -> draft.withoutConditions().readConditions(words);
          };
    } while (isAtAChange(words));
    return draft;
  }

  /**
   * Returns whether the current word starts a change. An abbreviation such as "rem" may mean either
   * a change or a remark. It is a change if a square or two piece codes follow.
   */
  static boolean isAtAChange(Words words) {
    return words.find(CHANGES).isPresent()
        && (words.find(ProblemParser.FREE_TEXT).isEmpty()
            || Words.areSquares(words.peek(1))
            || (words.pieceType(words.peek(1)).isPresent()
                && words.pieceType(words.peek(2)).isPresent()));
  }

  private static Board transform(Words words, Board board, Map<String, Symmetry> choices) {
    Symmetry symmetry = choices.get(Ascii.toLowerCase(words.peek(0)));
    if (symmetry == null) {
      throw words.expected("one of " + String.join(", ", choices.keySet()));
    }
    words.skip();
    return symmetry.apply(board);
  }

  private static Board shift(Words words, Board board) {
    int line = words.line();
    List<Square> pair = pair(words);
    Map<Square, Piece> shifted = new HashMap<>();
    for (Square square : board.pieceSquares()) {
      int file = square.file() + pair.get(1).file() - pair.get(0).file();
      int rank = square.rank() + pair.get(1).rank() - pair.get(0).rank();
      if (Math.min(file, rank) < 0 || Math.max(file, rank) > 7) {
        throw new Words.ReadError(line, "the piece on " + square + " would leave the board");
      }
      shifted.put(Square.of(file, rank), pieceOn(board, square, line));
    }
    return Board.of(shifted);
  }

  private static Board substitute(Words words, Board board) {
    PieceType old = pieceType(words);
    PieceType replacement = pieceType(words);
    return Board.of(
        Maps.transformValues(
            board.pieces(),
            piece -> piece.type().equals(old) ? Piece.of(piece.color(), replacement) : piece));
  }

  private static PieceType pieceType(Words words) {
    if (words.pieceType(words.peek(0)).isEmpty()) {
      throw words.expected("the code of a supported piece");
    }
    return words.pieceType(words.skip()).orElseThrow();
  }

  /** An added or moved piece replaces any piece already on its square. */
  private static Board add(Words words, Board board) {
    Map<Square, Piece> added = Diagrams.pieceLists(words, Board.empty()).pieces();
    if (added.isEmpty()) {
      throw words.expected("a supported piece and its square");
    }
    Map<Square, Piece> pieces = new HashMap<>(board.pieces());
    pieces.putAll(added);
    return Board.of(pieces);
  }

  private static Board move(Words words, Board board) {
    int line = words.line();
    List<Square> pair = pair(words);
    Piece piece = pieceOn(board, pair.get(0), line);
    return board.without(pair.get(0)).with(pair.get(1), piece);
  }

  private static Board exchange(Words words, Board board) {
    int line = words.line();
    List<Square> pair = pair(words);
    return board
        .with(pair.get(0), pieceOn(board, pair.get(1), line))
        .with(pair.get(1), pieceOn(board, pair.get(0), line));
  }

  private static Board remove(Words words, Board board) {
    int line = words.line();
    List<Square> squares = words.squares();
    squares.forEach(square -> pieceOn(board, square, line));
    return board.without(SquareSet.copyOf(squares));
  }

  private static List<Square> pair(Words words) {
    int line = words.line();
    List<Square> squares = new ArrayList<>(words.squares());
    if (squares.size() == 1) {
      squares.addAll(words.squares());
    }
    if (squares.size() != 2) {
      throw new Words.ReadError(line, "expected two squares, found " + squares.size());
    }
    return squares;
  }

  private static Piece pieceOn(Board board, Square square, int line) {
    return board
        .pieceAt(square)
        .orElseThrow(() -> new Words.ReadError(line, "there is no piece on " + square));
  }
}
