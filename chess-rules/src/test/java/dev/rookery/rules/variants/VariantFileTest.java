package dev.rookery.rules.variants;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.Square.E1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import com.google.common.testing.EqualsTester;
import dev.rookery.core.Claim;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Outcome;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.Fens;
import dev.rookery.rules.Moves;
import dev.rookery.rules.Perft;
import dev.rookery.rules.RandomGames;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VariantFileTest {
  private static final RuleSet STANDARD = RuleSet.standard();

  /** A semicolon stands for a line break. */
  private static VariantFile file(String text) {
    return VariantFile.parse(text.replace("; ", "\n"), Fens::parse);
  }

  static VariantFile samples() throws IOException {
    return VariantFile.parse(
        Resources.toString(Resources.getResource("variants/samples.ini"), UTF_8), Fens::parse);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/variants/samples-perft.tsv", delimiter = '\t', numLinesToSkip = 1)
  @Tag("slow")
  void countsKnownPositions(String variant, String fen, int depth, long nodes) throws IOException {
    RuleSet rules = samples().rules(variant);
    Position position = fen.equals("start") ? rules.initialPosition() : Fens.parse(rules, fen);
    assertEquals(nodes, Perft.of(rules).count(Game.of(rules, position).position(), depth));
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
      [x:chess]; twoBoards = true                    | line 2: twoBoards: this key is not supported
      [y:chess]; connectN = 4; [z:y]; [x:z]          | line 4: the parent 'z' cannot be played: line 2: connectN:
      [x:janggi]                                     | line 1: the parent 'janggi' is neither an earlier section nor a built-in variant
      [x:y]; [y:x]                                   | line 1: the parent 'y' is neither
      [x:x]                                          | line 1: the parent 'x' is neither
      [x:chess]; [X:atomic]                          | line 2: the name is also that of the section on line 1
      [x:chess                                       | line 1: expected [name] or [name:parent], found '[x:chess'
      [x:chess]; castling                            | line 2: expected key = value, found 'castling'
      [x:chess]; castling = no                       | line 2: castling: expected true or false, found 'no'
      [x:chess]; maxFile = m                         | line 2: maxFile: a board is from 1x1 to 12x10, and cannot reach m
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
      [x:chess]; blastOnCapture = true               | line 2: blastOnCapture: Fairy-Stockfish's variants.ini has no rule for a king
      [x:atomic]; checkCounting = true               | line 2: checkCounting: Fairy-Stockfish sees no checks under atomic
      [x:chess]; startFen = 8/8/8/8/8/8/8/8 w        | line 2: startFen: the game is over before it starts
      [x:chess]; startFen = k7/8/8/8/8/8/8/R6K w     | line 2: startFen: invalid position: black is not to move
      [x:chess]; maxRank = 6 | line 1: startFen:
          [x:chess]; maxRank = 0 | line 2: maxRank: a board is from 1x1 to 12x10, and cannot reach 0
          [atomic:chess]; [x:Chess960] | line 2: the parent 'Chess960' is neither
          [x:chess]; startFen = kk6/8/8/8/8/8/8/K7 | line 2: startFen: black has more than one king
          [x:chess]; startFen = k7 to move | line 2: startFen: expected a FEN
          [x:losalamos]; castling = true; startFen = r2k1r/6/6/6/6/R2K1R w KQ | line 1: castlingKingsideFile: the king or the rook would land off the board
          [x:chess]; pawnTypes = k; promotionPieceTypes = q | line 2: pawnTypes: the king cannot be a pawn
          [x:chess]; rook = rr | line 2: rook: expected a letter, or '-'
          [x:chess]; flagPiece = kq | line 2: flagPiece: expected the letter of one piece
          [x:chess]; flagPieceCount = 0 | line 2: flagPieceCount: a goal needs at least one piece
          [x:chess]; customPiece1 = a:RfR3 | line 2: customPiece1: a variant file cannot join R and fR3
          [x:chess]; customPiece1 = a:fpRgR | line 2: customPiece1: a variant file cannot join fpR and gR
          [x:chess]; customPiece1 = a:cNnN | line 2: customPiece1: a variant file cannot join cN and nN
          [x:chess]; customPiece1 = p:fmWfcFifmH; pawnTypes = p | line 2: customPiece1: en passant is supported only after
          [x:chess]; customPiece1 = p:fmWfcFibmnD; pawnTypes = p | line 2: customPiece1: en passant is supported only after
          [x:chess]; customPiece1 = p:fWfcFifmnD; pawnTypes = p | line 2: customPiece1: en passant is not supported for a piece that moves and captures
          [x:horde]; doubleStepRegionWhite = *5 | line 2: doubleStepRegionWhite: under horde
          [x:crazyhouse]; customPiece1 = p:fmWfcF; pawnTypes = p | line 1: pieceDrops: a pawn other than the predefined one
          [x:chess]; pieceDrops = true; wazir = w; pawnTypes = w; doubleStep = false; startFen = k7/8/8/8/8/8/8/K7[w] | line 2: pieceDrops: a pawn other than
          [x:chess]; capturesToHand = true; wazir = w; pawnTypes = w; doubleStep = false | line 2: capturesToHand: a promoted piece cannot be traced
          [x:atomic]; startFen = k7/8/8/8/8/8/8/R7 | line 2: startFen: under atomic, white needs its commoner
          [x] | line 1: startFen: the section has no pieces; name a parent, as in [name:chess]
          [x:chess]; customPiece1 = a:D1 | line 2: customPiece1: D1: in a variant file only W, F and N ride
          [x:chess]; customPiece1 = a:vsN | line 2: customPiece1: vsN: in a variant file vs selects no leaps
          [x:chess]; wallingRule = duck | line 2: wallingRule: a game with a duck has no check
          [x:chess]; castlingKingsideFile = a | line 2: castlingKingsideFile: the king or the rook would land off
          [x:chess]; castlingQueensideFile = h | line 2: castlingQueensideFile: the king or the rook would land off
          [x:losalamos]; castling = true; castlingKingsideFile = e; castlingDroppedPiece = true | line 4: castlingDroppedPiece: it needs eight files
          [x:chess]; mobilityRegionBlackRook = *8 | line 1: castling: a piece with a mobilityRegion cannot castle
          [x:chess]; cannon = c; immobilityIllegal = true; customPiece1 = g:gQ | line 3: immobilityIllegal: it is not supported
          [x:chess]; promotedPieceType = p:q | line 2: promotedPieceType: among pawns
          [x:chess]; flagRegion = e4; flagPieceSafe = true; flagPieceCount = 2 | line 3: flagPieceSafe: it is not supported
          [x:seirawan]; pieceDrops = true; dropRegionWhite = *1 | line 1: seirawanGating: it cannot be combined
          [x:seirawan]; pieceDrops = true; dropRegionBlack = *8 | line 1: seirawanGating: it cannot be combined
          [x:seirawan]; pieceDrops = true; dropNoDoubled = p | line 1: seirawanGating: it cannot be combined
          [x:chess]; extinctionPseudoRoyal = true; extinctionPieceTypes = k | line 3: extinctionPieceTypes: with extinctionPseudoRoyal
          [x:chess]; extinctionPseudoRoyal = true; extinctionPieceTypes = r | line 3: extinctionPieceTypes: with extinctionPseudoRoyal
          [x:chess]; wallingRule = arrow | line 2: wallingRule: expected duck or none
          [x:chess]; promotedPieceType = n:k | line 2: promotedPieceType: the knight cannot promote to the king
          [x:chess]; promotedPieceType = n | line 2: promotedPieceType: expected pairs such as p:g s:g
          [x:chess]; promotedPieceType = n:q; mandatoryPiecePromotion = true; promotionLimit = q:1 | line 4: promotionLimit: it is not supported
          [x:chess]; mobilityRegionWhiteKing = *1 | line 1: castling: a piece with a mobilityRegion cannot castle
          [x:chess]; mobilityRegionWhiteCamel = *1 | line 2: mobilityRegionWhiteCamel: this key is not supported
          [x:atomic]; checking = false | line 2: checking: Fairy-Stockfish sees no checks
          [x:atomic]; extinctionValue = win | line 2: extinctionValue: it cannot be changed
          [x:atomic]; extinctionPieceTypes = q | line 2: extinctionPieceTypes: it cannot be changed
          [x:atomic]; extinctionPieceCount = 1 | line 2: extinctionPieceCount: it cannot be changed
          [x:extinction]; bishop = - | line 1: extinctionPieceTypes: it names a piece that has been removed
          [x:racingkings]; flagPieceBlack = q | line 1: flagMove: if a king is a flagPiece
          [x:racingkings]; flagPieceCount = 2 | line 1: flagMove: if a king is a flagPiece
      """)
  void anErrorNamesItsLineAndSparesTheOtherVariants(String text, String message) {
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
                "\uFEFF# notes\r\n\r\n [x : chess] \r\n;more\r\tfers=q\t# as in shatranj\r\nmustCapture =true ",
                Fens::parse)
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
  void theClockFollowsFairyStockfish() {
    RuleSet rules =
        file("[x:chess]; customPiece1 = p:fsmWfcF; pawnTypes = p; pieceDrops = true").rules("x");
    Position position = Fens.parse(rules, "4k3/8/8/8/8/8/P7/4K3[N] w - - 5 9");
    assertEquals(
        List.of(6, 0, 0),
        Stream.of("a2b2", "a2a3", "N@c3")
            .map(move -> rules.play(position, Moves.parse(rules, position, move)).halfmoveClock())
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
  void rejectsTextThatIsNotAVariantFile() {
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
    assertEquals(winner, rules.winner(Fens.parse(rules, fen)).orElseThrow().toString());
  }

  @Test
  void theDrawRulesAreClaims() {
    RuleSet rules = file("[x:chess]; nMoveRule = 2; nFoldRule = 2").rules("x");
    Game game = Game.of(rules);
    for (String move : List.of("Nf3", "Nf6", "Ng1", "Ng8")) {
      assertEquals(Set.of(), game.claims());
      game = game.play(Moves.parse(game, move));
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   [x:chess] | []
   [x:giveaway]; checking = false; extinctionValue = none | [No checking, Compulsory capture, Stalemate win]
   [x:chess]; checkmateValue = draw; checkCounting = true | [Three-check, Checkmate draw]
   [x:chess]; extinctionValue = loss | []
   [y:chess]; flagPiece = q; flagRegion = e4; [x:y]; queen = -; promotionPieceTypes = r; startFen = k7/8/8/8/8/8/8/K7 | []
   [x:chess]; commoner = k; blastOnCapture = true | [Blast]
   [x:chess]; pieceDrops = true; wazir = w; pawnTypes = w; doubleStep = false | [Drops, ClockResets]
   [x:chess]; capturesToHand = true | [Captures to hand]
          [x:chess]; pass = true; mustDrop = true | [Compulsory drop, Passing]
          [x:chess]; passOnStalemate = true | [Passing on stalemate]
          [x:chess]; nFoldRule = 2; perpetualCheckIllegal = true; nFoldValue = win | [Perpetual check loses, RepetitionResult]
          [x:chess]; nFoldRule = 0; perpetualCheckIllegal = true; nFoldValue = win | []
          [x:chess]; shogiPawn = s; shogiPawnDropMateIllegal = true | [DropMateLoses]
          [x:chess]; pieceDrops = true; dropOppositeColoredBishop = true; castlingDroppedPiece = true | [CastlingAfterDrops, Drops, BishopsOnBothColors, ClockResets]
          [x:seirawan]; pieceDrops = true | [Drops, Gating, ClockResets]
          [x:duck] | [The duck, Extinction, Stalemate win]
   [x:chess]; customPiece1 = p:fmWfcF; pawnTypes = p | []
   [x:chess]; customPiece1 = p:mWfcF; pawnTypes = p | [ClockResets]
   """)
  void eachKeyBringsItsChangeAndNoOther(String text, String changes) {
    assertEquals(
        changes, Lists.transform(file(text).rules("x").changes(), RuleChange::name).toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   [x:chess]; customPiece1 = p:fmFfcWifmnA; pawnTypes = p | 4k3/8/8/8/1p6/8/P7/4K3 w | a2c4 | b3c4
   [x:chess]; customPiece1 = p:fmWfcFismnD; pawnTypes = p | 4k3/8/8/8/8/2p5/P7/4K3 w | a2c2 | b2c2
   [x:chess]; customPiece1 = a:mWceF | 4k3/8/8/8/1a6/8/P7/4K3 w | a2a4 | a3
   [y:chess]; customPiece1 = a:mWceF; [x:y]; pawnTypes = p | 4k3/8/8/8/1a6/8/P7/4K3 w | a2a4 | -
   [x:chess]; customPiece1 = a:mWcF | 4k3/8/8/8/1a6/8/P7/4K3 w | a2a4 | -
   [x:chess]; customPiece1 = p:fKifmnD; pawnTypes = p | 4k3/8/8/8/1p6/8/P7/4K3 w | a2a4 | -
   """)
  void enPassantFollowsFairyStockfish(String text, String fen, String move, String field) {
    RuleSet rules = file(text).rules("x");
    Game game = Game.of(rules, Fens.parse(rules, fen));
    assertEquals(
        field,
        Splitter.on(' ').splitToList(Fens.format(game.play(Moves.parse(game, move)))).get(3));
  }

  @Test
  void aChildOfRulesWithNoDoubleStepMustNameItsRegionsAgain() {
    VariantFile file =
        file(
            "[y:chess]; doubleStep = false; [x:y]; doubleStep = true; doubleStepRegionWhite = a2 b*");
    assertEquals(
        List.of(12, 14),
        Stream.of("y", "x")
            .map(name -> file.rules(name).legalMoveCount(STANDARD.initialPosition()))
            .toList());
  }

  @Test
  void aNameIsFoundAlikeInTheFileAndByRules() {
    VariantFile file =
        file("[Holy_war:chess]; [chess960:chess]; [Atomic:chess]; [other:chess]; chess960 = true");
    assertEquals(Optional.of(file.rules("holy-War")), file.knownTo(STANDARD).variant("holy-War"));
    assertEquals(
        Optional.of(file.rules("holy war").withChess960()),
        file.knownTo(STANDARD).variant("960 + holy war"));
    assertTrue(file.rules("other").isChess960());
    for (String builtIn : List.of("chess960", "Atomic")) {
      assertTrue(
          assertThrows(IllegalArgumentException.class, () -> file.rules(builtIn))
              .getMessage()
              .endsWith("the name is that of a built-in variant"));
    }
    assertThrows(IllegalArgumentException.class, () -> file.rules("missing"));
  }

  @Test
  void addedPiecesTakeOverTheirLetters() {
    PieceType added = PieceType.of('A', "added");
    PieceType other = PieceType.of('X', "other");
    RuleSet plain =
        STANDARD
            .with(added, Catalog.CAMEL)
            .with(other, Catalog.ZEBRA)
            .promotingTo(added, other)
            .with(KNIGHT, Catalog.NIGHTRIDER);
    RuleSet rules =
        (RuleSet)
            file("[x:chess]; archbishop = a; king = k:W").knownTo(plain).variant("x").orElseThrow();
    assertEquals(
        "x with {knight=NN, king=W, archbishop=C, other=Z} promoting to [queen, rook, bishop, knight, other]",
        rules.toString());
  }

  @Test
  void filesAreValues() {
    new EqualsTester()
        .addEqualityGroup(file("[x:chess]"), file("[x:chess]"))
        .addEqualityGroup(file("[y:chess]"))
        .testEquals();
    assertEquals("variant file [x]", file("[x:chess]").toString());
    assertEquals(List.of(), file("#".repeat(1 << 20)).names());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    castlingKingsideFile = b                              | 4k3/8/8/8/8/8/8/4K2R w K       | O-O   | 4k3/8/8/8/8/8/8/RK6 b -
    castlingQueensideFile = g                             | 4k3/8/8/8/8/8/8/R3K3 w Q       | O-O-O | 4k3/8/8/8/8/8/8/6KR b -
    flyingGeneral = true                                  | 5k2/8/8/8/8/8/8/4K2R w K       | O-O   | facing-kings
    flyingGeneral = true                                  | 3k4/8/8/8/8/8/8/4K2R w K       | O-O   | 3k4/8/8/8/8/8/8/5RK1 b -
    mandatoryPawnPromotion = false                        | 4k3/P7/8/8/8/8/8/4K3 w         | a8    | P3k3/8/8/8/8/8/8/4K3 b -
    mandatoryPawnPromotion = false; immobilityIllegal = true | 4k3/P7/8/8/8/8/8/4K3 w      | a8    | promotion-missing
    promotedPieceType = n:q                               | 4k3/8/N7/8/8/8/8/4K3 w         | Nb8=Q | 1+N2k3/8/8/8/8/8/8/4K3 b -
    promotionRank = 6; promotionPieceTypes = r            | 4k3/8/8/8/p7/8/8/4K3 b         | a3=R  | 4k3/8/8/8/8/r7/8/4K3 w -
    pieceDrops = true; firstRankPawnDrops = true          | 4k3/8/8/8/8/8/8/4K3[P] w       | P@a1  | 4k3/8/8/8/8/8/8/P3K3[] b -
    pieceDrops = true; promotionZonePawnDrops = true      | 4k3/8/8/8/8/8/8/4K3[P] w       | P@a8  | P3k3/8/8/8/8/8/8/4K3[] b -
    pieceDrops = true; lance = l; immobilityIllegal = true | 4k3/8/8/8/8/8/8/4K3[L] w      | L@a8  | drop-not-allowed
    pieceDrops = true; dropNoDoubled = p                  | 4k3/8/8/8/8/8/7P/4K3[P] w      | P@h4  | drop-not-allowed
    pieceDrops = true; castlingDroppedPiece = true        | 4k3/8/8/8/8/8/8/R3K3[R] w      | R@h1  | 4k3/8/8/8/8/8/8/R3K2R[] b K
    pieceDrops = true; castlingDroppedPiece = true        | 4k3/8/8/8/8/8/8/R2K4[R] w      | R@h1  | 4k3/8/8/8/8/8/8/R2K3R[] b -
    pieceDrops = true; castlingDroppedPiece = true        | 4k3/8/8/8/8/8/7R/4K3 w         | Rh1   | 4k3/8/8/8/8/8/8/4K2R[] b -
    passWhite = true                                      | 4k3/8/8/8/8/8/8/4K3 b          | --    | pass
    """)
  void aKeyDecidesWhatAMoveDoes(String keys, String fen, String move, String result) {
    assertEquals(result, afterOrWhyNot(file("[x:chess]; " + keys).rules("x"), fen, move));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    k4r2/8/8/8/8/8/8/4K2R w K   | O-O  | into-check
    k4r2/8/8/8/8/8/K7/4K2R w K  | O-O  | k4r2/8/8/8/8/8/K7/5RK1 b -
    k2r4/8/8/8/8/8/8/4K2R w K   | O-O  | k2r4/8/8/8/8/8/8/5RK1 b -
    k6r/6P1/8/8/8/8/8/4K3 w     | g8=K | k5Kr/8/8/8/8/8/8/4K3 b -
    k3r3/6P1/8/8/8/8/8/4K3 w    | g8=K | k3r1K1/8/8/8/8/8/8/4K3 b -
    k3r3/6P1/8/8/8/8/8/4K3 w    | g8=Q | into-check
    k6r/6P1/8/8/8/8/8/4R3 w     | g8=K | into-check
    """)
  void aPseudoRoyalPieceIsProtectedWhileItIsTheOnlyOne(String fen, String move, String result) {
    String text =
        "[x:chess]; commoner = k; king = -; castlingKingPiece = k; promotionPieceTypes = qk;"
            + " extinctionValue = loss; extinctionPieceTypes = k; extinctionPseudoRoyal = true";
    assertEquals(result, afterOrWhyNot(file(text).rules("x"), fen, move));
  }

  /** Returns the board, turn and castling rights after a move, or the reason that it is illegal. */
  private static String afterOrWhyNot(RuleSet rules, String fen, String text) {
    Game game = Game.of(rules, Fens.parse(rules, fen));
    Move move =
        text.startsWith("O-O")
            ? Move.of(E1, game.position().castlingRooks().first())
            : Moves.parse(game, text);
    return rules
        .whyIllegal(game.position(), move)
        .map(why -> why.reason().toString())
        .orElseGet(
            () ->
                String.join(
                    " ", Splitter.on(' ').splitToList(Fens.format(game.play(move))).subList(0, 3)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    [x:chess]; pass = true                                       | true  | true
    [x:chess]; passWhite = true                                  | true  | false
    [x:chess]; passOnStalemateBlack = true                       | true  | false
    [x:chess]; nFoldValue = win                                  | true  | true
    [x:chess]; nFoldValue = win; nFoldValueAbsolute = true       | true  | false
    [x:chess]; pieceDrops = true; dropNoDoubled = p              | true  | true
    [x:chess]; pieceDrops = true; castlingDroppedPiece = true    | false | true
    [x:chess]; pieceDrops = true; dropOppositeColoredBishop = true | true | true
    [x:chess]; flagPieceSafe = true; flagRegion = a4 a5          | false | true
    [x:seirawan]                                                 | true  | true
    """)
  void aKeyKeepsTheSymmetriesThatItDoesNotBreak(
      String text, boolean keepsWings, boolean keepsSides) {
    RuleSet rules = file(text).rules("x");
    assertEquals(
        List.of(keepsWings, keepsSides),
        List.of(rules.keeps(Symmetry.FILE_MIRROR, false), rules.keeps(Symmetry.RANK_MIRROR, true)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "doubleStepRegionWhite = *",
        "mustCapture = true # forced",
        "stalemateValue = loss ; as in shatranj",
        "customPiece1 = a:W # Rook",
        "mobilityRegionWhitePawn = *2 *4 *5 *6 *7 *8",
        "mobilityRegionWhitePawn = *2 *3 *4 *5"
      })
  void aLineThatFairyStockfishPlaysOtherwiseIsRefused(String line) {
    VariantFile file = VariantFile.parse("[x:chess]\n" + line, Fens::parse);
    String message =
        assertThrows(IllegalArgumentException.class, () -> file.rules("x")).getMessage();
    assertLinesMatch(List.of("(x cannot be played: )?line 2: .*"), List.of(message));
  }

  @ParameterizedTest
  @CsvSource({"4K3, 52", "3KK3, 54", "K7, 2", "7N, 49"})
  void aPseudoRoyalPieceIsNotDroppedUnderAttack(String firstRank, int moves) {
    String ini =
        "[x:chess]\nking = -\ncommoner = k\nextinctionValue = loss\nextinctionPieceTypes = k\nextinctionPseudoRoyal = true\npieceDrops = true\ncastling = false";
    RuleSet rules = VariantFile.parse(ini, Fens::parse).rules("x");
    assertEquals(
        moves, rules.legalMoveCount(Fens.parse(rules, "r3k3/8/8/8/8/8/8/" + firstRank + "[K] w")));
  }
}
