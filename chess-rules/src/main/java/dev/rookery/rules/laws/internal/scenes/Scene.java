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
      scene -> {
        for (int i = scene.random.nextInt(4); i > 0; i--) {
          scene.put(scene.anyPiece(scene.eitherSide()), SquareSet.all());
        }
      }),
  MINOR_PIECES(
      scene -> {
        for (int i = scene.random.nextInt(3); i >= 0; i--) {
          scene.put(
              Piece.of(scene.eitherSide(), scene.oneIn(3) ? KNIGHT : BISHOP), SquareSet.all());
        }
      }),
  KINGS_CLOSE_TOGETHER(
      scene -> {
        Square between = scene.pick(scene.around(scene.king(scene.mover)));
        scene.king(scene.waiter, scene.around(between));
        scene.put(
            scene.anyPiece(scene.eitherSide()),
            scene.oneIn(2) ? scene.around(between).with(between) : SquareSet.all());
      }),
  PAWNS_AT_HOME(
      scene -> {
        Square pawn = scene.put(scene.pawn(scene.mover), scene.size.rank(2, scene.mover));
        SquareSet ahead = scene.size.rank(3, scene.mover).union(scene.size.rank(4, scene.mover));
        scene.put(
            scene.oneIn(2) ? scene.pawn(scene.waiter) : scene.anyPiece(scene.eitherSide()),
            SquareSet.copyOf(
                Sets.filter(ahead, square -> Math.abs(square.file() - pawn.file()) % 7 <= 1)));
      }),
  CASTLING(Scene::hasRights, scene -> scene.castle(scene.mover)),
  CASTLING_ON_BOTH_SIDES(
      Scene::hasRights,
      scene -> {
        scene.castle(scene.mover);
        scene.castle(scene.waiter);
      }),
  CASTLING_PAST_A_PIECE(
      Scene::hasRights,
      scene -> {
        scene.castle(scene.mover);
        scene.put(scene.anyPiece(scene.eitherSide()), scene.size.rank(1, scene.mover));
      }),
  CASTLING_UNDER_ATTACK(
      Scene::hasRights,
      scene -> {
        scene.castle(scene.mover);
        Square target = scene.pick(scene.size.rank(1, scene.mover));
        if (scene.oneIn(3)) {
          scene.king(scene.waiter, scene.around(target));
        } else {
          scene.attack(target, scene.anyPiece(scene.waiter));
        }
      }),
  CASTLING_ROOK_CAN_BE_TAKEN(
      Scene::hasRights,
      scene -> {
        Square rook = scene.pick(scene.castle(scene.waiter));
        if (scene.oneIn(6)) {
          scene.king(scene.mover, scene.around(rook));
        } else {
          scene.attack(
              scene.oneIn(5) ? scene.put(scene.anyPiece(scene.waiter), scene.around(rook)) : rook,
              scene.anyPiece(scene.mover));
        }
      }),
  EN_PASSANT(
      scene -> {
        Square passed = scene.doubleStep().passed();
        scene.attack(passed, scene.pawn(scene.mover));
        if (scene.oneIn(2)) {
          scene.attack(
              passed, scene.oneIn(2) ? scene.pawn(scene.mover) : scene.anyPiece(scene.mover));
        }
      }),
  EN_PASSANT_OUT_OF_REACH(
      scene -> {
        Square pawn = scene.doubleStep().pawn();
        SquareSet near =
            SquareSet.copyOf(
                Sets.filter(
                    SquareSet.all(),
                    square ->
                        Math.abs(square.rank() - pawn.rank()) <= 1
                            && square.file() == scene.size.files() - 1 - pawn.file()));
        scene.put(scene.pawn(scene.mover), near);
      }),
  EN_PASSANT_OUT_OF_CHECK(
      scene -> {
        SceneBuilder.DoubleStep step = scene.doubleStep();
        scene.attack(step.passed(), scene.pawn(scene.mover));
        scene.king(scene.mover, scene.attacks(scene.pawn(scene.waiter), step.pawn()));
      }),
  EN_PASSANT_PINNED_ALONG_A_RANK(
      scene -> {
        Square capturer = scene.attack(scene.doubleStep().passed(), scene.pawn(scene.mover));
        scene.pinThrough(capturer, scene.oneIn(2) ? Direction.EAST : Direction.WEST);
      }),
  EN_PASSANT_ON_A_LINE_TO_THE_KING(
      scene -> {
        SceneBuilder.DoubleStep step = scene.doubleStep();
        Square capturer = scene.attack(step.passed(), scene.pawn(scene.mover));
        scene.pinThrough(
            scene.pick(List.of(capturer, capturer, step.pawn(), step.origin(), step.passed())),
            scene.anyLine());
      }),
  PROMOTION(scene -> scene.approach(scene.promotionSquare(), scene.promoter(scene.mover))),
  PROMOTION_BY_CAPTURE(
      scene -> {
        Square victim =
            scene.put(scene.anyPiece(scene.waiter), SquareSet.of(scene.promotionSquare()));
        Square pawn = scene.attack(victim, scene.promoter(scene.mover));
        if (scene.oneIn(3)) {
          scene.king(scene.mover, scene.ray(scene.oneIn(2) ? victim : pawn, scene.anyLine()));
        }
      }),
  CHECK(Rules::isCheck, scene -> answer(scene, scene.king(scene.mover))),
  DOUBLE_CHECK(
      (rules, position) -> rules.checkers(position).size() > 1,
      scene -> {
        Square king = scene.king(scene.mover);
        scene.attack(king, scene.anyPiece(scene.waiter));
        answer(scene, king);
      }),
  PIN(
      scene -> {
        Square shield = scene.put(scene.anyPiece(scene.mover), SquareSet.all());
        scene.pinThrough(shield, scene.anyLine());
        if (scene.oneIn(2)) {
          scene.put(scene.anyPiece(scene.waiter), scene.around(shield));
        }
      }),
  PIN_WITH_CHECK(
      scene -> {
        scene.pinThrough(scene.put(scene.anyPiece(scene.mover), SquareSet.all()), scene.anyLine());
        scene.attack(scene.king(scene.mover), scene.anyPiece(scene.waiter));
      }),
  PINNER_CAN_BE_TAKEN(
      scene -> {
        Piece piece = scene.anyPiece(scene.mover);
        Square shield = scene.put(piece, SquareSet.all());
        Square pinner = scene.pinThrough(shield, scene.anyLine());
        scene.pick(scene.attacks(piece, shield).intersection(SquareSet.of(pinner)));
      }),
  CAPTURE_IN_A_CROWD(
      scene -> {
        Square victim = scene.put(scene.anyPiece(scene.waiter), SquareSet.all());
        scene.attack(victim, scene.anyPiece(scene.mover));
        scene.put(scene.anyPiece(scene.eitherSide()), scene.around(victim));
      }),
  CAPTURE_BESIDE_A_KING(
      scene -> {
        Square victim =
            scene.put(scene.anyPiece(scene.waiter), scene.around(scene.king(scene.eitherSide())));
        scene.attack(victim, scene.anyPiece(scene.mover));
        if (scene.oneIn(2)) {
          scene.attack(
              scene.oneIn(2) ? victim : scene.king(scene.mover), scene.anyPiece(scene.waiter));
        }
      }),
  MATE(Scene::isMate, scene -> corner(scene, scene.mover)),
  STALEMATE(
      (rules, position) -> rules.legalMoves(position).isEmpty() && !rules.isCheck(position),
      scene -> corner(scene, scene.mover)),
  MATE_IN_ONE(
      (rules, position) ->
          rules.legalPlies(position).stream().anyMatch(ply -> isMate(rules, ply.after())),
      scene -> corner(scene, scene.waiter)),
  ADDED_PIECES_AS_NEIGHBOURS(
      scene -> {
        Square first = scene.put(scene.fairy(scene.mover), SquareSet.all());
        scene.put(scene.fairy(scene.eitherSide()), scene.around(first));
      }),
  ADDED_PIECE_AS_A_HURDLE(
      scene -> {
        Square hurdle = scene.put(scene.fairy(scene.eitherSide()), SquareSet.all());
        Direction line = scene.anyLine();
        Color side = scene.eitherSide();
        scene.put(scene.fairy(side), scene.ray(hurdle, line));
        scene.king(
            side.opposite(),
            scene.oneIn(2) ? scene.ray(hurdle, line.opposite()) : scene.around(hurdle));
      });

  @SuppressWarnings("ImmutableEnumChecker") // Neither function has state.
  private final BiPredicate<Rules, Position> test;

  @SuppressWarnings("ImmutableEnumChecker")
  private final Consumer<SceneBuilder> recipe;

  /** Most scenes hold by their placing alone, so that wrong rules cannot hide from them. */
  Scene(Consumer<SceneBuilder> recipe) {
    this((rules, position) -> true, recipe);
  }

  Scene(BiPredicate<Rules, Position> test, Consumer<SceneBuilder> recipe) {
    this.test = test;
    this.recipe = recipe;
  }

  /** Makes one attempt, which may not be valid, and may not show the scene. */
  Optional<Position> attempt(Rules rules, boolean hasObstacles, Random random) {
    try {
      SceneBuilder scene = new SceneBuilder(rules, hasObstacles, random);
      recipe.accept(scene);
      return Optional.of(scene.build());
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
  private static void answer(SceneBuilder scene, Square king) {
    Square checker = scene.attack(king, scene.anyPiece(scene.waiter));
    SquareSet between = SquareSet.between(king, checker);
    scene.keepEmpty(between);
    if (between.isEmpty() || scene.oneIn(3)) {
      scene.attack(checker, scene.anyPiece(scene.mover));
    } else {
      scene.approach(
          scene.pick(between),
          scene.oneIn(2) ? scene.pawn(scene.mover) : scene.anyPiece(scene.mover));
    }
  }

  /** Aims a few enemy pieces at a king on the edge and the squares round it. */
  private static void corner(SceneBuilder scene, Color side) {
    int mostFlights = scene.oneIn(2) ? 3 : 5;
    Square king =
        scene.king(
            side,
            SquareSet.copyOf(
                Sets.filter(
                    scene.size.squares(), square -> scene.around(square).size() <= mostFlights)));
    SquareSet open = scene.around(king).with(king);
    for (int i = 0; i < 3 && !open.isEmpty(); i++) {
      Piece piece = scene.anyPiece(side.opposite());
      open = open.difference(scene.attacks(piece, scene.attack(scene.pick(open), piece)));
    }
    if (scene.oneIn(3)) {
      scene.put(scene.anyPiece(side), scene.around(king));
    }
  }

  @Override
  public String toString() {
    return Ascii.toLowerCase(name()).replace('_', ' ');
  }
}
