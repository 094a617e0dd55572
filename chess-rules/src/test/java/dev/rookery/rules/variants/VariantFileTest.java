package dev.rookery.rules.variants;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.QUEEN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.io.Resources;
import dev.rookery.core.Claim;
import dev.rookery.core.Game;
import dev.rookery.core.Outcome;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.Fen;
import dev.rookery.notation.San;
import dev.rookery.notation.Uci;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Perft;
import dev.rookery.rules.RandomGames;
import dev.rookery.rules.RuleSet;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class VariantFileTest {
  private static final RuleSet STANDARD = RuleSet.standard();

  /** A semicolon stands for a line break. */
  private static VariantFile file(String text) {
    return VariantFile.parse(text.replace("; ", "\n"), Fen::parse);
  }

  static VariantFile samples() throws IOException {
    return VariantFile.parse(
        Resources.toString(Resources.getResource("variants/samples.ini"), UTF_8), Fen::parse);
  }

  static List<String> sampleNames() throws IOException {
    return samples().names();
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/variants/samples-perft.tsv", delimiter = '\t', numLinesToSkip = 1)
  void countsKnownPositions(String variant, String fen, int depth, long nodes) throws IOException {
    RuleSet rules = samples().rules(variant);
    Position position = fen.equals("start") ? rules.initialPosition() : Fen.parse(rules, fen);
    assertEquals(nodes, Perft.of(rules).count(Game.of(rules, position).position(), depth));
  }

  @ParameterizedTest
  @MethodSource("sampleNames")
  void everySampleReadsBack(String variant) throws IOException {
    VariantNotationTest.assertEverythingReadsBack(samples().rules(variant), 1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "antichess",
        "atomic",
        "crazyhouse",
        "horde",
        "kingofthehill",
        "racingkings",
        "3check",
        "chess"
      })
  void aParentPlaysAsTheVariantOfItsName(String parent) {
    RuleSet heir = file("[heir:" + parent + "]").rules("heir");
    Rules ours = Variants.knownTo(STANDARD).variant(parent).orElseThrow();
    assertEquals(ours.initialPosition(), heir.initialPosition());
    for (int seed = 0; seed < 5; seed++) {
      for (Position position : RandomGames.play(ours, seed, 200).positions()) {
        assertEquals(Set.copyOf(ours.legalMoves(position)), Set.copyOf(heir.legalMoves(position)));
        assertEquals(ours.winner(position), heir.winner(position));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      [x:chess]; connectN = 4                        | line 2: connectN: this key is not supported
      [x:chess]; flagMove = true                     | line 2: flagMove: this key is not supported
      [y:chess]; pass = true; [z:y]; [x:z]           | line 4: the parent 'z' cannot be played: line 2: pass:
      [x:shogi]                                      | line 1: the parent 'shogi' is neither an earlier section nor one of chess,
      [x:y]; [y:x]                                   | line 1: the parent 'y' is neither
      [x:x]                                          | line 1: the parent 'x' is neither
      [x:chess]; [X:atomic]                          | line 2: the name is also that of the section on line 1
      [x:chess                                       | line 1: expected [name] or [name:parent], found '[x:chess'
      [x:chess]; castling                            | line 2: expected key = value, found 'castling'
      [x:chess]; castling = no                       | line 2: castling: expected true or false, found 'no'
      [x:chess]; maxFile = j                         | line 2: maxFile: a board is from 1x1 to 8x8, and cannot reach j
      [x:chess]; nMoveRule = -1                      | line 2: nMoveRule: expected a whole number
      [x:chess]; flagRegion = e                      | line 2: flagRegion: expected squares such as
      [x:chess]; dropRegionWhite = zz                | line 2: dropRegionWhite: expected squares such as
      [x:chess]; stalemateValue = maybe              | line 2: stalemateValue: expected win, draw or loss
      [x:chess]; promotionPieceTypes = qz            | line 2: promotionPieceTypes: expected letters of this variant's pieces
      [x:chess]; promotionPieceTypes = k             | line 2: promotionPieceTypes: a pawn cannot promote to the king
      [x:chess]; customPiece1 = a                    | line 2: customPiece1: expected a letter and a movement
      [x:chess]; customPiece1 = a:BxN                | line 2: customPiece1: in BxN, column 2: expected m, c
      [x:chess]; customPiece1 = a:DD                 | line 2: customPiece1: DD: in a variant file only W, F and N ride
      [x:chess]; customPiece1 = a:RR2                | line 2: customPiece1:
      [x:chess]; customPiece1 = a:mRpR3              | line 2: customPiece1: a variant file cannot join mR and pR3
      [x:chess]; customPiece1 = n:NimD               | line 2: customPiece1: en passant is supported only after a pawn's
      [x:chess]; blastOnCapture = true               | line 2: blastOnCapture: the format has no rule for a king in a blast
      [x:atomic]; checkCounting = true               | line 2: checkCounting: the format sees no checks under atomic
      [x:chess]; startFen = 8/8/8/8/8/8/8/8 w        | line 2: startFen: the game is over before it starts
      [x:chess]; startFen = k7/8/8/8/8/8/8/K6Z       | line 2: startFen: column 18: expected a digit
      [x:chess]; startFen = k7/8/8/8/8/8/8/R6K w     | line 2: startFen: invalid position: black is not to move
      [x:chess]; maxRank = 6                         | line 1: startFen:
      """)
  void aFaultNamesItsLineAndSparesTheRest(String text, String message) {
    VariantFile file = file(text + "; [fine:chess]");
    String found = assertThrows(IllegalArgumentException.class, () -> file.rules("x")).getMessage();
    assertTrue(found.startsWith(message), found);
    assertEquals(20, file.rules("fine").legalMoveCount(STANDARD.initialPosition()));
  }

  @Test
  void aFileReadsAlikeHoweverItWasSaved() {
    RuleSet plain = file("[x:chess]; mustCapture = true; fers = q").rules("x");
    assertEquals(
        plain,
        VariantFile.parse(
                "\uFEFF# notes\r\n\r\n [x : chess] \r\n;more\r\tfers=q\t\r\nmustCapture =true # as in draughts",
                Fen::parse)
            .rules("X"));
  }

  @Test
  void aNewPieceUnderAnOldLetterHasNoneOfItsRoles() {
    RuleSet rules = file("[x:chess]; chancellor = r").rules("x");
    assertEquals(List.of(QUEEN, BISHOP, KNIGHT), rules.promotions());
    assertEquals(SquareSet.of(), rules.initialPosition().castlingRooks());
  }

  @ParameterizedTest
  @CsvSource({
    "4k3/8/8/8/8/8/8/4K3, 4k3/8/8/8/8/8/8/4K3 w - - 0 1",
    "4k3/8/8/8/8/8/8/4K3[-] b 3 7, 4k3/8/8/8/8/8/8/4K3 b - - 3 7",
    "4k3/8/8/8/8/8/8/4K3 w 7+7 0 2, 4k3/8/8/8/8/8/8/4K3 w - - 0 2",
    "4k3/8/8/8/8/8/8/3K3R w K 0 1, 4k3/8/8/8/8/8/8/3K3R w K - 0 1"
  })
  void aStartMayLackFields(String given, String read) {
    assertEquals(
        read, file("[x:chess]; startFen = " + given).rules("x").initialPosition().toString());
  }

  @Test
  void theClockIsTheFormats() {
    RuleSet rules =
        file("[x:chess]; customPiece1 = p:fsmWfcF; pawnTypes = p; pieceDrops = true").rules("x");
    Position position = Fen.parse(rules, "4k3/8/8/8/8/8/P7/4K3[N] w - - 5 9");
    assertEquals(
        List.of(6, 0, 0),
        Stream.of("a2b2", "a2a3", "N@c3")
            .map(move -> rules.play(position, Uci.parse(rules, position, move)).halfmoveClock())
            .toList());
  }

  @Test
  void knownVariantsTakeAddedPiecesAndOtherVariants() {
    PieceType archbishop = PieceType.of('A', "archbishop");
    RuleSet knowing =
        file("[greedy:chess]; mustCapture = true")
            .knownTo(Variants.knownTo(STANDARD.with(archbishop, Betza.parse("BN"))));
    Rules both = knowing.variant("Greedy + King of the Hill").orElseThrow();
    assertEquals(Optional.of("greedy + King of the Hill"), both.variantName());
    assertTrue(both.pieceTypes().contains(archbishop));
    assertThrows(IllegalArgumentException.class, () -> knowing.variant("Atomic + greedy"));
  }

  @Test
  void refusesWhatIsNoVariantFile() {
    assertEquals(
        "a variant file is at most 1 MiB",
        assertThrows(IllegalArgumentException.class, () -> file("#".repeat((1 << 20) + 1)))
            .getMessage());
    assertEquals(
        "line 2: expected a section such as [name:chess], found '1. e4'",
        assertThrows(IllegalArgumentException.class, () -> file("#; 1. e4")).getMessage());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [x:chess]; checkmateValue = win     | R3k3/8/4K3/8/8/8/8/8 b  | black
      [x:chess]; stalemateValue = loss    | k7/2Q5/8/8/8/8/8/4K3 b  | white
      [x:chess]; flagPiece = n; flagRegionWhite = a8 | N3k3/8/8/8/8/8/8/4K3 b | white
      [x:chess]; flagPiece = *; flagRegionBlack = *1 | 4k3/8/8/8/8/8/8/n3K3 w | black
      [x:chess]; extinctionValue = win; extinctionPieceTypes = q | 3qk3/8/8/8/8/8/8/4K3 w | white
      """)
  void aKeyDecidesTheWinner(String text, String fen, String winner) {
    RuleSet rules = file(text).rules("x");
    assertEquals(winner, rules.winner(Fen.parse(rules, fen)).orElseThrow().toString());
  }

  @Test
  void theDrawRulesAreClaims() {
    RuleSet rules = file("[x:chess]; nMoveRule = 2; nFoldRule = 2").rules("x");
    Game game = Game.of(rules);
    for (String move : List.of("Nf3", "Nf6", "Ng1", "Ng8")) {
      assertEquals(Set.of(), game.claims());
      game = game.play(San.parse(game, move));
    }
    assertEquals(Set.of(Claim.of("repetition"), Claim.of("move-rule")), game.claims());
    assertEquals(
        Optional.empty(), rules.outcome(game.position().toBuilder().halfmoveClock(200).build()));
    assertEquals(
        Optional.of(Outcome.SEVENTY_FIVE_MOVES),
        file("[x:chess]")
            .rules("x")
            .outcome(game.position().toBuilder().halfmoveClock(200).build()));
  }
}
