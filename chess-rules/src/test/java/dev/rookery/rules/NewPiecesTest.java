package dev.rookery.rules;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;
import static dev.rookery.core.Square.A2;
import static dev.rookery.core.Square.A7;
import static dev.rookery.core.Square.A8;
import static dev.rookery.core.Square.B7;
import static dev.rookery.core.Square.D3;
import static dev.rookery.core.Square.E2;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.testing.EqualsTester;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.internal.geometry.BoardLayout;
import dev.rookery.rules.internal.geometry.Ray;
import dev.rookery.rules.laws.ChessArbitraries;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class NewPiecesTest {
  private static final PieceType X = PieceType.of('X', "first");
  private static final PieceType Y = PieceType.of('Y', "second");

  /** Answers as the plain ray cast does, so that a rule set can only play and look. */
  record Plain(MovePattern pattern) implements Movement {
    @Override
    public SquareSet moves(Board board, Square from, Color side) {
      return pattern.rays().cast(Ray.Use.MOVE, from, BoardLayout.usual(side, board.size()), board);
    }

    @Override
    public SquareSet attacks(Board board, Square from, Color side) {
      return pattern
          .rays()
          .cast(Ray.Use.CAPTURE, from, BoardLayout.usual(side, board.size()), board)
          .with(from);
    }
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/fairy-perft.tsv", delimiter = '\t', numLinesToSkip = 1)
  @Tag("slow")
  void countsKnownPositions(String pieces, String fen, int depth, long nodes) {
    RuleSet rules = RuleSet.standard();
    for (String piece : Splitter.on(',').split(pieces)) {
      PieceType type = PieceType.of(piece.charAt(0), piece);
      rules = rules.with(type, Betza.parse(piece.substring(2))).promotingTo(type);
    }
    assertEquals(
        nodes, Perft.of(rules).count(Game.of(rules, Fens.parse(rules, fen)).position(), depth));
  }

  @Property(tries = 300)
  void tablesEqualThePlainDefinition(
      @ForAll MovePattern pattern, @ForAll Board board, @ForAll Color side) {
    MovePatternTest.assertTablesEqualTheRayCast(pattern, board, side);
  }

  record Case(RuleSet rules, List<Position> positions) {}

  @Provide
  Arbitrary<Case> cases() {
    Arbitrary<MovePattern> patterns = ChessArbitraries.movePatterns();
    return Combinators.combine(
            patterns,
            patterns,
            Arbitraries.of(Y, KNIGHT, ROOK),
            Arbitraries.of(RuleSet.standard(), RuleSet.chess960()))
        .as((one, other, type, base) -> base.with(X, one).with(type, other).promotingTo(X))
        .flatMap(
            rules ->
                ChessArbitraries.positions(rules)
                    .list()
                    .ofSize(12)
                    .map(positions -> new Case(rules, positions)));
  }

  @Property(tries = 200)
  void theFastPathEqualsPlayThenLook(@ForAll("cases") Case sample) {
    RuleSet fast = sample.rules();
    RuleSet plain = fast;
    for (PieceType type : Sets.difference(fast.pieceTypes(), Set.of(PAWN, KING))) {
      plain = plain.with(type, new Plain((MovePattern) fast.movement(type)));
    }
    for (Position position : sample.positions()) {
      assertEquals(
          ImmutableMultiset.copyOf(plain.legalMoves(position)),
          ImmutableMultiset.copyOf(fast.legalMoves(position)),
          position::toString);
      assertEquals(plain.legalMoveCount(position), fast.legalMoveCount(position));
      assertChecksAreFound(fast, position);
      assertChecksAreFound(plain, position);
      assertEquals(
          plain.attackers(
              position.board(),
              position.board().squares(Piece.of(position.turn(), KING)).first(),
              position.turn().opposite()),
          fast.checkers(position));
    }
  }

  @Property(tries = 40)
  void everyMoveIsLegalOrHasAReason(@ForAll("cases") Case sample) {
    RuleSet rules = sample.rules();
    for (Position position : sample.positions()) {

      List<Move> legal = rules.legalMoves(position);

      for (Square from : position.board().squares(position.turn())) {
        SquareSet.all()
            .forEach(
                to ->
                    assertEquals(
                        legal.contains(Move.of(from, to)),
                        rules.whyIllegal(position, Move.of(from, to)).isEmpty()));
      }
    }
  }

  @Test
  void promotionMustBeAskedFor() {
    RuleSet rules = RuleSet.standard().with(X, Catalog.ARCHBISHOP);
    Position position = Fens.parse("8/P7/8/8/8/8/8/k1K5");
    assertFalse(rules.isLegal(position, Move.of(A7, A8, X)));
    assertTrue(rules.promotingTo(X).isLegal(position, Move.of(A7, A8, X)));
    assertEquals(List.of(QUEEN, ROOK, BISHOP, KNIGHT, X), rules.promotingTo(X, QUEEN).promotions());
    assertEquals(4, rules.withPromotions(List.of(X)).legalMoveCount(position));
  }

  @Test
  void materialIsNeverInsufficientBesideAnAddedPiece() {
    RuleSet rules = RuleSet.standard().with(X, Betza.parse("mW"));
    assertEquals(Optional.empty(), rules.outcome(Fens.parse(rules, "k7/8/8/8/8/8/8/KX6")));
    assertEquals(
        Optional.of(Outcome.INSUFFICIENT_MATERIAL),
        rules.outcome(Fens.parse("k7/8/8/8/8/8/8/KN6")));
    assertEquals(
        Optional.empty(),
        rules.with(KNIGHT, Catalog.AMAZON).outcome(Fens.parse("k7/8/8/8/8/8/8/KN6")));
  }

  @Test
  void explainsHurdlesAndLandingSquares() {
    RuleSet rules = RuleSet.standard().with(X, Catalog.GRASSHOPPER).with(Y, Catalog.NIGHTRIDER);
    Position position = Fens.parse(rules, "4x2k/1y6/8/8/8/3N4/R7/4K3");
    assertEquals(List.of(Pin.of(D3, B7)), rules.pins(position));
    assertEquals(
        "the king would be in check on e1 from the first on e8",
        rules.whyIllegal(position, Move.of(A2, E2)).orElseThrow().message());
  }

  @Test
  void mistakesInARuleSetAreClearErrors() {
    RuleSet rules = RuleSet.standard();
    Position unknown = Fens.parse(RuleSet.standard().with(X, Catalog.FERZ), "k7/8/8/8/8/8/8/KX6");
    Map<String, Supplier<Object>> mistakes =
        Map.of(
            "the letter N is already the knight's",
                () -> rules.with(PieceType.of('N', "nightrider"), Catalog.NIGHTRIDER),
            "these rules have no movement for the first", () -> rules.promotingTo(X),
            "a pawn cannot promote to a king", () -> rules.promotingTo(KING),
            "a pawn cannot promote to a pawn", () -> rules.promotingTo(PAWN),
            "pawns need a piece to promote to", () -> rules.withPromotions(List.of()),
            "invalid position: these rules have no movement for the first on b1",
                () -> rules.legalMoves(unknown));
    mistakes.forEach(
        (message, mistake) ->
            assertEquals(
                message, assertThrows(IllegalArgumentException.class, mistake::get).getMessage()));
  }

  @Test
  void ruleSetsAreValues() {
    RuleSet rules = RuleSet.standard();
    new EqualsTester()
        .addEqualityGroup(
            rules,
            rules.with(ROOK, Betza.parse("R")),
            rules.withPromotions(rules.promotions().reverse()))
        .addEqualityGroup(
            rules.with(X, Catalog.CAMEL), rules.with(X, Catalog.ZEBRA).with(X, Betza.parse("C")))
        .addEqualityGroup(rules.withPromotions(List.of(QUEEN)))
        .addEqualityGroup(RuleSet.chess960(), RuleSet.chess960(518))
        .addEqualityGroup(RuleSet.chess960(0))
        .testEquals();
    assertEquals("standard chess", rules.toString());
    assertEquals(
        "standard chess promoting to [queen]", rules.withPromotions(List.of(QUEEN)).toString());
    assertEquals(
        "Chess960 with {knight=NN}",
        RuleSet.chess960().with(KNIGHT, Catalog.NIGHTRIDER).toString());
  }

  @Property
  void checkingMovesAreTheLegalMovesThatCheck(@ForAll Position position) {
    assertChecksAreFound(RuleSet.standard(), position);
  }

  private static void assertChecksAreFound(RuleSet rules, Position position) {
    assertEquals(
        rules.legalMoves(position).stream()
            .filter(move -> rules.isCheck(rules.tryPlay(position, move).orElseThrow()))
            .collect(toImmutableSet()),
        ImmutableSet.copyOf(rules.checkingMoves(position)),
        position::toString);
  }
}
