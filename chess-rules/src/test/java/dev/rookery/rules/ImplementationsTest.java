package dev.rookery.rules;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.B1;
import static dev.rookery.core.Square.C1;
import static dev.rookery.core.Square.D6;
import static dev.rookery.core.Square.E5;
import static dev.rookery.core.Square.E6;
import static dev.rookery.core.Square.E7;
import static dev.rookery.core.Square.E8;
import static dev.rookery.core.Square.F1;
import static dev.rookery.core.Square.G1;
import static dev.rookery.core.Square.H1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Game;
import dev.rookery.core.InvalidPositionException;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.definition.Definition;
import dev.rookery.rules.internal.masks.MaskRules;
import dev.rookery.rules.internal.masks.StandardShortcut;
import dev.rookery.rules.internal.paths.PathRules;
import dev.rookery.rules.internal.standard.StandardChess;
import dev.rookery.rules.laws.ChessArbitraries;
import dev.rookery.rules.laws.internal.scenes.PositionGenerator;
import dev.rookery.rules.variants.Changes;
import dev.rookery.rules.variants.Powers;
import dev.rookery.rules.variants.Variants;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the fast implementations to the definition, and checks that each is used where it can be.
 */
class ImplementationsTest {
  private static final RuleSet STANDARD = RuleSet.standard();
  private static final PieceType ADDED = PieceType.of('A', "added");

  @Property(tries = 400)
  void agreeInStandardChess(@ForAll Position position) {
    assertAgree(STANDARD, position);
    assertAgree(STANDARD.with(PieceType.of('A', "absent"), Catalog.CAMEL), position);
  }

  @Property(tries = 300)
  void agreeInChess960(@ForAll("chess960") Position position) {
    assertAgree(RuleSet.chess960(), position);
  }

  @Provide
  Arbitrary<Position> chess960() {
    return ChessArbitraries.positions(RuleSet.chess960(100));
  }

  @Property(tries = 30, shrinking = ShrinkingMode.OFF)
  void agreeInCombinationsOfVariants(@ForAll long seed) {
    assertAgreeAlongAGame(RandomRules.combination(seed), seed);
  }

  @Property(tries = 150, shrinking = ShrinkingMode.OFF)
  void agreeWithRandomPiecesRolesBoardsAndChanges(@ForAll long seed) {
    assertAgreeAlongAGame(RandomRules.design(seed), seed);
  }

  @Property(tries = 100, shrinking = ShrinkingMode.OFF)
  void agreeOnLargeBoards(@ForAll long seed) {
    assertAgreeAlongAGame(RandomRules.onALargeBoard(seed), seed);
  }

  @ParameterizedTest
  @MethodSource({
    "dev.rookery.rules.variants.Variants#all",
    "dev.rookery.rules.variants.Conditions#all"
  })
  @Tag("slow")
  void agreeInTheScenesOfEachVariant(RuleChange variant) {
    RuleSet rules = STANDARD.with(variant);
    new PositionGenerator(rules)
        .sample(0, (rules.hasObstacles() ? 8 : 60) / (FixedSeed.IS_FULL ? 1 : 8))
        .forEach(position -> assertAgree(rules, position));
  }

  @ParameterizedTest
  @ValueSource(strings = {"NN", "gQ", "mRcpR"})
  void agreeOnCastlingWhereverAnAddedPieceStands(String betza) {
    RuleSet rules = withAdded(betza);
    Position start = Fens.parse("4k3/8/8/8/8/8/2P1PPP1/R3K2R w KQ");
    for (Square square : start.size().squares().difference(start.board().occupied())) {
      assertAgree(rules, start.withBoard(start.board().with(square, Piece.of(BLACK, ADDED))));
    }
  }

  private static void assertAgreeAlongAGame(RuleSet rules, long seed) {
    List<Position> positions = RandomGames.play(rules, seed, 120).positions();
    // A duck can be placed in a thousand ways, so the moves are counted and not the positions.
    for (int i = 0, moves = 0; i < positions.size() && moves < 1500; i++) {
      Position position = positions.get(i);
      assertEquals(List.of(), rules.validate(position), () -> rules + " " + position);
      if (i % 8 == 0
          || i == positions.size() - 1
          || position.enPassant().isPresent()
          || rules.isCheck(position)) {
        assertAgree(rules, position);
        moves += rules.legalMoveCount(position);
      }
    }
  }

  private static void assertAgree(RuleSet rules, Position position) {
    Supplier<String> where = () -> rules + " " + rules.changes() + " " + position;
    RuleSet definition = rules.withoutFastPaths();
    Map<Move, List<Object>> expected = results(definition.legalPlies(position));
    assertEquals(expected, results(rules.legalPlies(position)), where);
    assertEquals(
        HashMultiset.create(expected.keySet()),
        HashMultiset.create(rules.legalMoves(position)),
        where);
    assertEquals(
        HashMultiset.create(definition.legalCaptures(position)),
        HashMultiset.create(rules.legalCaptures(position)),
        where);
    assertEquals(expected.size(), rules.legalMoveCount(position), where);
    assertEquals(definition.checkers(position), rules.checkers(position), where);
    assertEquals(definition.outcome(position), rules.outcome(position), where);
    assertEquals(
        Set.copyOf(definition.checkingMoves(position)),
        Set.copyOf(rules.checkingMoves(position)),
        where);
    assertEquals(
        Set.copyOf(definition.winningMoves(position)),
        Set.copyOf(rules.winningMoves(position)),
        where);
    List<Move> placing =
        expected.keySet().stream().filter(move -> move.placement().isPresent()).limit(5).toList();
    for (Move move :
        Iterables.concat(conceivableMoves(rules, position), withOtherPlacements(placing))) {
      Optional<Object> after = Optional.ofNullable(expected.get(move)).map(result -> result.get(0));
      assertEquals(after, rules.tryPlay(position, move), () -> move + " " + where.get());
    }
  }

  private static Map<Move, List<Object>> results(List<Ply> plies) {
    return plies.stream()
        .collect(
            toImmutableMap(
                Ply::move,
                ply ->
                    List.of(
                        ply.after(),
                        ply.victims(),
                        ply.landing(),
                        ply.isCapture(),
                        ply.isCastling(),
                        ply.isEnPassant(),
                        ply.givesCheck())));
  }

  private static List<Move> withOtherPlacements(List<Move> placing) {
    List<Move> moves = new ArrayList<>(placing);
    for (Move move : placing) {
      for (Square square : List.of(move.from(), move.to(), Square.D4)) {
        moves.add(move.with(Placement.obstacle(square)));
        moves.add(move.with(Placement.of(PieceType.PAWN, square)));
      }
    }
    return moves;
  }

  private static List<Move> conceivableMoves(RuleSet rules, Position position) {
    List<Move> moves = new ArrayList<>(List.of(Move.PASS));
    SquareSet pawns = position.board().squares(rules.pawnTypes());
    // The square past the corner is on no smaller board, and must not be taken for another.
    for (Square to : position.size().squares().with(Square.I1).with(Square.L10)) {
      moves.add(
          Move.drop(rules.pieceTypes().asList().get(to.index() % rules.pieceTypes().size()), to));
      for (Square from : position.board().squares(position.turn())) {
        moves.add(Move.of(from, to));
        if (rules.promotionSquares(position.turn()).contains(to)
            && (pawns.contains(from) || rules.hasSpecialRoles())) {
          rules.pieceTypes().forEach(type -> moves.add(Move.of(from, to, type)));
        }
      }
    }
    return moves;
  }

  static Stream<Arguments> choices() {
    return Stream.of(
        Arguments.of(STANDARD, StandardChess.class),
        Arguments.of(RuleSet.chess960(7).withName("Mine").withMoveRule(0, 0), StandardChess.class),
        Arguments.of(STANDARD.with(Variants.ATOMIC).with(Variants.CRAZYHOUSE), MaskRules.class),
        Arguments.of(STANDARD.withPromotions(List.of(QUEEN)), MaskRules.class),
        Arguments.of(STANDARD.with(Variants.SHOGI), PathRules.class),
        Arguments.of(STANDARD.with(Variants.XIANGQI), PathRules.class),
        Arguments.of(STANDARD.with(Variants.GRAND).with(Variants.ATOMIC), Definition.class),
        Arguments.of(STANDARD.with(Variants.GRAND).withRoyals(KING, QUEEN), Definition.class),
        Arguments.of(STANDARD.withoutFastPaths().with(Variants.HORDE), Definition.class));
  }

  @ParameterizedTest
  @MethodSource("choices")
  void theFastestImplementationThatFitsIsChosen(RuleSet rules, Class<?> expected) {
    assertInstanceOf(expected, rules.withName("Case").implementation(rules.initialPosition()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "8/8/8/4k3/8/8/PPPPPPPP/RNBQK3 w",
        "rnbqk3/pppppppp/8/8/4K3/8/8/8 b",
        "8/8/4k3/8/8/4N3/8/K3R3 w",
        "8/8/8/4k3/8/1n3n2/2P1P3/K7 w"
      })
  void masksRuleOutEveryOrdinaryMoveThatGivesNoCheck(String fen) {
    Position position = Fens.parse(fen);
    for (RuleSet rules : List.of(STANDARD, STANDARD.withoutCastling())) {
      assertEquals(
          rules.checkingMoves(position),
          Lists.transform(
              rules.implementation(position).pliesThatMayCheckOrWin(position), Ply::move));
    }
  }

  private static RuleSet withAdded(String betza) {
    return STANDARD.with(ADDED, Betza.parse(betza));
  }

  /** Each row has one feature that a shortcut must notice, and a position in which it matters. */
  static Stream<Arguments> specialCases() {
    String castling = "r3k2r/1p6/8/8/2n5/6b1/1P3P2/R3K2R w KQkq";
    String pinned = "4k3/4r3/8/b7/8/1q6/2BNR3/3QK3 w";
    Piece whiteRook = Piece.of(WHITE, ROOK);
    return Stream.of(
        Arguments.of(STANDARD.with(KNIGHT, Catalog.CAMEL), pinned),
        Arguments.of(STANDARD.with(BISHOP, Catalog.CAMEL), pinned),
        Arguments.of(STANDARD.with(ROOK, Catalog.CAMEL), pinned),
        Arguments.of(STANDARD.with(QUEEN, Catalog.AMAZON), pinned),
        Arguments.of(STANDARD.with(KING, Betza.parse("KN")), castling),
        Arguments.of(
            withAdded("BN").withMovement(Piece.of(BLACK, ADDED), Catalog.CAMEL),
            "4k3/8/8/3a4/8/8/1A6/4K3 w"),
        Arguments.of(withAdded("RN"), "r3k3/8/8/8/8/2a5/1A6/R3K2R w KQq"),
        Arguments.of(withAdded("NN"), "4k3/8/8/8/2P5/2a5/1A6/R3K2R w KQ"),
        Arguments.of(withAdded("mRcpR"), "4k3/4a3/8/8/8/2N5/1A6/4K3 w"),
        Arguments.of(withAdded("mRcpR").with(Variants.CRAZYHOUSE), "4k3/4a3/8/8/8/8/8/4K3[N] w"),
        Arguments.of(withAdded("mRcpR").with(Variants.CRAZYHOUSE), "4k3/4a3/8/4p3/8/8/8/4K3[N] w"),
        Arguments.of(withAdded("nN"), "4k3/8/8/8/8/3a4/3R4/4K2A w"),
        Arguments.of(withAdded("R2"), "4k3/8/4N3/4A3/8/8/8/4K3 w"),
        Arguments.of(withAdded("BN").withRoyals(KING, ADDED), "a3k3/8/8/8/8/7r/1A6/4K3 w"),
        Arguments.of(withAdded("BN").withPawns(PAWN, ADDED), "4k3/1A6/8/8/8/8/8/4K3 w"),
        Arguments.of(STANDARD.withRoyals(QUEEN), "3qk3/3r4/8/8/8/8/3R4/3QK2R w K"),
        Arguments.of(
            STANDARD.withRegion(whiteRook, SquareSet.of(A1, B1, H1, F1)),
            "4k3/8/8/8/8/8/8/R3K2R w KQ"),
        Arguments.of(
            STANDARD.withRegion(Piece.of(BLACK, ROOK), SquareSet.of(E8, E7)),
            "k3r3/8/8/8/8/8/8/4K3 b"),
        Arguments.of(STANDARD.withOptionalPromotion(ROOK, QUEEN), "4k3/8/8/8/8/8/8/R3K2R w KQ"),
        Arguments.of(STANDARD.withKingsideCastling(H1, G1), castling),
        Arguments.of(STANDARD.withQueensideCastling(B1, C1), "4k3/8/8/8/8/8/8/R3K2R w KQ"),
        Arguments.of(STANDARD.withCastling(QUEEN, ROOK), "3k4/8/8/8/8/8/1K6/R3Q2R w KQ"),
        Arguments.of(STANDARD.withCastling(KING, ROOK, KNIGHT), "4k3/8/8/8/8/8/8/N3K2R w KQ"),
        Arguments.of(withAdded("NN").withChess960(), "4k3/8/8/8/8/8/8/rR2K1R1 w GB"),
        Arguments.of(STANDARD.with(Powers.rifle(ROOK)), "4k3/8/8/n7/8/4r3/4R2p/R3K3 w Q"),
        Arguments.of(STANDARD.with(Powers.locust(PAWN)), "4k3/8/8/3pP3/8/8/8/4K3 w - d6"),
        Arguments.of(
            STANDARD.withRoyals(KNIGHT).withPromotions(List.of(QUEEN)),
            "n3k3/8/8/8/8/1r6/8/N3K3 w"),
        Arguments.of(STANDARD.withRoyals(KING, KNIGHT), "r3k3/1P6/8/8/8/8/8/4K3 w"),
        Arguments.of(STANDARD.withRoyals(BLACK, KING, KNIGHT), "4k3/8/8/8/8/8/1p6/R3K3 b"),
        Arguments.of(STANDARD.withRoyals(), "4k2r/8/8/8/8/8/8/R3K2q b Qk"),
        Arguments.of(
            STANDARD.withRoyals(WHITE).withCastling(KING, ROOK), "4k3/8/8/8/8/8/K7/R3K2R w KQ"),
        Arguments.of(STANDARD.with(PAWN, Betza.parse("mfFcefWimfnA")), "4k3/8/8/8/3p4/8/2P5/4K3 w"),
        Arguments.of(
            STANDARD
                .withOptionalPromotion(PAWN, ROOK)
                .withPromotions(List.of(QUEEN))
                .withPromotionSquares(WHITE, SquareSet.of(D6)),
            "4k3/8/8/3pP3/8/8/8/4K3 w - d6"),
        Arguments.of(
            STANDARD.withRegion(Piece.of(WHITE, PAWN), SquareSet.of(E5, E6)),
            "4k3/8/8/3pP3/8/8/8/4K3 w - d6"),
        Arguments.of(
            STANDARD.withPromotionSquares(WHITE, SquareSet.of(D6, E6)),
            "4k3/8/8/3pP3/8/8/8/4K3 w - d6"),
        Arguments.of(STANDARD.with(Variants.PLACEMENT), "r3k3/8/8/8/8/8/8/8[KN] w"),
        Arguments.of(
            STANDARD.with(Variants.CRAZYHOUSE).with(Variants.ATOMIC), "8/8/8/8/8/8/4k3/r3K3[NB] w"),
        Arguments.of(withAdded("mRcpR").with(Variants.SEIRAWAN), "4k3/8/8/8/8/8/8/aN2K3[H] w B"),
        Arguments.of(withAdded("mRcpR").with(Variants.SEIRAWAN), "4k3/8/8/8/8/8/8/aNN1K3[H] w B"),
        Arguments.of(
            STANDARD.with(Variants.SEIRAWAN).with(Changes.COMPULSORY_CAPTURE),
            "4k3/8/8/8/8/2p5/8/1N2K3[H] w B"),
        Arguments.of(STANDARD.with(Variants.DUCK), "4k3/8/8/3pP3/8/8/8/4K3 w - d6"),
        Arguments.of(
            STANDARD.with(Variants.CRAZYHOUSE).withOptionalPromotion(KNIGHT, ROOK),
            "2r~3k1/8/1N6/8/8/8/8/4K3[] w"),
        Arguments.of(STANDARD.with(Changes.PASSING), "4k3/4r3/8/8/8/8/8/4K3 w"),
        Arguments.of(STANDARD.with(Variants.CRAZYHOUSE), "r3k3/1P6/8/8/8/8/8/Q~3K2R~[n] w Kq"),
        Arguments.of(STANDARD.with(Variants.SEIRAWAN), "4k3/8/8/8/8/8/8/rN2K1NR[HE] w KBG"),
        Arguments.of(STANDARD.with(Variants.SEIRAWAN), "4k3/8/8/8/8/8/8/RN2K2R[HE] w KQB"),
        Arguments.of(STANDARD.with(new RandomRules.Slider()), "4k3/4r3/8/8/4*3/8/8/4K3 w"),
        Arguments.of(STANDARD.with(new RandomRules.Builder()), "4k3/8/8/8/8/n7/8/R3K3 w Q"),
        Arguments.of(STANDARD.with(new RandomRules.Swapper(ROOK)), "4k3/8/8/8/8/8/P6N/R3K2R w KQ"),
        Arguments.of(STANDARD.with(new RandomRules.Pit()), "4k3/8/8/8/r1N1K3/8/2P5/8 w"));
  }

  static Stream<Arguments> specialCasesOnLargeBoards() {
    RuleSet wide = STANDARD.with(Variants.CAPABLANCA);
    RuleSet drops = wide.with(Variants.CRAZYHOUSE);
    RuleSet xiangqi = STANDARD.with(Variants.XIANGQI);
    RuleSet shogi = STANDARD.with(Variants.SHOGI);
    RuleSet grand = STANDARD.with(Variants.GRAND);
    return Stream.of(
        Arguments.of(wide, "r4k3r/10/10/10/10/10/10/R4K3R w KQkq"),
        Arguments.of(wide, "5k1r2/10/10/10/10/10/10/RN3K3R w KQ"),
        Arguments.of(wide, "5k4/10/10/3pP5/10/10/10/5K4 w - d6"),
        Arguments.of(wide, "5k4/10/10/K2pP4r/10/10/10/10 w - d6"),
        Arguments.of(wide, "5k4/10/10/10/3p4p1/10/2P6P/5K4 w"),
        Arguments.of(wide, "10/10/10/10/k2p5R/10/2P7/5K4 w"),
        Arguments.of(wide, "5k2r1/9P/10/b9/10/2N2c4/10/4K5 w"),
        Arguments.of(
            wide.withPromotions(List.of(QUEEN))
                .withBarredSquares(Piece.of(WHITE, ROOK), SquareSet.of(B1)),
            "5k4/10/10/10/10/10/10/R4K4 w"),
        Arguments.of(wide.withRoyals(), "5k4/10/10/10/10/10/10/r4K3R w"),
        Arguments.of(wide.with(Variants.THREE_CHECK), "5k4/10/10/10/10/10/1p8/R4K4 w"),
        Arguments.of(wide.with(Changes.COMPULSORY_CAPTURE), "5k4/10/10/10/r9/10/10/R4K4 w"),
        Arguments.of(drops, "5k4/10/10/10/q~9/10/10/R~4K3r[Pn] w"),
        Arguments.of(drops, "5k4/10/10/10/q~9/10/10/R~4K4[Pn] w"),
        Arguments.of(xiangqi, "3k5/4c4/9/9/R8/9/9/9/9/4K4 w"),
        Arguments.of(xiangqi, "3k5/4c4/9/4p4/R8/4N4/9/9/9/4K4 w"),
        Arguments.of(xiangqi, "3k5/4c4/9/9/R3N4/9/9/9/9/4K4 w"),
        Arguments.of(xiangqi, "3k5/9/8c/9/9/9/8P/9/9/4K3R b"),
        Arguments.of(xiangqi, "4k4/9/9/9/2b6/4N4/9/3n5/3R5/4K4 w"),
        Arguments.of(shogi, "4k4/9/9/9/4l4/9/9/9/4K4[PN] w"),
        Arguments.of(shogi, "7nk/9/7G1/9/9/9/9/9/4K4[P] w"),
        Arguments.of(shogi, "4k4/P8/1S6+p/2N6/9/9/+B8/9/4K3L[] w"),
        Arguments.of(shogi, "k8/3PPP3/4S4/9/9/9/9/9/4K4[] w"),
        Arguments.of(grand, "4k5/1P8/2P7/8P1/10/10/10/10/10/RR1QK5 w"),
        Arguments.of(
            grand.withPromotionSquares(WHITE, SquareSet.of(Square.D7)),
            "4k5/10/10/10/3pP5/10/10/10/10/3QK5 w - d7"));
  }

  @ParameterizedTest(name = "{0} {1}")
  @MethodSource({"specialCases", "specialCasesOnLargeBoards"})
  void agreeInASpecialCaseAndAfterEachOfItsMoves(RuleSet shared, String fen) {
    // Renaming builds the implementations again, where mutation testing can see it.
    RuleSet rules = shared.withName("Case");
    Position position = Game.of(rules, Fens.parse(rules, fen)).position();
    assertAgree(rules, position);
    RuleSet definition = rules.withoutFastPaths();
    for (Ply ply : definition.legalPlies(position)) {
      assertEquals(
          definition.legalMoveCount(ply.after()), rules.legalMoveCount(ply.after()), ply::toString);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "4k3/8/8/8/8/8/8/A3K3 w, MaskRules",
    "4k3/8/8/3pP3/8/8/8/A3K3 w - d6, MaskRules",
    "4k3/8/8/4P3/8/8/8/A3K3 w - d6, Definition",
    "4k3/8/8/8/8/8/8/Q3K3 w, invalid",
    "4k3/8/8/8/8/8/8/X3K3 w, invalid",
    "4k3/8/8/8/8/8/8/A3K2N w, invalid",
    "4k3/8/8/8/8/8/8/K3K3 w, invalid",
    "k3k3/8/8/8/8/8/8/4K3 w, invalid",
    "8/8/8/8/8/8/8/4K3 w, invalid"
  })
  void masksAcceptOnlyAPositionThatFitsTheRules(String fen, String expected) {
    RuleSet rules = withAdded("NN").without(QUEEN).withBoardSize(BoardSize.of(7, 8));
    Position wide =
        Fens.parse(withAdded("NN").with(PieceType.of('X', "stranger"), Catalog.CAMEL), fen);
    Board narrow = wide.board().withSize(BoardSize.of(7, 8));
    Position position =
        narrow.occupied().equals(wide.board().occupied()) ? wide.withBoard(narrow) : wide;
    assertImplementation(expected, rules, position);
  }

  @ParameterizedTest
  @CsvSource({
    "5k4/10/10/10/10/10/10/A4K4 w, PathRules",
    "5k4/10/10/3pP5/10/10/10/5K4 w - d6, PathRules",
    "5k4/10/10/4P5/10/10/10/5K4 w - d6, Definition",
    "5k4/10/10/10/10/10/10/Q4K4 w, invalid",
    "5k4/10/10/10/10/10/10/X4K4 w, invalid",
    "5k4/10/10/10/10/10/10/K4K4 w, invalid",
    "10/10/10/10/10/10/10/5K4 w, invalid"
  })
  void pathsAcceptOnlyAPositionThatFitsTheRules(String fen, String expected) {
    RuleSet wide = STANDARD.with(Variants.CAPABLANCA);
    RuleSet rules = wide.without(QUEEN);
    Position position = Fens.parse(wide.with(PieceType.of('X', "stranger"), Catalog.CAMEL), fen);
    assertImplementation(expected, rules, position);
  }

  private static void assertImplementation(String expected, RuleSet rules, Position position) {
    if (expected.equals("invalid")) {
      assertThrows(InvalidPositionException.class, () -> rules.legalMoves(position));
    } else {
      assertEquals(expected, rules.implementation(position).getClass().getSimpleName());
    }
  }

  @ParameterizedTest
  @CsvSource({"BN, true", "RN, true", "QN, true", "BW, false", "NN, false"})
  void theStandardGeneratorIsReusedForCompoundsOfItsPieces(String betza, boolean isReused) {
    StandardChess standard = (StandardChess) STANDARD.implementation(STANDARD.initialPosition());
    for (RuleSet rules : List.of(withAdded(betza), withAdded(betza).withoutCastling())) {
      assertEquals(isReused, StandardShortcut.of(standard, rules.setup) != null);
    }
  }
}
