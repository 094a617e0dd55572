package dev.rookery.puzzles.internal.popeye;

import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Board;
import dev.rookery.core.Piece;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The changes that make a twin. */
final class Twins {
  private interface Change {
    Draft read(Words words, Draft draft);
  }

  private static final ImmutableMap<String, Change> CHANGES =
      ImmutableMap.of(
          "add", Twins::add,
          "condition", (words, draft) -> draft.withoutConditions().readConditions(words),
          "exchange", Twins::exchange,
          "move", Twins::move,
          "remove", Twins::remove,
          "stipulation", (words, draft) -> draft.readStipulation(words));

  private Twins() {}

  /** Reads one or more changes. */
  static Draft read(Words words, Draft start) {
    if (!isAtAChange(words)) {
      throw words.expected("Move, Add, Remove, Exchange, Stipulation or Condition");
    }
    Draft draft = start;
    while (isAtAChange(words)) {
      draft = words.accept(CHANGES).orElseThrow().read(words, draft);
    }
    return draft;
  }

  private static boolean isAtAChange(Words words) {
    return words.find(CHANGES).isPresent() && !ProblemFile.isAtText(words);
  }

  /** A piece that is added or moved takes the place of any that stands there. */
  private static Draft add(Words words, Draft draft) {
    Map<Square, Piece> added = Diagrams.pieceLists(words, Board.empty()).pieces();
    if (added.isEmpty()) {
      throw words.expected("a piece that we have, and its square");
    }
    Map<Square, Piece> pieces = new HashMap<>(draft.board().pieces());
    pieces.putAll(added);
    return draft.withBoard(Board.of(pieces));
  }

  private static Draft move(Words words, Draft draft) {
    int line = words.line();
    List<Square> pair = pair(words);
    Piece piece = pieceOn(draft.board(), pair.get(0), line);
    return draft.withBoard(draft.board().without(pair.get(0)).with(pair.get(1), piece));
  }

  private static Draft exchange(Words words, Draft draft) {
    int line = words.line();
    List<Square> pair = pair(words);
    Board board = draft.board();
    return draft.withBoard(
        board
            .with(pair.get(0), pieceOn(board, pair.get(1), line))
            .with(pair.get(1), pieceOn(board, pair.get(0), line)));
  }

  private static Draft remove(Words words, Draft draft) {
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
