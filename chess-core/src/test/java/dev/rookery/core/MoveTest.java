package dev.rookery.core;

import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.Square.A7;
import static dev.rookery.core.Square.A8;
import static dev.rookery.core.Square.B1;
import static dev.rookery.core.Square.C3;
import static dev.rookery.core.Square.D5;
import static dev.rookery.core.Square.E1;
import static dev.rookery.core.Square.E5;
import static dev.rookery.core.Square.F3;
import static dev.rookery.core.Square.G1;
import static dev.rookery.core.Square.H1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MoveTest {
  @Test
  void aDropIsAMoveOfItsOwnKind() {
    Move drop = Move.drop(KNIGHT, F3);
    new EqualsTester()
        .addEqualityGroup(drop, Move.drop(KNIGHT, F3))
        .addEqualityGroup(Move.of(F3, F3, KNIGHT))
        .testEquals();
    assertEquals(
        List.of(Optional.of(KNIGHT), Optional.empty()), List.of(drop.dropped(), drop.promotion()));
    assertEquals("N@c6", Symmetry.HALF_TURN.apply(drop).toString());
  }

  @Test
  void aPromotionIsNoDrop() {
    Move promotion = Move.of(A7, A8, KNIGHT);
    assertEquals(Optional.of(KNIGHT), promotion.promotion());
    assertEquals(Optional.empty(), promotion.dropped());
  }

  @Test
  void aPlacementIsPartOfTheMove() {
    Move plain = Move.of(G1, F3);
    Placement queen = Placement.of(QUEEN, G1);
    new EqualsTester()
        .addEqualityGroup(plain, plain.withoutPlacement(), plain.with(queen).withoutPlacement())
        .addEqualityGroup(plain.with(queen), plain.with(Placement.of(QUEEN, G1)))
        .addEqualityGroup(plain.with(Placement.of(QUEEN, H1)))
        .addEqualityGroup(plain.with(Placement.obstacle(G1)))
        .testEquals();
    assertEquals(Optional.of(queen), plain.with(queen).placement());
    assertEquals(Optional.of(QUEEN), queen.type());
    assertThrows(IllegalStateException.class, () -> Move.PASS.with(queen));
  }

  @Test
  void placementsAreWrittenInUci() {
    assertEquals("g1f3q", Move.of(G1, F3).with(Placement.of(QUEEN, G1)).toString());
    assertEquals("e1h1,Q@h1", Move.of(E1, H1).with(Placement.of(QUEEN, H1)).toString());
    assertEquals("a7a8n,Q@a7", Move.of(A7, A8, KNIGHT).with(Placement.of(QUEEN, A7)).toString());
    assertEquals("g1f3,f3d5", Move.of(G1, F3).with(Placement.obstacle(D5)).toString());
    assertEquals("*@d5", Placement.obstacle(D5).toString());
  }

  @Test
  void aSymmetryMovesThePlacementToo() {
    assertEquals(
        Move.of(B1, C3).with(Placement.obstacle(E5)),
        Symmetry.FILE_MIRROR.apply(Move.of(G1, F3).with(Placement.obstacle(D5))));
  }
}
