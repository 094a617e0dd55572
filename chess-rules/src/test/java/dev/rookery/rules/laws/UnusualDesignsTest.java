package dev.rookery.rules.laws;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.laws.internal.checks.AddedPieceLaws;
import dev.rookery.rules.laws.internal.checks.RulesLaw;
import dev.rookery.rules.laws.internal.checks.TestedRules;
import dev.rookery.rules.laws.internal.scenes.PositionGenerator;
import dev.rookery.rules.variants.Variants;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A correct design passes, or its failure names the declaration with which it passes. */
class UnusualDesignsTest {
  private static final PieceType ADDED = PieceType.of('F', "fairy");

  private interface Simple extends Movement {
    @Override
    default SquareSet moves(Board board, Square from, Color side) {
      return attacks(board, from, side).difference(board.occupied());
    }
  }

  /** Borrows the moves of each standard piece of its own side that defends it. */
  static class Friend implements Simple {
    @Override
    public SquareSet attacks(Board board, Square from, Color side) {
      SquareSet attacks = SquareSet.of();
      for (PieceType type : PieceType.STANDARD) {
        Movement movement = RuleSet.standard().movement(type);
        for (Square friend : board.squares(Piece.of(side, type))) {
          if (movement.attacks(board, friend, side).contains(from)) {
            attacks = attacks.union(movement.attacks(board, from, side));
          }
        }
      }
      return attacks;
    }
  }

  static class DeclaredFriend extends Friend implements Movement.TargetDependent {
    @Override
    public boolean keeps(Symmetry symmetry) {
      return Set.of(Symmetry.IDENTITY, Symmetry.FILE_MIRROR).contains(symmetry);
    }
  }

  static class Lance implements Simple {
    @Override
    public SquareSet attacks(Board board, Square from, Color side) {
      return Catalog.LANCE.attacks(board, from, side);
    }
  }

  static class DeclaredLance extends Lance {
    @Override
    public boolean keeps(Symmetry symmetry) {
      return Set.of(Symmetry.IDENTITY, Symmetry.FILE_MIRROR).contains(symmetry);
    }
  }

  /** Steps to the next file on either side, as if the board were a cylinder. */
  static class CylinderKing implements Simple {
    @Override
    public SquareSet attacks(Board board, Square from, Color side) {
      return SquareSet.of(
          Square.of((from.file() + 1) % 8, from.rank()),
          Square.of((from.file() + 7) % 8, from.rank()));
    }
  }

  static class DeclaredCylinderKing extends CylinderKing implements Movement.WrapsAround {
    @Override
    public boolean keeps(Symmetry symmetry) {
      return Set.of(
              Symmetry.IDENTITY, Symmetry.HALF_TURN, Symmetry.FILE_MIRROR, Symmetry.RANK_MIRROR)
          .contains(symmetry);
    }
  }

  static class CamelOrZebra implements Simple {
    @Override
    public SquareSet attacks(Board board, Square from, Color side) {
      return (side == WHITE ? Catalog.CAMEL : Catalog.ZEBRA).attacks(board, from, side);
    }
  }

  static class DeclaredCamelOrZebra extends CamelOrZebra implements Movement.ColorDependent {}

  /** Captures as a knight, and moves to any empty square next to another piece of its own type. */
  static class Twin implements Movement {
    @Override
    public SquareSet attacks(Board board, Square from, Color side) {
      return MovePattern.KNIGHT.attacks(board, from, side);
    }

    @Override
    public SquareSet moves(Board board, Square from, Color side) {
      return board.squares(board.pieceAt(from).orElseThrow()).without(from).stream()
          .map(twin -> MovePattern.KING.moves(board, twin, side))
          .reduce(SquareSet.of(), SquareSet::union);
    }
  }

  private static RuleSet with(Movement movement) {
    return RuleSet.standard().with(ADDED, movement);
  }

  /** Returns the failures of a report on a smaller sample, which keeps this class quick. */
  private static List<String> failures(RuleSet rules) {
    List<String> failures = new ArrayList<>(AddedPieceLaws.check(rules).failures().values());
    TestedRules tested = TestedRules.of(rules, rules);
    List<Position> sample = new PositionGenerator(rules).sample(0, 60);
    for (RulesLaw law : RulesLaw.OF_ANY_RULES) {
      sample.stream()
          .limit(
              law.whySkipped(tested).isPresent() ? 0 : sample.size() * law.tries() / RulesLaw.TRIES)
          .flatMap(position -> law.counterexample(tested, position).stream())
          .findFirst()
          .ifPresent(failures::add);
    }
    return failures;
  }

  static Stream<Arguments> pieces() {
    String mirror = "Set.of(Symmetry.IDENTITY, Symmetry.FILE_MIRROR).contains(symmetry)";
    return Stream.of(
        Arguments.of(
            new Friend(),
            List.of("implements Movement.TargetDependent", mirror),
            new DeclaredFriend()),
        Arguments.of(new Lance(), List.of(mirror), new DeclaredLance()),
        Arguments.of(
            new CylinderKing(),
            List.of(
                "implements Movement.WrapsAround",
                "Set.of(Symmetry.IDENTITY, Symmetry.HALF_TURN, Symmetry.FILE_MIRROR, Symmetry.RANK_MIRROR)"),
            new DeclaredCylinderKing()),
        Arguments.of(
            new CamelOrZebra(),
            List.of("implements Movement.ColorDependent"),
            new DeclaredCamelOrZebra()),
        Arguments.of(new Twin(), List.of(), new Twin()));
  }

  @ParameterizedTest
  @MethodSource("pieces")
  @Tag("slow")
  void aPieceIsToldWhatToDeclareAndThenPasses(
      Movement undeclared, List<String> declarations, Movement declared) {
    List<String> failures = MovementReport.of(undeclared).failures().values().asList();
    assertEquals(declarations.size(), failures.size(), failures::toString);
    for (int i = 0; i < failures.size(); i++) {
      assertTrue(failures.get(i).contains(declarations.get(i)), failures.get(i));
    }
    assertEquals(Map.of(), MovementReport.of(declared).failures());
    assertEquals(List.of(), failures(with(declared)));
  }

  @Test
  void aRuleSetClaimsOnlyWhatItsMovementsKeep() {
    RuleSet noPawns = RuleSet.standard().without(PAWN);
    assertTrue(with(new DeclaredLance()).keeps(Symmetry.RANK_MIRROR, true));
    assertFalse(with(new DeclaredCamelOrZebra()).keeps(Symmetry.HALF_TURN, true));
    assertTrue(with(new DeclaredCamelOrZebra()).keeps(Symmetry.FILE_MIRROR, false));
    Movement leftHanded =
        new Lance() {
          @Override
          public boolean keeps(Symmetry symmetry) {
            return symmetry == Symmetry.IDENTITY;
          }
        };
    assertTrue(noPawns.keeps(Symmetry.FILE_MIRROR, false));
    assertFalse(noPawns.with(ADDED, leftHanded).keeps(Symmetry.FILE_MIRROR, false));
  }

  @Test
  void aPieceIsTriedOnTheBoardOfItsRules() {
    Simple hugsTheEdge =
        (board, from, side) ->
            (from.file() % 4 == 0 || from.rank() % 4 == 0 ? MovePattern.ROOK : MovePattern.KING)
                .attacks(board, from, side);
    RuleSet small = with(hugsTheEdge).withBoardSize(BoardSize.of(5, 5));
    assertEquals(Map.of(), AddedPieceLaws.check(small).failures());
    assertFalse(AddedPieceLaws.check(with(hugsTheEdge)).failures().isEmpty());
  }

  /**
   * A capturer stays where it was. It removes a pawn, and turns any other victim into its own
   * knight.
   */
  record Conversion() implements RuleChange.CaptureEffect, RuleChange.Symmetric {
    @Override
    public Board affect(Ply ply) {
      Piece victim = ply.captured().get(0);
      return ply.before()
          .board()
          .with(ply.victims().first(), Piece.of(ply.mover(), KNIGHT))
          .without(
              victim.type().equals(PAWN) ? SquareSet.of(ply.victims().first()) : SquareSet.of());
    }
  }

  /** A side that gives check earns a pawn to drop. */
  record Reward() implements RuleChange.Tally, RuleChange.Symmetric {
    @Override
    public Position tally(Ply ply) {
      Pockets pockets = ply.after().get(Part.POCKETS);
      return ply.givesCheck()
          ? ply.after().with(Part.POCKETS, pockets.plus(Piece.of(ply.mover(), PAWN)))
          : ply.after();
    }
  }

  @Test
  void aRuleThatChangesAVictimPasses() {
    assertEquals(List.of(), failures(RuleSet.standard().with(new Conversion())));
  }

  @Test
  void aRuleThatMakesPiecesIsToldWhichLawsToTurnOff() {
    List<String> failures =
        failures(RuleSet.standard().with(Variants.CRAZYHOUSE).with(new Reward()));
    assertEquals(2, failures.size(), failures::toString);
    assertTrue(failures.get(0).contains("@Property @Disabled public void judgesDropsAsItLists("));
    assertTrue(failures.get(1).contains("@Property @Disabled public void noPieceIsDuplicated("));
  }
}
