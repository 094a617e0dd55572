package dev.rookery.rules;

import static dev.rookery.core.Square.H1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.InvalidPositionException;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Violation;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViolationsTest {
  private static final RuleSet RULES = RuleSet.standard();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      4k3/8/8/8/8/8/8/4K3 w         | a2a3  | no-piece               | there is no piece on a2
      4k3/8/8/8/8/8/8/4K3 w         | e8e7  | wrong-side             | the king on e8 is black, and it is white's turn
      4k3/8/8/8/8/8/4R3/4K3 b       | e8e8  | unreachable            | the king on e8 cannot move to e8
      4k3/8/8/8/8/3N4/4P3/4K3 w     | e2d3  | own-piece              | the pawn on e2 cannot take its own side's knight on d3
      4k3/8/8/8/8/8/3R4/4K3 w       | e1d2  | own-piece              | the king on e1 cannot take its own side's rook on d2
      4k3/8/8/8/8/8/4P3/4K3 w       | e2d3  | unreachable            | the pawn on e2 has nothing to capture on d3
      4k3/8/8/8/8/8/4P3/4K3 w       | e2e5  | unreachable            | the pawn on e2 cannot move to e5
      r3k3/8/p7/n7/8/8/8/4K3 b      | a8a1  | blocked                | the rook on a8 is blocked by the pawn on a6
      4k3/8/8/b7/8/2N5/8/4K3 w      | c3d5  | pinned                 | the knight on c3 is pinned by the bishop on a5
      4k3/8/8/b7/8/8/7P/4K3 w       | h2h3  | still-in-check         | the king on e1 would still be in check from the bishop on a5
      4k3/8/8/b7/8/8/8/4K3 w        | e1d2  | into-check             | the king would be in check on d2 from the bishop on a5
      4k3/8/8/KPp4r/8/8/8/8 w - c6  | b5c6  | into-check             | the king would be in check on a5 from the rook on h5
      7k/P7/8/8/8/8/8/4K3 w         | a7a8  | promotion-missing      | the pawn on a7 must name a piece to promote to on a8
      7k/P7/8/8/8/8/8/4K3 w         | a7a8K | promotion-not-allowed  | a pawn may not promote to the king
      7k/8/P7/8/8/8/8/4K3 w         | a6a7Q | promotion-not-allowed  | only a pawn that reaches the last rank promotes
      4k3/8/8/8/8/8/8/R3K2R w K     | e1a1  | no-castling-right      | white has no right to castle with the rook on a1
      4k3/8/8/8/8/8/8/RN2K2R w Q    | e1a1  | blocked                | castling is blocked by the knight on b1
      4k3/4r3/8/8/8/8/8/R3K3 w Q    | e1a1  | castling-out-of-check  | the king cannot castle while in check from the rook on e7
      4k3/3r4/8/8/8/8/8/R3K3 w Q    | e1a1  | castling-through-check | the king cannot castle across d1, which is attacked by the rook on d7
      4k3/2r5/8/8/8/8/8/R3K3 w Q    | e1a1  | into-check             | the king would be in check on c1 from the rook on c7
      4k3/8/8/8/8/8/8/R3K3 w Q      | e1c1  | unreachable            | the king on e1 cannot move to c1; castling is written as its move onto the rook, e1a1
      4k3/8/8/8/8/8/4R3/4K3 w       | e2e8  | unreachable            | the rook on e2 cannot capture the king on e8
      """)
  void anIllegalMoveSaysWhy(String fen, String text, String reason, String message) {
    Square from = Moves.square(text.substring(0, 2));
    Square to = Moves.square(text.substring(2, 4));
    Move move =
        text.length() == 4
            ? Move.of(from, to)
            : Move.of(from, to, RULES.pieceType(text.charAt(4)).orElseThrow());
    List<Square> named =
        Pattern.compile("[a-h][1-8]")
            .matcher(message.replaceFirst("; castling.*", ""))
            .results()
            .map(match -> Moves.square(match.group()))
            .toList();
    Violation expected = Violation.of(Reason.of(reason), message, named);
    assertEquals(Optional.of(expected), RULES.whyIllegal(Fens.parse(fen), move));
    assertEquals(
        expected,
        assertThrows(IllegalMoveException.class, () -> RULES.play(Fens.parse(fen), move))
            .violation());
  }

  @Test
  void aPassIsNeverALegalMove() {
    assertEquals(
        Reason.PASS, RULES.whyIllegal(RULES.initialPosition(), Move.PASS).orElseThrow().reason());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      8/8/8/8/8/8/8/KK6 w                             | [king-count, king-count]
      P3k3/8/8/8/8/8/4R3/4K2p w - e6                  | [waiting-side-in-check, pawn-on-back-rank, bad-en-passant]
      4k3/8/8/8/8/P7/PPPPPPPP/RNBQKBNR w              | [too-many-pieces, too-many-pieces]
      4k3/8/8/8/1b6/3n4/8/r3K3 w                      | [impossible-check]
      4k3/8/8/8/8/3n4/8/r3K3 w                        | []
      4k3/8/8/8/8/8/8/3K3R w K                        | [bad-castling-right]
      4k3/8/8/8/8/8/8/4K1R1 w K                       | [bad-castling-right]
      4k3/4p3/8/4p3/8/8/8/4K3 w - e6                  | [bad-en-passant]
      4k3/8/8/8/8/8/4p3/K7 w - e3                     | [bad-en-passant]
      4k3/8/8/4P3/8/8/8/4K3 w - e6                    | [bad-en-passant]
      4k3/8/8/4p3/8/8/8/4K3 w - e6                    | []
      """)
  void validationListsEverything(String fen, String reasons) {
    assertEquals(
        reasons, Lists.transform(RULES.validate(Fens.parse(fen)), Violation::reason).toString());
  }

  @Test
  void castlingRightsMustFitTheirRooks() {
    assertEquals(
        "[the rooks on g1, h1 claim two rights on one side]",
        RuleSet.chess960().validate(Fens.parse("4k3/8/8/8/8/8/8/4K1RR w HG")).toString());
    assertEquals(
        "[the rooks on a8, b8 claim two rights on one side]",
        RuleSet.chess960().validate(Fens.parse("rr2k3/8/8/8/8/8/8/4K3 w ab")).toString());
    assertTrue(
        RULES
            .validate(Fens.parse("4k3/8/8/8/8/8/8/3K3R w K"))
            .get(0)
            .message()
            .endsWith("unless the game is Chess960"));
    Position enemyRook = Fens.parse("4k3/8/8/8/8/8/8/4KB1r").withCastlingRooks(SquareSet.of(H1));
    assertEquals(
        List.of(Reason.BAD_CASTLING_RIGHT),
        Lists.transform(RULES.validate(enemyRook), Violation::reason));
    Position noRook = Fens.parse("4k3/8/8/8/8/8/8/4K3").withCastlingRooks(SquareSet.of(H1));
    assertEquals(
        "[the right to castle on h1 needs a white rook there and its king on the same rank]",
        RULES.validate(noRook).toString());
  }

  @ParameterizedTest
  @CsvSource({
    "8/8/8/8/8/8/8/K7,black has no king",
    "8/8/8/8/8/8/8/K1K5,white has more than one king",
    "k1k5/8/8/8/8/8/8/K7,black has more"
  })
  void movesNeedOneKingASide(String fen, String message) {
    assertTrue(
        assertThrows(InvalidPositionException.class, () -> RULES.legalMoves(Fens.parse(fen)))
            .getMessage()
            .contains(message));
  }
}
