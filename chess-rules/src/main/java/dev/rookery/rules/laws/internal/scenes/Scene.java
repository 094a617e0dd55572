package dev.rookery.rules.laws.internal.scenes;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KNIGHT;

import com.google.common.base.Ascii;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Piece;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.internal.scenes.SceneBuilder.DoubleStep;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/**
 * A small arrangement of pieces that a generated position is built around. Random play seldom
 * reaches the situations that move generators get wrong, so each scene sets up one of them, using
 * whatever pieces the rules have.
 */
public enum Scene {
  FEW_PIECES(
      builder -> {
        for (int i = builder.random.nextInt(4); i > 0; i--) {
          builder.put(builder.anyPiece());
        }
      }),
  MINOR_PIECES(
      builder -> {
        for (int i = builder.random.nextInt(3); i >= 0; i--) {
          builder.put(Piece.of(builder.eitherSide(), builder.oneIn(3) ? KNIGHT : BISHOP));
        }
      }),
  KINGS_CLOSE_TOGETHER(
      builder -> {
        Square between = builder.pick(builder.around(builder.king(builder.mover)));
        builder.king(builder.waiter, builder.around(between));
        SquareSet near = builder.around(between).with(between);
        builder.put(builder.anyPiece(), builder.oneIn(2) ? near : SquareSet.all());
      }),
  PAWNS_AT_HOME(
      builder -> {
        Square pawn = builder.put(builder.pawn(builder.mover), builder.moversRank(2));
        SquareSet ahead = builder.moversRank(3).union(builder.moversRank(4));
        Piece other = builder.oneIn(2) ? builder.pawn(builder.waiter) : builder.anyPiece();
        builder.put(
            other,
            ahead.filter(
                square ->
                    Math.abs(square.file() - pawn.file()) % Math.max(1, builder.size.files() - 1)
                        <= 1));
      }),
  CASTLING(Scene::hasRights, builder -> builder.castle(builder.mover)),
  CASTLING_ON_BOTH_SIDES(
      Scene::hasRights,
      builder -> {
        builder.castle(builder.mover);
        builder.castle(builder.waiter);
      }),
  CASTLING_PAST_A_PIECE(
      Scene::hasRights,
      builder -> {
        builder.castle(builder.mover);
        builder.put(builder.anyPiece(), builder.moversRank(1));
      }),
  CASTLING_UNDER_ATTACK(
      Scene::hasRights,
      builder -> {
        builder.castle(builder.mover);
        Square target = builder.pick(builder.moversRank(1));
        if (builder.oneIn(3)) {
          builder.king(builder.waiter, builder.around(target));
        } else {
          builder.attackBy(builder.waiter, target);
        }
      }),
  CASTLING_ROOK_CAN_BE_TAKEN(
      Scene::hasRights,
      builder -> {
        Square rook = builder.pick(builder.castle(builder.waiter));
        if (builder.oneIn(6)) {
          builder.king(builder.mover, builder.around(rook));
        } else {
          builder.attackBy(
              builder.mover, builder.oneIn(5) ? builder.putBeside(rook, builder.waiter) : rook);
        }
      }),
  EN_PASSANT(
      builder -> {
        Square passed = builder.doubleStep().passed();
        builder.attack(passed, builder.pawn(builder.mover));
        if (builder.oneIn(2)) {
          builder.attack(passed, builder.pawnOrAnyPiece(builder.mover));
        }
      }),
  EN_PASSANT_OUT_OF_REACH(
      builder -> {
        Square pawn = builder.doubleStep().pawn();
        SquareSet file = builder.size.file(builder.size.files() - 1 - pawn.file());
        SquareSet near = file.filter(square -> Math.abs(square.rank() - pawn.rank()) <= 1);
        builder.put(builder.pawn(builder.mover), near);
      }),
  EN_PASSANT_OUT_OF_CHECK(
      builder -> {
        DoubleStep step = builder.doubleStep();
        builder.attack(step.passed(), builder.pawn(builder.mover));
        builder.king(builder.mover, builder.attacks(builder.pawn(builder.waiter), step.pawn()));
      }),
  EN_PASSANT_PINNED_ALONG_A_RANK(
      builder -> {
        Square capturer =
            builder.attack(builder.doubleStep().passed(), builder.pawn(builder.mover));
        builder.pinThrough(capturer, builder.oneIn(2) ? Direction.EAST : Direction.WEST);
      }),
  EN_PASSANT_ON_A_LINE_TO_THE_KING(
      builder -> {
        DoubleStep step = builder.doubleStep();
        Square capturer = builder.attack(step.passed(), builder.pawn(builder.mover));
        List<Square> middles =
            List.of(capturer, capturer, step.pawn(), step.origin(), step.passed());
        builder.pinThrough(builder.pick(middles));
      }),
  PROMOTION(
      builder -> builder.approach(builder.promotionSquare(), builder.promoter(builder.mover))),
  PROMOTION_BY_CAPTURE(
      builder -> {
        Square victim =
            builder.put(builder.anyPiece(builder.waiter), SquareSet.of(builder.promotionSquare()));
        Square pawn = builder.attack(victim, builder.promoter(builder.mover));
        if (builder.oneIn(3)) {
          builder.king(
              builder.mover, builder.ray(builder.oneIn(2) ? victim : pawn, builder.anyLine()));
        }
      }),
  CHECK(Rules::isCheck, builder -> checkAndDefend(builder, builder.king(builder.mover))),
  DOUBLE_CHECK(
      (rules, position) -> rules.checkers(position).size() > 1,
      builder -> {
        Square king = builder.king(builder.mover);
        builder.attackBy(builder.waiter, king);
        checkAndDefend(builder, king);
      }),
  PIN(
      builder -> {
        Square shield = builder.put(builder.anyPiece(builder.mover));
        builder.pinThrough(shield);
        if (builder.oneIn(2)) {
          builder.putBeside(shield, builder.waiter);
        }
      }),
  PIN_WITH_CHECK(
      builder -> {
        builder.pinThrough(builder.put(builder.anyPiece(builder.mover)));
        builder.attackBy(builder.waiter, builder.king(builder.mover));
      }),
  PINNER_CAN_BE_TAKEN(
      builder -> {
        Piece piece = builder.anyPiece(builder.mover);
        Square shield = builder.put(piece);
        Square pinner = builder.pinThrough(shield);
        // This abandons the attempt unless the pinned piece attacks its pinner.
        builder.pick(builder.attacks(piece, shield).intersection(SquareSet.of(pinner)));
      }),
  CAPTURE_IN_A_CROWD(
      builder -> {
        Square victim = builder.put(builder.anyPiece(builder.waiter));
        builder.attackBy(builder.mover, victim);
        builder.putBeside(victim, builder.eitherSide());
      }),
  CAPTURE_BESIDE_A_KING(
      builder -> {
        Piece piece = builder.anyPiece(builder.waiter);
        Square victim = builder.put(piece, builder.around(builder.king(builder.eitherSide())));
        builder.attackBy(builder.mover, victim);
        if (builder.oneIn(2)) {
          builder.attackBy(builder.waiter, builder.oneIn(2) ? victim : builder.king(builder.mover));
        }
      }),
  CAPTURE_AT_A_DISTANCE(
      (rules, position) -> rules.legalPlies(position).stream().anyMatch(Scene::capturesAtADistance),
      builder -> {
        builder.requireVictimsStage();
        Square capturer = builder.put(builder.anyPiece(builder.mover));
        builder.putBeside(capturer, builder.waiter);
        builder.put(builder.anyPiece());
        builder.put(builder.anyPiece());
      }),
  CHECK_AT_A_DISTANCE(
      Scene::isCheckAtADistance,
      builder -> {
        builder.requireVictimsStage();
        Square king = builder.king(builder.mover);
        builder.put(
            builder.anyPiece(builder.waiter),
            builder.oneIn(2) ? builder.around(king) : SquareSet.all());
        builder.put(builder.anyPiece());
        builder.put(builder.anyPiece());
      }),
  MATE(Scene::isMate, builder -> corner(builder, builder.mover)),
  STALEMATE(
      (rules, position) -> rules.legalMoves(position).isEmpty() && !rules.isCheck(position),
      builder -> corner(builder, builder.mover)),
  MATE_IN_ONE(
      (rules, position) ->
          rules.legalPlies(position).stream().anyMatch(ply -> isMate(rules, ply.after())),
      builder -> corner(builder, builder.waiter)),
  ADDED_PIECES_AS_NEIGHBOURS(
      builder -> {
        Square first = builder.put(builder.addedPiece(builder.mover));
        builder.put(builder.addedPiece(builder.eitherSide()), builder.around(first));
      }),
  ADDED_PIECE_AS_A_HURDLE(
      builder -> {
        Square hurdle = builder.put(builder.addedPiece(builder.eitherSide()));
        Direction line = builder.anyLine();
        Color side = builder.eitherSide();
        builder.put(builder.addedPiece(side), builder.ray(hurdle, line));
        SquareSet behind = builder.ray(hurdle, line.opposite());
        builder.king(side.opposite(), builder.oneIn(2) ? behind : builder.around(hurdle));
      });

  private static final int ATTEMPTS = 1500;

  @SuppressWarnings("ImmutableEnumChecker") // Neither function has state.
  private final BiPredicate<Rules, Position> test;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Consumer<SceneBuilder> recipe;

  /** Most scenes have no test, so that wrong rules cannot reject the positions that expose them. */
  Scene(Consumer<SceneBuilder> recipe) {
    this((rules, position) -> true, recipe);
  }

  Scene(BiPredicate<Rules, Position> test, Consumer<SceneBuilder> recipe) {
    this.test = test;
    this.recipe = recipe;
  }

  /** Returns a valid position that shows this scene, or empty if every attempt fails. */
  public Optional<Position> build(Rules rules, Random random) {
    return build(rules, hasObstacles(rules), random);
  }

  Optional<Position> build(Rules rules, boolean hasObstacles, Random random) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        SceneBuilder builder = new SceneBuilder(rules, hasObstacles, random);
        recipe.accept(builder);
        Position position = builder.build();
        if (isShownBy(rules, position)) {
          return Optional.of(position);
        }
      } catch (RuntimeException ignored) {
        // There was no room for a piece, or a movement threw, which the movement laws report.
      }
    }
    return Optional.empty();
  }

  static boolean hasObstacles(Rules rules) {
    try {
      return rules.hasObstacles();
    } catch (RuntimeException e) {
      return false; // The laws will report it, with the position.
    }
  }

  boolean isShownBy(Rules rules, Position position) {
    try {
      return rules.validate(position).isEmpty() && test.test(rules, position);
    } catch (RuntimeException e) {
      return true; // The laws will report it, with the position.
    }
  }

  private static boolean hasRights(Rules unused, Position position) {
    return !position.castlingRooks().isEmpty();
  }

  private static boolean capturesAtADistance(Ply ply) {
    return ply.victims().without(ply.move().to()).size() > (ply.isEnPassant() ? 1 : 0);
  }

  private static boolean isCheckAtADistance(Rules rules, Position position) {
    Board board = position.board();
    SquareSet royals = board.squares(position.turn(), rules.royalTypes(position.turn()));
    return rules instanceof RuleSet set
        && set.checkers(position).stream()
            .anyMatch(from -> Collections.disjoint(set.attacks(board, from), royals));
  }

  private static boolean isMate(Rules rules, Position position) {
    return rules.isCheck(position) && rules.legalMoves(position).isEmpty();
  }

  /** Checks a king, and gives its side a piece that may capture the checker or block. */
  private static void checkAndDefend(SceneBuilder builder, Square king) {
    Square checker = builder.attackBy(builder.waiter, king);
    SquareSet between = SquareSet.between(king, checker);
    builder.keepEmpty(between);
    if (between.isEmpty() || builder.oneIn(3)) {
      builder.attackBy(builder.mover, checker);
    } else {
      builder.approach(builder.pick(between), builder.pawnOrAnyPiece(builder.mover));
    }
  }

  /** Aims a few enemy pieces at a king on the edge and the squares around it. */
  private static void corner(SceneBuilder builder, Color side) {
    int mostFlights = builder.oneIn(2) ? 3 : 5;
    SquareSet edge = builder.size.squares().filter(at -> builder.around(at).size() <= mostFlights);
    Square king = builder.king(side, edge);
    SquareSet open = builder.around(king).with(king);
    for (int i = 0; i < 3 && !open.isEmpty(); i++) {
      Piece piece = builder.anyPiece(side.opposite());
      open = open.difference(builder.attacks(piece, builder.attack(builder.pick(open), piece)));
    }
    if (builder.oneIn(3)) {
      builder.putBeside(king, side);
    }
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(name()).replace('_', ' ');
  }
}
