package dev.rookery.notation.internal.lane;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.LazyPosition;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.PieceLetters;
import dev.rookery.notation.internal.pgn.Comments;
import dev.rookery.notation.internal.pgn.MovetextWord;
import dev.rookery.notation.internal.pgn.PlayedLine;
import dev.rookery.notation.pgn.PgnOptions.Detail;
import dev.rookery.notation.pgn.PgnResult;
import dev.rookery.notation.pgn.PgnVisitor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the lane has recorded of one game, for a visitor that is called once the whole game is known
 * to be good. During those calls, this object is also the view of the current position.
 */
final class CleanGame implements LazyPosition {
  record Tag(String name, int valueFrom, int valueTo) {}

  /** A comment, or a word with glyphs, that comes after a number of plies. */
  record Annotation(int plies, int from, int to) {}

  final List<Tag> tags = new ArrayList<>(24);
  final List<Annotation> annotations = new ArrayList<>();
  final Move[] moves;
  private final long[] occupiedAfter;
  int plies;
  Rules rules;
  @Nullable PgnResult result;

  private int visited;
  private @Nullable PlayedLine line;

  CleanGame(Rules rules, int mostPlies) {
    this.rules = rules;
    this.moves = new Move[mostPlies];
    this.occupiedAfter = new long[mostPlies];
  }

  /** Records a move that a replay has just played, or returns false if there is none. */
  boolean add(@Nullable Move move, Replay replay) {
    if (move != null) {
      moves[plies] = move;
      occupiedAfter[plies++] = replay.occupied().bits();
    }
    return move != null;
  }

  /** Makes the calls that the tolerant reader would make, except for the last. */
  void sendTo(PgnVisitor<?> visitor, byte[] text, Detail detail) {
    for (Tag tag : tags) {
      if (visitor.wantsTag(tag.name)) {
        visitor.tag(tag.name, new String(text, tag.valueFrom, tag.valueTo - tag.valueFrom, UTF_8));
      }
    }
    if (!visitor.start(rules, rules.initialPosition()) || detail == Detail.TAGS) {
      return;
    }
    boolean wantsPositions = visitor.wantsPositions();
    line = null;
    visited = 0;
    for (Annotation next : detail == Detail.EVERYTHING ? annotations : List.<Annotation>of()) {
      if (!sendMoves(visitor, next.plies, wantsPositions)) {
        return;
      }
      String written = new String(text, next.from, next.to - next.from, UTF_8);
      String comment = written.startsWith("{") ? Comments.read(written) : null;
      if (comment == null) {
        MovetextWord.parse(written, BoardSize.STANDARD, PieceLetters.ENGLISH)
            .nags()
            .forEach(visitor::nag);
      } else if (!comment.isEmpty()) {
        visitor.comment(comment);
      }
    }
    sendMoves(visitor, plies, wantsPositions);
  }

  /** Returns whether the visitor wants to go on. */
  private boolean sendMoves(PgnVisitor<?> visitor, int upTo, boolean wantsPositions) {
    boolean goesOn = true;
    while (goesOn && visited < upTo) {
      Position before = wantsPositions ? position() : null;
      Move move = moves[visited++];
      goesOn = before == null ? visitor.move(move, this) : visitor.move(before, move, position());
    }
    return goesOn;
  }

  @Override
  public SquareSet occupied() {
    return SquareSet.ofBits(occupiedAfter[visited - 1]);
  }

  @Override
  public SquareSet pieceSquares() {
    return occupied();
  }

  @Override
  public Color turn() {
    return visited % 2 == 0 ? Color.WHITE : Color.BLACK;
  }

  @Override
  public int fullmoveNumber() {
    return visited / 2 + 1;
  }

  @Override
  public Position position() {
    if (line == null) {
      line = new PlayedLine(rules, rules.initialPosition());
      line.moves.addAll(Arrays.asList(moves).subList(0, plies));
    }
    return line.after(visited);
  }
}
