package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.rules.laws.internal.checks.BrokenLaw.require;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks that the different ways of listing, judging and playing moves agree. */
final class LegalityChecks {
  /** The most illegal moves to play in one position, because throwing is slow. */
  private static final int MOST_ILLEGAL_MOVES = 12;

  private LegalityChecks() {}

  static void listsOnce(TestedRules tested, Position position) {
    List<Move> moves = tested.rules().legalMoves(position);
    int count = tested.rules().legalMoveCount(position);
    boolean agree = count == moves.size() && count == Set.copyOf(moves).size();
    require(agree, "The count is %s, and the list is %s.", count, moves);
  }

  static void judgesMoves(TestedRules tested, Position position) {
    judges(tested.rules(), position, conceivableMoves(tested.rules(), position));
  }

  static void judgesDrops(TestedRules tested, Position position) {
    List<Move> drops = new ArrayList<>();
    for (PieceType type : tested.rules().pieceTypes()) {
      position.size().squares().forEach(to -> drops.add(Move.drop(type, to)));
    }
    judges(tested.rules(), position, drops);
    tested.playEachMove(position).forEach(PlayedMove::checkDrop);
  }

  private static void judges(Rules rules, Position position, List<Move> candidates) {
    List<Move> legal = rules.legalMoves(position);
    Set<Move> listed = new HashSet<>(legal);
    for (Move move : Iterables.concat(TestedRules.sampled(legal, each -> each), candidates)) {
      if (listed.contains(move)) {
        require(rules.isLegal(position, move), "%s is listed, but judged illegal.", move);
      } else {
        require(!rules.isLegal(position, move), "%s is judged legal, but not listed.", move);
      }
    }
  }

  /**
   * Returns candidate moves, most of them illegal: a pass, one legal move with its placement on
   * each square, and a move to each square from every piece and from one empty square. A one-square
   * step by the side to move is also given every promotion.
   */
  private static List<Move> conceivableMoves(Rules rules, Position position) {
    Board board = position.board();
    List<Move> moves = new ArrayList<>(List.of(Move.PASS));
    for (Move legal : rules.legalMoves(position)) {
      if (legal.placement().isPresent()) {
        PieceType type = legal.placement().get().type().orElse(null);
        for (Square to : position.size().squares()) {
          moves.add(legal.with(type == null ? Placement.obstacle(to) : Placement.of(type, to)));
        }
        break;
      }
    }
    SquareSet oneEmpty =
        SquareSet.copyOf(
            Iterables.limit(position.size().squares().difference(board.occupied()), 1));
    for (Square from : board.occupied().union(oneEmpty)) {
      for (Square to : position.size().squares()) {
        moves.add(Move.of(from, to));
        if (board.squares(position.turn()).contains(from)
            && Math.abs(to.file() - from.file()) <= 1
            && Math.abs(to.rank() - from.rank()) <= 1) {
          rules.pieceTypes().forEach(type -> moves.add(Move.of(from, to, type)));
        }
      }
    }
    return moves;
  }

  static void explainsIllegalMoves(TestedRules tested, Position position) {
    Rules rules = tested.rules();
    Set<Move> listed = new HashSet<>(rules.legalMoves(position));
    Map<Reason, Move> examples = new LinkedHashMap<>();
    for (Move move : conceivableMoves(rules, position)) {
      Violation why = rules.whyIllegal(position, move).orElse(null);
      if (listed.contains(move)) {
        require(why == null, "%s is listed, but has a reason against it: %s", move, why);
      } else if (why == null || why.message().isBlank()) {
        throw new BrokenLaw("%s is not listed, but no reason is given.", move);
      } else {
        examples.putIfAbsent(why.reason(), move);
      }
    }
    for (Map.Entry<Reason, Move> example :
        Iterables.limit(examples.entrySet(), MOST_ILLEGAL_MOVES)) {
      rejects(rules, position, example.getValue(), example.getKey());
    }
  }

  private static void rejects(Rules rules, Position position, Move move, Reason reason) {
    try {
      Position next = rules.play(position, move);
      throw new BrokenLaw(
          "%s is refused as %s, but play gives %s where it should throw.", move, reason, next);
    } catch (IllegalMoveException e) {
      Reason thrown = e.violation().reason();
      require(
          thrown.equals(reason), "%s is refused as %s, but play throws %s.", move, reason, thrown);
    }
    require(rules.tryPlay(position, move).isEmpty(), "%s is refused, but tryPlay plays it.", move);
  }

  static void playsOneWay(TestedRules tested, Position position) {
    List<Ply> plies = tested.rules().legalPlies(position);
    List<Move> moves = Lists.transform(plies, Ply::move);
    boolean agree = moves.equals(tested.rules().legalMoves(position));
    require(agree, "The plies are %s, and should be the legal moves in their order.", moves);
    for (PlayedMove played : tested.playEachMove(position)) {
      played.checkAgainst(plies.get(moves.indexOf(played.move())));
    }
  }
}
