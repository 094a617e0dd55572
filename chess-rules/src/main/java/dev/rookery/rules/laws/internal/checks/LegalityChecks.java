package dev.rookery.rules.laws.internal.checks;

import static dev.rookery.rules.laws.internal.checks.TestedRules.unless;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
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
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The laws that hold the different ways of asking about moves to one answer. */
final class LegalityChecks {
  /** Throwing is slow, so only so many refusals of a position are played. */
  private static final int MOST_REFUSALS = 12;

  private LegalityChecks() {}

  static Optional<String> listsOnce(TestedRules subject, Position position) {
    List<Move> moves = subject.rules().legalMoves(position);
    int count = subject.rules().legalMoveCount(position);
    return unless(
        count == moves.size() && count == Set.copyOf(moves).size(),
        "The count is %s, and the list is %s.",
        count,
        moves);
  }

  static Optional<String> judgesMoves(TestedRules subject, Position position) {
    return judges(subject.rules(), position, conceivableMoves(subject.rules(), position));
  }

  static Optional<String> judgesDrops(TestedRules subject, Position position) {
    List<Move> drops =
        subject.rules().pieceTypes().stream()
            .flatMap(type -> SquareSet.all().stream().map(to -> Move.drop(type, to)))
            .toList();
    return judges(subject.rules(), position, drops)
        .or(
            () ->
                subject.anyMove(
                    position,
                    (move, next) ->
                        move.dropped()
                            .flatMap(
                                type -> {
                                  Piece piece = Piece.of(position.turn(), type);
                                  int held = position.get(Part.POCKETS).count(piece);
                                  return unless(held > 0, "drops a piece that is not in hand.")
                                      .or(
                                          () ->
                                              unless(
                                                  !position.board().occupied().contains(move.to()),
                                                  "drops onto a piece."))
                                      .or(
                                          () ->
                                              unless(
                                                  next.get(Part.POCKETS).count(piece) < held,
                                                  "should take the %s out of the pocket.",
                                                  piece));
                                })));
  }

  private static Optional<String> judges(Rules rules, Position position, List<Move> moves) {
    Set<Move> listed = new HashSet<>(rules.legalMoves(position));
    return Stream.concat(TestedRules.sampled(rules.legalMoves(position)).stream(), moves.stream())
        .filter(move -> rules.isLegal(position, move) != listed.contains(move))
        .findFirst()
        .map(
            move ->
                move
                    + (listed.contains(move)
                        ? " is listed, but judged illegal."
                        : " is judged legal, but not listed."));
  }

  /**
   * Returns every move of every piece and of one empty square, with each promotion where one is
   * near. A pass is among them, and so is one legal move with every placement of one kind.
   */
  private static List<Move> conceivableMoves(Rules rules, Position position) {
    Board board = position.board();
    SquareSet origins =
        board.occupied().union(SquareSet.copyOf(Iterables.limit(board.occupied().complement(), 1)));
    List<Move> moves = new ArrayList<>(List.of(Move.PASS));
    for (Move placing :
        rules.legalMoves(position).stream()
            .filter(move -> move.placement().isPresent())
            .limit(1)
            .toList()) {
      Optional<PieceType> type = placing.placement().flatMap(Placement::type);
      for (Square square : Square.values()) {
        moves.add(
            placing.with(
                type.map(each -> Placement.of(each, square)).orElse(Placement.obstacle(square))));
      }
    }
    for (Square from : origins) {
      for (Square to : Square.values()) {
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

  static Optional<String> explainsRefusals(TestedRules subject, Position position) {
    Rules rules = subject.rules();
    Set<Move> listed = new HashSet<>(rules.legalMoves(position));
    Map<Reason, Move> kinds = new LinkedHashMap<>();
    for (Move move : conceivableMoves(rules, position)) {
      Violation why = rules.whyIllegal(position, move).orElse(null);
      if (listed.contains(move) != (why == null) || (why != null && why.message().isBlank())) {
        return Optional.of(
            move
                + (listed.contains(move)
                    ? " is listed, but has a reason against it: " + why
                    : " is not listed, but no reason is given."));
      } else if (why != null) {
        kinds.putIfAbsent(why.reason(), move);
      }
    }
    return kinds.entrySet().stream()
        .limit(MOST_REFUSALS)
        .flatMap(kind -> refuses(rules, position, kind.getValue(), kind.getKey()).stream())
        .findFirst();
  }

  private static Optional<String> refuses(
      Rules rules, Position position, Move move, Reason reason) {
    try {
      return Optional.of(
          move
              + " is refused as "
              + reason
              + ", but play gives "
              + rules.play(position, move)
              + " where it should throw.");
    } catch (IllegalMoveException e) {
      return unless(
              e.violation().reason().equals(reason),
              "%s is refused as %s, but play throws %s.",
              move,
              reason,
              e.violation().reason())
          .or(
              () ->
                  unless(
                      rules.tryPlay(position, move).isEmpty(),
                      "%s is refused, but tryPlay plays it.",
                      move));
    }
  }

  static Optional<String> playsOneWay(TestedRules subject, Position position) {
    Rules rules = subject.rules();
    List<Ply> plies = rules.legalPlies(position);
    List<Move> moves = Lists.transform(plies, Ply::move);
    return unless(
            moves.equals(rules.legalMoves(position)),
            "The plies are %s, and should be the legal moves in their order.",
            moves)
        .or(
            () ->
                subject.anyMove(
                    position,
                    (move, next) -> {
                      Position promised = plies.get(moves.indexOf(move)).after();
                      return unless(
                              promised.equals(next),
                              "leads to %s, but its ply to %s.",
                              next,
                              promised)
                          .or(
                              () ->
                                  unless(
                                      rules.tryPlay(position, move).equals(Optional.of(next)),
                                      "leads to %s, but not by tryPlay.",
                                      next));
                    }));
  }

  static Optional<String> replays(TestedRules subject, Position position) {
    return subject.anyMove(
        position,
        (move, next) -> {
          Position again = subject.rules().play(position, move);
          return unless(again.equals(next), "led to %s, and then to %s.", next, again);
        });
  }
}
