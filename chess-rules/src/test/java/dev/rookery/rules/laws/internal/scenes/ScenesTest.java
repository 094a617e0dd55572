package dev.rookery.rules.laws.internal.scenes;

import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.rules.laws.internal.scenes.Scene.ADDED_PIECES_AS_NEIGHBOURS;
import static dev.rookery.rules.laws.internal.scenes.Scene.ADDED_PIECE_AS_A_HURDLE;
import static dev.rookery.rules.laws.internal.scenes.Scene.CAPTURE_BESIDE_A_KING;
import static dev.rookery.rules.laws.internal.scenes.Scene.CAPTURE_IN_A_CROWD;
import static dev.rookery.rules.laws.internal.scenes.Scene.CASTLING;
import static dev.rookery.rules.laws.internal.scenes.Scene.CASTLING_ON_BOTH_SIDES;
import static dev.rookery.rules.laws.internal.scenes.Scene.CASTLING_PAST_A_PIECE;
import static dev.rookery.rules.laws.internal.scenes.Scene.CASTLING_ROOK_CAN_BE_TAKEN;
import static dev.rookery.rules.laws.internal.scenes.Scene.CASTLING_UNDER_ATTACK;
import static dev.rookery.rules.laws.internal.scenes.Scene.CHECK;
import static dev.rookery.rules.laws.internal.scenes.Scene.DOUBLE_CHECK;
import static dev.rookery.rules.laws.internal.scenes.Scene.EN_PASSANT;
import static dev.rookery.rules.laws.internal.scenes.Scene.EN_PASSANT_ON_A_LINE_TO_THE_KING;
import static dev.rookery.rules.laws.internal.scenes.Scene.EN_PASSANT_OUT_OF_CHECK;
import static dev.rookery.rules.laws.internal.scenes.Scene.EN_PASSANT_OUT_OF_REACH;
import static dev.rookery.rules.laws.internal.scenes.Scene.EN_PASSANT_PINNED_ALONG_A_RANK;
import static dev.rookery.rules.laws.internal.scenes.Scene.FEW_PIECES;
import static dev.rookery.rules.laws.internal.scenes.Scene.KINGS_CLOSE_TOGETHER;
import static dev.rookery.rules.laws.internal.scenes.Scene.MATE;
import static dev.rookery.rules.laws.internal.scenes.Scene.MATE_IN_ONE;
import static dev.rookery.rules.laws.internal.scenes.Scene.MINOR_PIECES;
import static dev.rookery.rules.laws.internal.scenes.Scene.PAWNS_AT_HOME;
import static dev.rookery.rules.laws.internal.scenes.Scene.PIN;
import static dev.rookery.rules.laws.internal.scenes.Scene.PINNER_CAN_BE_TAKEN;
import static dev.rookery.rules.laws.internal.scenes.Scene.PIN_WITH_CHECK;
import static dev.rookery.rules.laws.internal.scenes.Scene.PROMOTION;
import static dev.rookery.rules.laws.internal.scenes.Scene.PROMOTION_BY_CAPTURE;
import static dev.rookery.rules.laws.internal.scenes.Scene.STALEMATE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import dev.rookery.core.Color;
import dev.rookery.core.Counts;
import dev.rookery.core.Outcome;
import dev.rookery.core.Part;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import dev.rookery.rules.variants.Variants;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each scene shows what its name says, and in the forms that catch different mistakes. */
class ScenesTest {
  private static final int SAMPLE_SIZE = 100;
  private static final PieceType CANNON = PieceType.of('C', "cannon");
  private static final RuleSet RULES = RuleSet.standard().with(CANNON, Catalog.CANNON);

  private static Arguments shows(
      Scene scene, int percent, String what, Predicate<Position> feature) {
    return Arguments.of(scene, what, percent, feature);
  }

  private static SquareSet own(Position position) {
    return position.board().squares(position.turn());
  }

  private static SquareSet enemies(Position position) {
    return position.board().squares(position.turn().opposite());
  }

  private static SquareSet all(Position position, PieceType type) {
    return position.board().squares(type);
  }

  private static Square king(Position position) {
    return all(position, KING).intersection(own(position)).first();
  }

  private static Square enemyKing(Position position) {
    return all(position, KING).without(king(position)).first();
  }

  private static int size(Position position) {
    return position.board().occupied().size();
  }

  private static int distance(Square one, Square other) {
    return Math.max(Math.abs(one.file() - other.file()), Math.abs(one.rank() - other.rank()));
  }

  private static Predicate<Position> offers(Predicate<Ply> kind) {
    return position -> RULES.legalPlies(position).stream().anyMatch(kind);
  }

  private static boolean isEnPassant(Ply ply) {
    return ply.isEnPassant();
  }

  private static boolean isCastling(Ply ply) {
    return own(ply.before()).contains(ply.move().to());
  }

  private static boolean movesA(PieceType type, Ply ply) {
    return all(ply.before(), type).contains(ply.move().from());
  }

  private static SquareSet onHomeRank(Position position) {
    return position.size().rank(1, position.turn());
  }

  static Stream<Arguments> features() {
    return Stream.of(
        shows(FEW_PIECES, 100, "at most three beside the kings", position -> size(position) <= 5),
        shows(FEW_PIECES, 15, "bare kings", position -> size(position) == 2),
        shows(FEW_PIECES, 10, "three beside the kings", position -> size(position) == 5),
        shows(MINOR_PIECES, 100, "a minor piece", position -> size(position) > 2),
        shows(MINOR_PIECES, 35, "bishops alone", position -> all(position, KNIGHT).isEmpty()),
        shows(
            KINGS_CLOSE_TOGETHER,
            100,
            "one square between",
            position -> distance(king(position), enemyKing(position)) == 2),
        shows(
            PAWNS_AT_HOME,
            100,
            "a piece ahead of a pawn or across the edge",
            position -> {
              Square pawn =
                  own(position)
                      .intersection(position.size().rank(2, position.turn()))
                      .intersection(all(position, PAWN))
                      .first();
              Square other =
                  position.board().occupied().difference(all(position, KING)).without(pawn).first();
              return Set.of(0, 1, 7).contains(Math.abs(pawn.file() - other.file()));
            }),
        shows(
            PAWNS_AT_HOME,
            12,
            "a capture by the pawn",
            offers(ply -> movesA(PAWN, ply) && ply.isCapture())),
        shows(CASTLING, 85, "castling", offers(ScenesTest::isCastling)),
        shows(CASTLING, 30, "both rights", position -> position.castlingRooks().size() == 2),
        shows(
            CASTLING,
            8,
            "a rook without its right",
            position -> all(position, ROOK).size() > position.castlingRooks().size()),
        shows(
            CASTLING_ON_BOTH_SIDES,
            60,
            "rights for both",
            position ->
                !own(position).containsAll(position.castlingRooks())
                    && !enemies(position).containsAll(position.castlingRooks())),
        shows(
            CASTLING_PAST_A_PIECE, 30, "castling blocked", offers(ScenesTest::isCastling).negate()),
        shows(
            CASTLING_UNDER_ATTACK,
            100,
            "an attack on the home rank",
            position ->
                onHomeRank(position).stream()
                    .anyMatch(
                        square ->
                            !RULES
                                .attackers(position.board(), square, position.turn().opposite())
                                .isEmpty())),
        shows(
            CASTLING_UNDER_ATTACK,
            55,
            "by another piece than the king",
            position -> enemies(position).size() == 2),
        shows(
            CASTLING_ROOK_CAN_BE_TAKEN,
            55,
            "the capture",
            offers(
                ply -> ply.isCapture() && ply.before().castlingRooks().contains(ply.move().to()))),
        shows(
            CASTLING_ROOK_CAN_BE_TAKEN,
            65,
            "by another piece than the king",
            position -> own(position).size() == 2),
        shows(EN_PASSANT, 90, "the capture", offers(ScenesTest::isEnPassant)),
        shows(
            EN_PASSANT,
            8,
            "two capturers",
            position ->
                RULES.legalPlies(position).stream().filter(ScenesTest::isEnPassant).count() == 2),
        shows(
            EN_PASSANT_OUT_OF_REACH,
            100,
            "a pawn on the mirrored file",
            position -> {
              Square pawn = all(position, PAWN).intersection(own(position)).first();
              Square victim = position.enPassantVictim().orElseThrow();
              return pawn.file() + victim.file() == 7 && Math.abs(pawn.rank() - victim.rank()) <= 1;
            }),
        shows(
            EN_PASSANT_OUT_OF_REACH,
            40,
            "on another rank",
            position -> all(position, PAWN).stream().map(Square::rank).distinct().count() == 2),
        shows(
            EN_PASSANT_OUT_OF_CHECK,
            95,
            "the capture of the checker",
            offers(ScenesTest::isEnPassant).and(RULES::isCheck)),
        shows(
            EN_PASSANT_PINNED_ALONG_A_RANK,
            60,
            "no capture",
            offers(ScenesTest::isEnPassant).negate()),
        shows(
            EN_PASSANT_ON_A_LINE_TO_THE_KING,
            20,
            "no capture",
            offers(ScenesTest::isEnPassant).negate()),
        shows(
            PROMOTION,
            90,
            "a step",
            offers(ply -> ply.move().promotion().isPresent() && !ply.isCapture())),
        shows(
            PROMOTION_BY_CAPTURE,
            75,
            "a capture",
            offers(ply -> ply.move().promotion().isPresent() && ply.isCapture())),
        shows(
            CHECK,
            45,
            "a capture of the checker",
            offers(ply -> !movesA(KING, ply) && ply.isCapture())),
        shows(CHECK, 12, "a block", offers(ply -> !movesA(KING, ply) && !ply.isCapture())),
        shows(CHECK, 4, "a block by a pawn", offers(ply -> movesA(PAWN, ply) && !ply.isCapture())),
        shows(
            DOUBLE_CHECK,
            100,
            "two checkers and a defender",
            position -> RULES.checkers(position).size() == 2 && own(position).size() == 2),
        shows(PIN, 85, "a pin", position -> !RULES.pins(position).isEmpty()),
        shows(
            PIN_WITH_CHECK,
            70,
            "both",
            position -> !RULES.pins(position).isEmpty() && RULES.isCheck(position)),
        shows(
            PINNER_CAN_BE_TAKEN,
            90,
            "the capture",
            position ->
                RULES.pins(position).stream()
                    .anyMatch(
                        pin ->
                            RULES.captures(position.board(), pin.pinned()).contains(pin.pinner()))),
        shows(CAPTURE_IN_A_CROWD, 70, "a capture", offers(Ply::isCapture)),
        shows(
            CAPTURE_BESIDE_A_KING,
            65,
            "a capture",
            offers(
                ply ->
                    ply.isCapture()
                        && all(ply.before(), KING).stream()
                            .anyMatch(king -> distance(king, ply.move().to()) == 1))),
        shows(
            MATE,
            100,
            "mate",
            position -> RULES.outcome(position).equals(Optional.of(Outcome.CHECKMATE))),
        shows(
            MATE,
            100,
            "on the edge",
            position -> king(position).file() % 7 == 0 || king(position).rank() % 7 == 0),
        shows(
            MATE,
            8,
            "away from the corners",
            position -> king(position).file() % 7 != 0 || king(position).rank() % 7 != 0),
        shows(MATE, 55, "of a bare king", position -> own(position).size() == 1),
        shows(
            STALEMATE,
            100,
            "stalemate",
            position -> RULES.legalMoves(position).isEmpty() && !RULES.isCheck(position)),
        shows(
            MATE_IN_ONE, 100, "a mating move", position -> !RULES.winningMoves(position).isEmpty()),
        shows(
            ADDED_PIECES_AS_NEIGHBOURS,
            100,
            "two side by side",
            position ->
                distance(all(position, CANNON).first(), List.copyOf(all(position, CANNON)).get(1))
                    == 1),
        shows(ADDED_PIECE_AS_A_HURDLE, 10, "a check over it", RULES::isCheck));
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("features")
  void aSceneShows(Scene scene, String what, int percent, Predicate<Position> feature) {
    long shown = build(RULES, scene).stream().filter(feature).count();
    assertTrue(100 * shown >= (long) percent * SAMPLE_SIZE, what + " in only " + shown);
  }

  @Test
  void aSampleIsValidAndVariedWithTheEmptiestFirst() {
    List<Position> sample = new PositionGenerator(RULES).sample(1, 200);
    assertEquals(200, sample.size());
    assertTrue(sample.stream().allMatch(position -> RULES.validate(position).isEmpty()));
    assertTrue(
        Comparators.isInOrder(
            Lists.transform(sample, ScenesTest::size), Comparator.naturalOrder()));
    assertTrue(size(sample.get(99)) < 8 && size(sample.get(170)) > 12);
    assertTrue(
        sample.stream()
            .anyMatch(position -> position.fullmoveNumber() > 20 && position.fullmoveNumber() < 52),
        "some come from play");
  }

  @Test
  void aCounterIsSetNearWhereItMatters() {
    Part<Counts> up = Part.counter("up", 0);
    record Counting(Set<Part<?>> parts) implements RuleChange {}
    RuleSet rules = RULES.with(new Counting(Set.of(up))).with(Variants.THREE_CHECK);
    List<Position> positions = build(rules, FEW_PIECES);
    assertEquals(
        Set.of(0, 1, 2),
        Set.copyOf(Lists.transform(positions, position -> position.get(up).get(Color.WHITE))));
    assertEquals(
        Set.of(1, 2, 3),
        Set.copyOf(
            Lists.transform(
                positions, position -> position.get(Part.CHECKS_LEFT).get(Color.BLACK))));
  }

  private static List<Position> build(Rules rules, Scene scene) {
    Random random = new Random(1);
    return Stream.generate(() -> scene.build(rules, random).orElseThrow())
        .limit(SAMPLE_SIZE)
        .toList();
  }

  @Test
  void aDoubleStepIsMostlyTheUsualOneButTakesEveryFormThatTheRulesAllow() {
    RuleSet free =
        RuleSet.standard()
            .with(PAWN, Betza.parse("fmWfcFifmnDifmnA"))
            .withDoubleStep(Color.WHITE, SquareSet.all())
            .withDoubleStep(Color.BLACK, SquareSet.all());
    List<Position> positions = build(free, EN_PASSANT);
    long fromHome =
        positions.stream()
            .filter(
                position ->
                    position
                        .size()
                        .rank(6, position.turn())
                        .contains(position.enPassant().orElseThrow()))
            .count();
    assertTrue(fromHome > 75 && fromHome < 100, "from home: " + fromHome);
    assertEquals(
        Set.of(-1, 0, 1),
        Set.copyOf(
            Lists.transform(
                positions,
                position ->
                    position.enPassant().orElseThrow().file()
                        - position.enPassantVictim().orElseThrow().file())));
  }

  @Test
  void aStandardPieceWithANewMovementCountsAsAdded() {
    assertTrue(
        build(RuleSet.standard().with(KNIGHT, Catalog.NIGHTRIDER), ADDED_PIECES_AS_NEIGHBOURS)
            .stream()
            .allMatch(position -> all(position, KNIGHT).size() == 2));
  }

  @Test
  void onlySomeOfficersAreMarkedAsPromoted() {
    long marked =
        build(RULES.with(Variants.CRAZYHOUSE), MINOR_PIECES).stream()
            .filter(position -> !position.get(Part.PROMOTED).isEmpty())
            .count();
    assertTrue(marked > 20 && marked < 70, "marked: " + marked);
  }

  @Test
  void rulesThatThrowGetScenesSoThatTheLawsCanReportThem() {
    record Broken() implements RuleChange.Filter {
      @Override
      public Predicate<Ply> allowed(Turn turn) {
        throw new IllegalStateException();
      }
    }
    assertTrue(STALEMATE.build(RULES.with(new Broken()), new Random(1)).isPresent());
  }

  @Test
  void obstaclesAppearOnlyWhereTheRulesHaveThem() {
    assertTrue(
        build(RULES, FEW_PIECES).stream()
            .allMatch(position -> position.board().obstacles().isEmpty()));
    List<Position> positions = build(RuleSet.standard().with(Variants.DUCK), PROMOTION);
    List<Position> withDuck =
        positions.stream().filter(position -> !position.board().obstacles().isEmpty()).toList();
    long beside =
        withDuck.stream()
            .filter(
                position ->
                    position.board().pieceSquares().stream()
                        .anyMatch(
                            piece -> distance(piece, position.board().obstacles().first()) == 1))
            .count();
    assertTrue(withDuck.size() > 25 && withDuck.size() < 75, "with a duck: " + withDuck.size());
    assertTrue(3 * beside > 2L * withDuck.size(), "beside a piece: " + beside);
  }

  @Test
  void onlySomePiecesHaveBeenPromoted() {
    long promoted =
        build(RULES.withOptionalPromotion(CANNON, KNIGHT), MINOR_PIECES).stream()
            .filter(position -> !position.get(Part.PROMOTED_FROM).occupied().isEmpty())
            .count();
    assertTrue(promoted > 10 && promoted < 60, "promoted: " + promoted);
  }

  @Test
  void aSideHasGatesOnlyWithAPieceInHandAndThenUnderItsCastlingPieces() {
    int withGates = 0;
    for (Position position : build(RuleSet.standard().with(Variants.SEIRAWAN), CASTLING)) {
      SquareSet gates = position.get(Part.GATES).intersection(own(position));
      boolean hasPieceInHand =
          position.get(Part.POCKETS).pieces().stream()
              .anyMatch(piece -> piece.color() == position.turn());
      if (!position.castlingRooks().isEmpty()) {
        assertEquals(
            hasPieceInHand ? position.castlingRooks().with(king(position)) : SquareSet.of(),
            gates,
            position::toString);
      }
      withGates += gates.isEmpty() ? 0 : 1;
    }
    assertTrue(withGates > 25, "with gates: " + withGates);
  }

  @Test
  @Tag("slow")
  void rulesThatAcceptAlmostNoPositionAreRefused() {
    record Strict() implements RuleChange {
      @Override
      public List<Violation> validate(RuleSet rules, Position position) {
        return position.board().equals(rules.initialPosition().board())
            ? List.of()
            : List.of(Violation.of(Reason.BAD_PART, "moved", List.of()));
      }
    }
    assertThrows(
        IllegalArgumentException.class, () -> new PositionGenerator(RULES.with(new Strict())));
  }
}
