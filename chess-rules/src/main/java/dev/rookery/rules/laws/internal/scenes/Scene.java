package dev.rookery.rules.laws.internal.scenes;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KNIGHT;

import com.google.common.base.Ascii;
import com.google.common.collect.Sets;
import dev.rookery.core.Color;
import dev.rookery.core.Direction;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/**
 * The few pieces that a generated position is built round. Random play seldom offers what move
 * generators get wrong, so each scene stages one such thing, with whatever pieces the rules have.
 */
public enum Scene {
  FEW_PIECES(
      stage -> {
        for (int i = stage.random.nextInt(4); i > 0; i--) {
          stage.put(stage.anyPiece(stage.eitherSide()), SquareSet.all());
        }
      }),
  MINOR_PIECES(
      stage -> {
        for (int i = stage.random.nextInt(3); i >= 0; i--) {
          stage.put(
              Piece.of(stage.eitherSide(), stage.oneIn(3) ? KNIGHT : BISHOP), SquareSet.all());
        }
      }),
  KINGS_CLOSE_TOGETHER(
      stage -> {
        Square between = stage.pick(stage.around(stage.king(stage.mover)));
        stage.king(stage.waiter, stage.around(between));
        stage.put(
            stage.anyPiece(stage.eitherSide()),
            stage.oneIn(2) ? stage.around(between).with(between) : SquareSet.all());
      }),
  PAWNS_AT_HOME(
      stage -> {
        Square pawn = stage.put(stage.pawn(stage.mover), stage.size.rank(2, stage.mover));
        SquareSet ahead = stage.size.rank(3, stage.mover).union(stage.size.rank(4, stage.mover));
        stage.put(
            stage.oneIn(2) ? stage.pawn(stage.waiter) : stage.anyPiece(stage.eitherSide()),
            SquareSet.copyOf(
                Sets.filter(ahead, square -> Math.abs(square.file() - pawn.file()) % 7 <= 1)));
      }),
  CASTLING(Scene::hasRights, stage -> stage.castle(stage.mover)),
  CASTLING_ON_BOTH_SIDES(
      Scene::hasRights,
      stage -> {
        stage.castle(stage.mover);
        stage.castle(stage.waiter);
      }),
  CASTLING_PAST_A_PIECE(
      Scene::hasRights,
      stage -> {
        stage.castle(stage.mover);
        stage.put(stage.anyPiece(stage.eitherSide()), stage.size.rank(1, stage.mover));
      }),
  CASTLING_UNDER_ATTACK(
      Scene::hasRights,
      stage -> {
        stage.castle(stage.mover);
        Square target = stage.pick(stage.size.rank(1, stage.mover));
        if (stage.oneIn(3)) {
          stage.king(stage.waiter, stage.around(target));
        } else {
          stage.attack(target, stage.anyPiece(stage.waiter));
        }
      }),
  CASTLING_ROOK_CAN_BE_TAKEN(
      Scene::hasRights,
      stage -> {
        Square rook = stage.pick(stage.castle(stage.waiter));
        if (stage.oneIn(6)) {
          stage.king(stage.mover, stage.around(rook));
        } else {
          stage.attack(
              stage.oneIn(5) ? stage.put(stage.anyPiece(stage.waiter), stage.around(rook)) : rook,
              stage.anyPiece(stage.mover));
        }
      }),
  EN_PASSANT(
      stage -> {
        Square passed = stage.doubleStep().passed();
        stage.attack(passed, stage.pawn(stage.mover));
        if (stage.oneIn(2)) {
          stage.attack(
              passed, stage.oneIn(2) ? stage.pawn(stage.mover) : stage.anyPiece(stage.mover));
        }
      }),
  EN_PASSANT_OUT_OF_REACH(
      stage -> {
        Square pawn = stage.doubleStep().pawn();
        SquareSet near =
            SquareSet.copyOf(
                Sets.filter(
                    SquareSet.all(),
                    square ->
                        Math.abs(square.rank() - pawn.rank()) <= 1
                            && square.file() == stage.size.files() - 1 - pawn.file()));
        stage.put(stage.pawn(stage.mover), near);
      }),
  EN_PASSANT_OUT_OF_CHECK(
      stage -> {
        Stage.DoubleStep step = stage.doubleStep();
        stage.attack(step.passed(), stage.pawn(stage.mover));
        stage.king(stage.mover, stage.attacks(stage.pawn(stage.waiter), step.pawn()));
      }),
  EN_PASSANT_PINNED_ALONG_A_RANK(
      stage -> {
        Square capturer = stage.attack(stage.doubleStep().passed(), stage.pawn(stage.mover));
        stage.pinThrough(capturer, stage.oneIn(2) ? Direction.EAST : Direction.WEST);
      }),
  EN_PASSANT_ON_A_LINE_TO_THE_KING(
      stage -> {
        Stage.DoubleStep step = stage.doubleStep();
        Square capturer = stage.attack(step.passed(), stage.pawn(stage.mover));
        stage.pinThrough(
            stage.pick(List.of(capturer, capturer, step.pawn(), step.origin(), step.passed())),
            stage.anyLine());
      }),
  PROMOTION(stage -> stage.approach(stage.promotionSquare(), stage.promoter(stage.mover))),
  PROMOTION_BY_CAPTURE(
      stage -> {
        Square victim =
            stage.put(stage.anyPiece(stage.waiter), SquareSet.of(stage.promotionSquare()));
        Square pawn = stage.attack(victim, stage.promoter(stage.mover));
        if (stage.oneIn(3)) {
          stage.king(stage.mover, stage.ray(stage.oneIn(2) ? victim : pawn, stage.anyLine()));
        }
      }),
  CHECK(Rules::isCheck, stage -> answer(stage, stage.king(stage.mover))),
  DOUBLE_CHECK(
      (rules, position) -> rules.checkers(position).size() > 1,
      stage -> {
        Square king = stage.king(stage.mover);
        stage.attack(king, stage.anyPiece(stage.waiter));
        answer(stage, king);
      }),
  PIN(
      stage -> {
        Square shield = stage.put(stage.anyPiece(stage.mover), SquareSet.all());
        stage.pinThrough(shield, stage.anyLine());
        if (stage.oneIn(2)) {
          stage.put(stage.anyPiece(stage.waiter), stage.around(shield));
        }
      }),
  PIN_WITH_CHECK(
      stage -> {
        stage.pinThrough(stage.put(stage.anyPiece(stage.mover), SquareSet.all()), stage.anyLine());
        stage.attack(stage.king(stage.mover), stage.anyPiece(stage.waiter));
      }),
  PINNER_CAN_BE_TAKEN(
      stage -> {
        Piece piece = stage.anyPiece(stage.mover);
        Square shield = stage.put(piece, SquareSet.all());
        Square pinner = stage.pinThrough(shield, stage.anyLine());
        stage.pick(stage.attacks(piece, shield).intersection(SquareSet.of(pinner)));
      }),
  CAPTURE_IN_A_CROWD(
      stage -> {
        Square victim = stage.put(stage.anyPiece(stage.waiter), SquareSet.all());
        stage.attack(victim, stage.anyPiece(stage.mover));
        stage.put(stage.anyPiece(stage.eitherSide()), stage.around(victim));
      }),
  CAPTURE_BESIDE_A_KING(
      stage -> {
        Square victim =
            stage.put(stage.anyPiece(stage.waiter), stage.around(stage.king(stage.eitherSide())));
        stage.attack(victim, stage.anyPiece(stage.mover));
        if (stage.oneIn(2)) {
          stage.attack(
              stage.oneIn(2) ? victim : stage.king(stage.mover), stage.anyPiece(stage.waiter));
        }
      }),
  MATE(Scene::isMate, stage -> corner(stage, stage.mover)),
  STALEMATE(
      (rules, position) -> rules.legalMoves(position).isEmpty() && !rules.isCheck(position),
      stage -> corner(stage, stage.mover)),
  MATE_IN_ONE(
      (rules, position) ->
          rules.legalPlies(position).stream().anyMatch(ply -> isMate(rules, ply.after())),
      stage -> corner(stage, stage.waiter)),
  ADDED_PIECES_AS_NEIGHBOURS(
      stage -> {
        Square first = stage.put(stage.fairy(stage.mover), SquareSet.all());
        stage.put(stage.fairy(stage.eitherSide()), stage.around(first));
      }),
  ADDED_PIECE_AS_A_HURDLE(
      stage -> {
        Square hurdle = stage.put(stage.fairy(stage.eitherSide()), SquareSet.all());
        Direction line = stage.anyLine();
        Color side = stage.eitherSide();
        stage.put(stage.fairy(side), stage.ray(hurdle, line));
        stage.king(
            side.opposite(),
            stage.oneIn(2) ? stage.ray(hurdle, line.opposite()) : stage.around(hurdle));
      });

  @SuppressWarnings("ImmutableEnumChecker") // Neither function has state.
  private final BiPredicate<Rules, Position> test;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Consumer<Stage> recipe;

  /** Most scenes hold by their placing alone, so that wrong rules cannot hide from them. */
  Scene(Consumer<Stage> recipe) {
    this((rules, position) -> true, recipe);
  }

  Scene(BiPredicate<Rules, Position> test, Consumer<Stage> recipe) {
    this.test = test;
    this.recipe = recipe;
  }

  /** Makes one attempt, which may not be valid, and may not show the scene. */
  Optional<Position> attempt(Rules rules, boolean hasObstacles, Random random) {
    try {
      Stage stage = new Stage(rules, hasObstacles, random);
      recipe.accept(stage);
      return Optional.of(stage.build());
    } catch (RuntimeException e) {
      // There was no room for a piece, or a movement threw, which the movement laws report.
      return Optional.empty();
    }
  }

  boolean isShownBy(Rules rules, Position position) {
    return test.test(rules, position);
  }

  private static boolean hasRights(Rules unused, Position position) {
    return !position.castlingRooks().isEmpty();
  }

  private static boolean isMate(Rules rules, Position position) {
    return rules.isCheck(position) && rules.legalMoves(position).isEmpty();
  }

  /** Checks a king, and gives its side a piece that may take the checker or step between. */
  private static void answer(Stage stage, Square king) {
    Square checker = stage.attack(king, stage.anyPiece(stage.waiter));
    SquareSet between = SquareSet.between(king, checker);
    stage.keepEmpty(between);
    if (between.isEmpty() || stage.oneIn(3)) {
      stage.attack(checker, stage.anyPiece(stage.mover));
    } else {
      stage.approach(
          stage.pick(between),
          stage.oneIn(2) ? stage.pawn(stage.mover) : stage.anyPiece(stage.mover));
    }
  }

  /** Aims a few enemy pieces at a king on the edge and the squares round it. */
  private static void corner(Stage stage, Color side) {
    int mostFlights = stage.oneIn(2) ? 3 : 5;
    Square king =
        stage.king(
            side,
            SquareSet.copyOf(
                Sets.filter(
                    stage.size.squares(), square -> stage.around(square).size() <= mostFlights)));
    SquareSet open = stage.around(king).with(king);
    for (int i = 0; i < 3 && !open.isEmpty(); i++) {
      Piece piece = stage.anyPiece(side.opposite());
      open = open.difference(stage.attacks(piece, stage.attack(stage.pick(open), piece)));
    }
    if (stage.oneIn(3)) {
      stage.put(stage.anyPiece(side), stage.around(king));
    }
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(name()).replace('_', ' ');
  }
}
