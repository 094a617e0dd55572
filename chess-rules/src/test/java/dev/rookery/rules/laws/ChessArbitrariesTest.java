package dev.rookery.rules.laws;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Streams;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.Fens;
import dev.rookery.rules.FixedSeed;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.internal.ChessArbitraryProvider;
import dev.rookery.rules.variants.VariantFile;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.providers.TypeUsage;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

class ChessArbitrariesTest {
  private static final PieceType CANNON = PieceType.of('C', "cannon");
  private static final Board CROWD = Fens.parse("8/8/2p2p2/8/3pp3/2p2p2/8/8").board();
  static final RuleSet FAIRY =
      RuleSet.standard()
          .with(CANNON, Catalog.CANNON)
          .promotingTo(CANNON)
          .with(PieceType.of('G', "grasshopper"), Catalog.GRASSHOPPER)
          .with(PieceType.of('L', "left horse"), Betza.parse("lhnN"))
          .with(KNIGHT, Catalog.NIGHTRIDER);

  static final class Fairy implements Supplier<Rules> {
    @Override
    public Rules get() {
      return FAIRY;
    }
  }

  static final class Chess960 implements Supplier<Rules> {
    @Override
    public Rules get() {
      return RuleSet.chess960();
    }
  }

  @Property(tries = 2000)
  @Tag(FixedSeed.COVERAGE)
  void standardPositionsOfferEveryFeature(@ForAll Position position) {
    assertFeatures(RuleSet.standard(), position);
    assertHardCases(position);
    atLeast(30, "black to move", position.turn() == BLACK);
    atLeast(10, "crowded", position.board().occupied().size() >= 16);
  }

  @Property(tries = 2000)
  @Tag(FixedSeed.COVERAGE)
  void chess960PositionsOfferEveryFeature(@ForAll @Under(Chess960.class) Position position) {
    assertFeatures(RuleSet.chess960(), position);
    atLeast(5, "odd castling", !RuleSet.standard().validate(position).isEmpty());
  }

  @Property(tries = 2000)
  @Tag(FixedSeed.COVERAGE)
  void fairyPositionsOfferEveryFeature(@ForAll @Under(Fairy.class) Position position) {
    assertFeatures(FAIRY, position);
    Board board = position.board();
    SquareSet added = SquareSet.ofBits(board.addedBits());
    atLeast(30, "cannon", !board.squares(CANNON).isEmpty());
    atLeast(
        5,
        "neighbours",
        added.stream()
            .anyMatch(
                square ->
                    !MovePattern.KING.attacks(board, square, WHITE).intersection(added).isEmpty()));
    atLeast(
        2,
        "hurdle",
        board.squares(CANNON).stream()
            .anyMatch(
                from ->
                    FAIRY.captures(board, from).stream()
                        .anyMatch(
                            to -> !SquareSet.between(from, to).intersection(added).isEmpty())));
  }

  static final class Mixed implements Supplier<Rules> {
    @Override
    public Rules get() {
      return VariantFile.parse(
              "[x:losalamos]\npieceDrops = true\ncapturesToHand = true\ncheckCounting = true\nstartFen = rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 3+3",
              Fens::parse)
          .rules("x");
    }
  }

  @Property(tries = 300)
  @Tag(FixedSeed.COVERAGE)
  void partsVaryOnASmallBoard(@ForAll @Under(Mixed.class) Position position) {
    assertEquals(BoardSize.of(6, 6), position.size());
    atLeast(30, "pockets", !position.get(Part.POCKETS).isEmpty());
    atLeast(10, "promoted", !position.get(Part.PROMOTED).isEmpty());
    atLeast(10, "last check", position.get(Part.CHECKS_LEFT).get(position.turn()) == 1);
  }

  @Property(tries = 20)
  void underHoldsForWhatAContainerContains(
      @ForAll @Under(Chess960.class) @Size(2) List<Game> games,
      @ForAll @Under(Chess960.class) @Size(1) Game[] array,
      @ForAll @Under(Chess960.class) Optional<Game> optional,
      @ForAll @Size(1) List<@Under(Chess960.class) Game> inside) {
    assertEquals(2, games.size());
    assertEquals(1, array.length);
    assertTrue(
        Streams.concat(games.stream(), Stream.of(array), optional.stream(), inside.stream())
            .allMatch(game -> game.rules().isChess960()));
  }

  private static void assertHardCases(Position position) {
    RuleSet rules = RuleSet.standard();
    Board board = position.board();
    Color enemy = position.turn().opposite();
    List<Ply> plies = rules.legalPlies(position);
    SquareSet rights = position.castlingRooks();
    SquareSet own = rights.intersection(board.squares(position.turn()));
    Square king = board.squares(Piece.of(position.turn(), KING)).first();
    atLeast(1, "rights for both", !own.isEmpty() && !own.equals(rights));
    atLeast(
        1,
        "rook taken",
        plies.stream().anyMatch(ply -> ply.isCapture() && rights.contains(ply.move().to())));
    atLeast(
        0.5,
        "attacked path",
        own.stream()
            .anyMatch(
                rook ->
                    SquareSet.between(king, rook).stream()
                        .anyMatch(square -> !rules.attackers(board, square, enemy).isEmpty())));
    for (int file = 0; file < 8; file++) {
      atLeast(
          0.2,
          "en passant on " + file,
          rules.hasLegalEnPassant(position) && position.enPassant().orElseThrow().file() == file);
    }
    atLeast(
        1, "en passant out of check", rules.hasLegalEnPassant(position) && rules.isCheck(position));
    atLeast(
        1,
        "en passant pinned along a rank",
        position
            .enPassantVictim()
            .filter(
                victim ->
                    victim.rank() == king.rank()
                        && !rules.hasLegalEnPassant(position)
                        && !rules.isCheck(position))
            .isPresent());
    atLeast(
        2,
        "promotion by capture",
        plies.stream().anyMatch(ply -> ply.isCapture() && ply.move().promotion().isPresent()));
    atLeast(2, "double check", rules.checkers(position).size() == 2);
    atLeast(
        2,
        "pinner taken",
        rules.pins(position).stream()
            .anyMatch(pin -> rules.isLegal(position, Move.of(pin.pinned(), pin.pinner()))));
    atLeast(2, "mate", plies.isEmpty() && rules.isCheck(position));
    atLeast(2, "stalemate", plies.isEmpty() && !rules.isCheck(position));
    atLeast(2, "mate in one", !rules.winningMoves(position).isEmpty());
    for (int clock : List.of(99, 100, 149, 150)) {
      atLeast(2, "clock " + clock, position.halfmoveClock() == clock);
    }
  }

  @Property(tries = 300)
  @Tag(FixedSeed.COVERAGE)
  void otherValuesVary(
      @ForAll Game game,
      @ForAll Board board,
      @ForAll SquareSet squares,
      @ForAll Piece piece,
      @ForAll PieceType type,
      @ForAll MovePattern pattern) {
    atLeast(10, "long game", game.plies() > 10);
    atLeast(10, "from the start", game.start().equals(RuleSet.standard().initialPosition()));
    atLeast(10, "full board", board.occupied().size() > 10 && squares.size() > 2);
    atLeast(5, "same type", piece.type().equals(type));
    atLeast(5, "one-sided", !pattern.keeps(Symmetry.FILE_MIRROR));
    atLeast(5, "symmetric", Stream.of(Symmetry.values()).allMatch(pattern::keeps));
  }

  private static void assertFeatures(RuleSet rules, Position position) {
    assertEquals(List.of(), rules.validate(position));
    List<Move> moves = rules.legalMoves(position);
    atLeast(
        5,
        "castling",
        moves.stream()
            .anyMatch(move -> position.board().squares(position.turn()).contains(move.to())));
    atLeast(5, "en passant", rules.hasLegalEnPassant(position));
    atLeast(5, "promotion", moves.stream().anyMatch(move -> move.promotion().isPresent()));
    atLeast(5, "check", rules.isCheck(position));
    atLeast(5, "pin", !rules.pins(position).isEmpty());
  }

  private static void atLeast(double percent, String feature, boolean present) {
    Statistics.label(feature)
        .collect(present)
        .coverage(coverage -> coverage.check(true).percentage(share -> share >= percent));
  }

  @Test
  void underIsRefusedWhereItCouldChangeNothing() throws NoSuchMethodException {
    Under under =
        getClass()
            .getDeclaredMethod("chess960PositionsOfferEveryFeature", Position.class)
            .getParameters()[0]
            .getAnnotation(Under.class);
    TypeUsage words = TypeUsage.of(List.class, TypeUsage.of(String.class)).withAnnotation(under);
    assertTrue(
        assertThrows(
                IllegalArgumentException.class,
                () -> new ChessArbitraryProvider().provideFor(words, any -> Set.of()))
            .getMessage()
            .contains("holds no position"));
  }

  @Property(tries = 300)
  @Tag(FixedSeed.COVERAGE)
  void mostPatternsBothMoveAndCapture(@ForAll MovePattern pattern) {
    boolean moves =
        BoardSize.STANDARD.squares().stream()
            .anyMatch(from -> !pattern.moves(CROWD, from, WHITE).isEmpty());
    boolean captures =
        BoardSize.STANDARD.squares().stream()
            .anyMatch(from -> !pattern.attacks(CROWD, from, WHITE).isEmpty());
    atLeast(60, "both", moves && captures);
    atLeast(4, "moves only", moves && !captures);
    atLeast(4, "captures only", captures && !moves);
  }
}
