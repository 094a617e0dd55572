package dev.rookery.notation;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.PAWN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.notation.book.PolyglotKey;
import dev.rookery.notation.internal.text.Alphabet;
import dev.rookery.rules.Betza;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FenTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      r3k2r/8/8/8/3pP3/8/8/R3K2R b KQkq e3 4 30 | b KQkq e3 4 30
      r3k2r/8/8/8/4P3/8/8/R3K2R b KQkq e3 4 30  | b KQkq - 4 30
      r3k2r/8/8/8/4P3/8/8/R3K2R b KQkq d3 4 30  | b KQkq d3 4 30
      r3k2r/8/8/8/8/8/8/R3K2R W AHah – 0 0      | w KQkq - 0 1
      rr2k1rr/8/8/8/8/8/8/RR2K1RR B qgBK        | b KBgq - 0 1
      "4k3/8/8/8/8/8/8/4K3"                     | w - - 0 1
      """)
  void readsEveryDialectAndWritesOne(String text, String fields) {
    Position position = Fen.parse(text);
    assertEquals(position.board() + " " + fields, Fen.format(position));
    assertEquals(position, Fen.parse(Fen.format(position)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      x                     | 22 | 'w' or 'b' for the side to move
      w X                   | 24 | castling rights such as KQkq or HAha, or '-'
      w Q                   | 24 | a castling right that has its king and rook on rank 1
      w Kh                  | 25 | a castling right that has its king and rook on rank 8
      w KH                  | 25 | each castling right once
      w - e4                | 26 | an en passant square on rank 3 or 6, or '-'
      w - - -1              | 28 | a whole number for the halfmove clock
      w - - 0 99999999999   | 30 | a whole number for the move number
      w - - 0 1 more        | 32 | the end of the FEN
      """)
  void saysWhereAndWhy(String fields, int column, String expected) {
    var error =
        assertThrows(NotationException.class, () -> Fen.parse("4k3/8/8/8/8/8/8/4K2R " + fields));
    assertEquals(
        List.of(1, column, expected), List.of(error.line(), error.column(), error.expected()));
  }

  @Test
  void aBlankIsNoFen() {
    assertEquals("a FEN", assertThrows(NotationException.class, () -> Fen.parse(" ")).expected());
  }

  @Test
  void aPositionMayComeAsADiagram() {
    Position position = Fen.parse("4k3/8/8/8/8/8/8/4K2R b K - 3 9");
    String grid = AsciiBoard.format(position.board());
    assertEquals(
        position,
        AsciiBoard.parsePosition(RuleSet.standard(), grid + "Fen: " + position + "\nKey: 12"));
    assertEquals(
        Position.of(position.board(), WHITE), AsciiBoard.parsePosition(RuleSet.standard(), grid));
    assertEquals(
        BLACK, AsciiBoard.parsePosition(RuleSet.standard(), "Black to play\n" + grid).turn());
    assertThrows(
        NotationException.class,
        () ->
            AsciiBoard.parsePosition(
                RuleSet.standard(), position + "\n" + position.withTurn(WHITE)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "_w_K_-_3_9",
        " w K - 3 9;",
        " w K - bm O-O; hmvc 3; fmvn 9;",
        " w K - 3 9 id \"a b\";"
      })
  void readsWebAddressesAndEpd(String fields) {
    assertEquals(
        "4k3/8/8/8/8/8/8/4K2R w K - 3 9", Fen.parse("4k3/8/8/8/8/8/8/4K2R" + fields).toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   rnabqkbcnr/10/10/10/10/10/10/RNABQKBCNR | 8 squares in a rank | 10 squares
      13/13/13/13/13/13/13/13 | 8 squares in a rank (a board is at most 12x10) | 13 squares
   8/8/8/8/8/8/8/8/8/8/8 | 8 ranks separated by '/' (a board is at most 12x10) | 11 ranks
   88 | 8 ranks separated by '/' | 1 rank
   9/8/8/8/8/8/8/8 | 8 squares in rank 8 | 9 squares
   """)
  void aBoardOfAnotherSizeIsToldItsSize(String text, String expected, String found) {
    var error = assertThrows(NotationException.class, () -> Fen.parse(text));
    assertEquals(List.of(expected, found), List.of(error.expected(), error.found()));
  }

  @Test
  void aFenThatNamesEveryDoubleStepGivesThePlayedPositionAndKey() {
    Position read = Fen.parse("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");
    Position played = San.play(Game.of(RuleSet.standard()), "e4").position();
    assertEquals(played, read);
    assertEquals(played.key(), read.key());
  }

  @Property(tries = 2000)
  void aDoubleStepIsReadAsItIsPlayedWithOrWithoutRules(@ForAll Random random) {
    RuleSet rules = RuleSet.standard();
    Board board = Board.empty();
    for (char letter : Lists.charactersOf("KkQRBNPq")) {
      Piece piece = Alphabet.STANDARD.piece(letter).orElseThrow();
      board = board.with(Square.of(random.nextInt(8), 1 + random.nextInt(5)), piece);
    }
    board = board.with(Square.E2, Piece.of(WHITE, PAWN)).with(Square.D4, Piece.of(BLACK, PAWN));
    Position before = Position.of(board, WHITE);
    Move doubleStep = Move.of(Square.E2, Square.E4);
    if (rules.validate(before).isEmpty() && rules.isLegal(before, doubleStep)) {
      Position played = rules.play(before, doubleStep);
      String fen = played.board() + " b - e3";
      for (Position read :
          List.of(
              Fen.parse(fen),
              Fen.parse(rules, fen),
              rules.withoutFastPaths().play(before, doubleStep))) {
        assertEquals(played, read);
        assertEquals(PolyglotKey.of(played.withEnPassant(Square.E3)), PolyglotKey.of(read));
        assertEquals(PolyglotKey.of(played), PolyglotKey.of(read));
      }
    }
  }

  @Test
  void aGameJudgesTheEnPassantSquareByItsOwnRules() {
    Position pinned = Fen.parse("8/8/8/K2pP2r/8/8/8/7k w - d6");
    assertEquals(Optional.empty(), pinned.enPassant());
    Game antichess = Game.of(RuleSet.standard().with(Variants.ANTICHESS), pinned);
    assertEquals(List.of(Move.of(Square.E5, Square.D6)), antichess.legalMoves());
  }

  @ParameterizedTest
  @ValueSource(strings = {"c5d6", "d6c5"})
  void theSquaresOfADiagonalDoubleStepMayComeInEitherOrder(String field) {
    RuleSet berolina = RuleSet.standard().with(PAWN, Betza.parse("mfFcefWimfnA"));
    Position position = Fen.parse(berolina, "4k3/8/8/2pP4/8/8/8/4K3 w - " + field + " 0 2");
    assertEquals("4k3/8/8/2pP4/8/8/8/4K3 w - d6c5 0 2", Fen.format(berolina, position));
  }

  @ParameterizedTest
  @CsvSource({"b - 1, b - - 0 1", "w - 0 1, w - - 0 1", "w 3 7, w - - 3 7", "b - 12, b - - 0 12"})
  void aGameWithoutCastlingMayLeaveOutItsEmptyFields(String ending, String whole) {
    RuleSet rules = RuleSet.standard().with(Variants.MINISHOGI);
    Position position = Fen.parse(rules, "rbsgk/4p/5/P4/KGSBR[-] " + ending);
    assertEquals("rbsgk/4p/5/P4/KGSBR[] " + whole, Fen.format(rules, position));
    assertEquals(14, rules.legalMoveCount(position));
    assertThrows(NotationException.class, () -> Fen.parse(rules, "rbsgk/4p/5/P4/KGSBR b - 1"));
  }
}
