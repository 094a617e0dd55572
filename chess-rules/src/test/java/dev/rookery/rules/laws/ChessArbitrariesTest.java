package dev.rookery.rules.laws;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.PieceType.KNIGHT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.rookery.core.Board;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class ChessArbitrariesTest {
  private static final PieceType CANNON = PieceType.of('C', "cannon");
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
  void standardPositionsOfferEveryFeature(@ForAll Position position) {
    assertFeatures(RuleSet.standard(), position);
    atLeast(30, "black to move", position.turn() == BLACK);
    atLeast(10, "crowded", position.board().occupied().size() >= 16);
  }

  @Property(tries = 2000)
  void chess960PositionsOfferEveryFeature(@ForAll @Under(Chess960.class) Position position) {
    assertFeatures(RuleSet.chess960(), position);
    atLeast(5, "odd castling", !RuleSet.standard().validate(position).isEmpty());
  }

  @Property(tries = 2000)
  void fairyPositionsOfferEveryFeature(@ForAll @Under(Fairy.class) Position position) {
    assertFeatures(FAIRY, position);
    atLeast(30, "cannon", !position.board().squares(CANNON).isEmpty());
  }

  @Property(tries = 300)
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
    atLeast(5, "one-sided", !pattern.symmetries().contains(Symmetry.FILE_MIRROR));
    atLeast(5, "symmetric", pattern.symmetries().size() == 8);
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
}
