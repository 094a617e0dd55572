package dev.rookery.notation;

import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.A8;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import dev.rookery.core.Counts;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnGame;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.notation.pgn.PgnWriter;
import dev.rookery.rules.Betza;
import dev.rookery.rules.RandomGames;
import dev.rookery.rules.RandomRules;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Changes;
import dev.rookery.rules.variants.Conditions;
import dev.rookery.rules.variants.VariantFile;
import dev.rookery.rules.variants.Variants;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class VariantNotationTest {
  private static final RuleSet KNOWING = Variants.knownTo(RuleSet.standard());
  private static final RuleSet HOUSE = RuleSet.standard().with(Variants.CRAZYHOUSE);
  private static final RuleSet CHECKS = RuleSet.standard().with(Variants.THREE_CHECK);

  static void assertEverythingReadsBack(RuleSet rules, long seed) throws IOException {
    Game game = RandomGames.play(rules, seed, 80);
    for (Position position : game.positions()) {
      assertEquals(position, Fen.parse(rules, Fen.format(rules, position)));
      for (Move move :
          position.fullmoveNumber() % 3 == 0 || position.enPassant().isPresent()
              ? sample(rules.legalMoves(position))
              : List.<Move>of()) {
        assertEquals(
            move,
            San.parse(rules, position, San.format(rules, position, move)),
            position::toString);
        assertEquals(
            move,
            Uci.parse(rules, position, Uci.format(rules, position, move)),
            position::toString);
      }
    }
    if (rules.hasObstacles() || game.position().board().obstacles().isEmpty()) {
      Position drawn =
          AsciiBoard.parsePosition(rules, AsciiBoard.format(Diagram.of(game.position())));
      assertEquals(Diagram.of(game.position()), Diagram.of(drawn));
    }
    Game read = read(rules, PgnWriter.format(PgnGame.of(game))).toGame();
    assertEquals(game, read);
  }

  static Stream<RuleSet> samples() throws IOException {
    VariantFile file =
        VariantFile.parse(
            Resources.toString(Resources.getResource("variants/samples.ini"), UTF_8), Fen::parse);
    return file.names().stream().map(file::rules);
  }

  @ParameterizedTest
  @MethodSource("samples")
  void everySampleReadsBack(RuleSet sample) throws IOException {
    assertEverythingReadsBack(sample, 1);
  }

  /** A duck can be placed in a thousand ways. */
  private static List<Move> sample(List<Move> moves) {
    return Lists.transform(Lists.partition(moves, 1 + moves.size() / 80), part -> part.get(0));
  }

  private static PgnGame read(Rules rules, String text) throws IOException {
    try (PgnReader reader = PgnReader.of(text, PgnOptions.of(rules))) {
      PgnEntry entry = reader.next();
      assertTrue(entry instanceof PgnEntry.Parsed, entry + "\n" + text);
      return ((PgnEntry.Parsed) entry).game();
    }
  }

  @Property(tries = 80)
  void everythingReadsBackWithOtherRolesAndBoards(@ForAll long seed) throws IOException {
    assertEverythingReadsBack(RandomRules.design(seed), seed);
  }

  @Property(tries = 80)
  void everythingReadsBack(@ForAll long seed) throws IOException {
    assertEverythingReadsBack(RandomRules.combination(seed), seed);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Antichess",
        "Atomic",
        "Crazyhouse",
        "Horde",
        "King of the Hill",
        "Racing Kings",
        "Three-check",
        "Atomic + Crazyhouse + Chess960"
      })
  void theWriterNamesTheVariantForAReaderThatKnowsIt(String name) throws IOException {
    Game game = RandomGames.play(KNOWING.variant(name).orElseThrow(), 1, 60);
    String text = PgnWriter.format(PgnGame.of(game));
    assertTrue(text.contains("[Variant \"" + name + "\"]"), text);
    assertEquals(game, read(KNOWING, text).toGame());
  }

  @Test
  void aTagThatSaysTooLittleIsRewritten() throws IOException {
    assertTrue(
        PgnWriter.format(read(HOUSE, "[Variant \"From Position\"]\n1. e4 *"))
            .contains("[Variant \"Crazyhouse\"]"));
  }

  @Test
  void aSenselessTagIsAnErrorWithTheReason() throws IOException {
    try (PgnReader reader =
        PgnReader.of("[Variant \"Antichess + 3check\"]\n1. e4 *", PgnOptions.of(KNOWING))) {
      assertEquals(
          "the variant cannot be played: checks cannot be counted where no piece is royal",
          ((PgnEntry.Failed) reader.next()).message());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "crazyhouse, 4k3/8/8/8/8/8/8/Q~3K3/pnPQ w, 4k3/8/8/8/8/8/8/Q~3K3[QPnp] w - - 0 1",
    "crazyhouse, 4k3/8/8/8/8/8/8/4K3/ w, 4k3/8/8/8/8/8/8/4K3[] w - - 0 1",
    "crazyhouse, 4k3/8/8/8/8/8/8/4K3[-], 4k3/8/8/8/8/8/8/4K3[] w - - 0 1",
    "three-check, 4k3/8/8/8/8/8/8/4K3 w - - 4 9 +2+0, 4k3/8/8/8/8/8/8/4K3 w - - 1+3 4 9",
    "three-check, 4k3/8/8/8/8/8/8/4K3 w - - 4 9, 4k3/8/8/8/8/8/8/4K3 w - - 3+3 4 9"
  })
  void readsOtherProgramsFens(String variant, String text, String written) {
    Rules rules = KNOWING.variant(variant).orElseThrow();
    assertEquals(written, Fen.format(rules, Fen.parse(rules, text)));
    assertEquals(
        written, Fen.format(rules, AsciiBoard.parsePosition(rules, "FEN: " + text + "\n")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      standard    | 4k3/8/8/8/8/8/8/4K3[] w           | column 20: expected no pockets, since these rules have none, unlike crazyhouse, found '[]'
      crazyhouse  | 4k3/8/8/8/8/8/8/4K3[QX] w         | column 21: expected the letters of pieces in hand, such as Qnp, found 'QX'
      crazyhouse  | 4k3/8/8/8/8/8/8/4~K3 w            | column 18: expected a digit from 1 to 8 or one of P N B R Q K, found '~'
      three-check | 4k3/8/8/8/8/8/8/4K3 w - - 3+3 +0+0 | column 31: expected one field for checks-left, found '+0+0'
      """)
  void refusesAFenThatDoesNotFit(String variant, String text, String message) {
    assertEquals(
        "line 1, " + message,
        assertThrows(
                NotationException.class,
                () -> Fen.parse(KNOWING.variant(variant).orElseThrow(), text))
            .getMessage());
  }

  @ParameterizedTest
  @CsvSource({"@e4, P@e4", "P@e4+, P@e4", "b@F3, B@f3", "♘@f3, N@f3"})
  void readsDrops(String text, String move) {
    assertEquals(
        move, San.parse(HOUSE, Fen.parse(HOUSE, "4k3/8/8/8/8/8/8/4K3[BNP]"), text).toString());
  }

  @Test
  void diagramsShowThePockets() {
    Diagram diagram = Diagram.of(Fen.parse(HOUSE, "4k3/8/8/8/8/8/8/4K3[QPPn]"));
    assertTrue(AsciiBoard.format(diagram).endsWith("h\nWhite in hand: Q P P\nBlack in hand: n\n"));
    assertTrue(Svg.format(diagram).contains("<title>white pawn in hand: 2</title>"));
  }

  @Test
  void theThirdCheckIsMarkedAsMate() {
    Position position = Fen.parse(CHECKS, "4k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1");
    assertEquals("Ra8#", San.format(CHECKS, position, Move.of(A1, A8)));
  }

  @Test
  void aMisspeltPartIsToldItsName() {
    RuleSet rules = RuleSet.standard().with(Conditions.CIRCE);
    assertEquals(
        "a field that these rules have: moved=",
        assertThrows(
                NotationException.class,
                () -> Fen.parse(rules, "4k3/8/8/8/8/8/8/4K3 w - - 0 1 move=a1"))
            .expected());
  }

  @Test
  void aWholeGameIsKnownByItsName() {
    RuleSet greedy = RuleSet.standard().with(Changes.COMPULSORY_CAPTURE).withName("Holy War");
    RuleSet knowing = Variants.knownTo(RuleSet.standard()).knowing(greedy);
    assertEquals(
        greedy, PgnReader.parse(knowing, PgnWriter.format(PgnGame.of(Game.of(greedy)))).rules());
    assertEquals(Optional.of(greedy.with(Variants.ATOMIC)), knowing.variant("Holy War + Atomic"));
    assertEquals(Optional.of(greedy.withChess960()), knowing.variant("Chess960 + Holy War"));
    assertThrows(IllegalArgumentException.class, () -> knowing.variant("Atomic + Holy War"));
    assertThrows(IllegalArgumentException.class, () -> knowing.knowing(RuleSet.standard()));
    RuleSet knowingTwo = knowing.knowing(RuleSet.standard().withoutCastling().withName("Plain"));
    var error =
        assertThrows(IllegalArgumentException.class, () -> knowingTwo.variant("Plain + Holy War"));
    assertTrue(error.getMessage().contains("Holy War"), error.getMessage());
  }

  @Test
  void moreChecksThanEndTheGameAreRefused() {
    RuleSet rules = RuleSet.standard().with(Variants.THREE_CHECK);
    assertEquals(
        Counts.of(3, 0),
        Fen.parse(rules, "4k3/8/8/8/8/8/8/4K3 w - - 0 1 +0+3").get(Part.CHECKS_LEFT));
    assertEquals(
        "at most +3+3 checks given",
        assertThrows(
                NotationException.class,
                () -> Fen.parse(rules, "4k3/8/8/8/8/8/8/4K3 w - - 0 1 +0+4"))
            .expected());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
   fmFfcW | 4k3/8/8/8/8/8/4P3/4K3 w | d3 | ed3
   fmFfcW | 4k3/8/8/8/8/4n3/4P3/4K3 w | xe3 | exe3
   mWcF | 4k3/8/8/8/4P3/8/4P3/4K3 w | e2e3 | e2e3
   """)
  void anUnorthodoxPawnIsFoundAndNamed(String betza, String fen, String typed, String written) {
    RuleSet rules = RuleSet.standard().with(PieceType.PAWN, Betza.parse(betza));
    Position position = Fen.parse(fen);
    assertEquals(written, San.format(rules, position, San.parse(rules, position, typed)));
  }

  @Test
  void aDiagramShowsTheLastMoveAndTheKingInCheck() {
    Game game = Game.of(RuleSet.standard(), Fen.parse("4k3/8/8/8/8/8/8/R3K3 w"));
    Diagram checked = Diagram.of(game.play(Move.of(A1, A8)));
    assertEquals(
        List.of(Optional.of(Move.of(A1, A8)), SquareSet.of(Square.E8)),
        List.of(checked.lastMove(), checked.checked()));
    assertEquals(Diagram.of(game.position()), Diagram.of(game.pass()));
    String svg = Svg.format(checked);
    assertEquals(
        2, svg.lines().filter(line -> line.matches("<rect x=.40. y=.7?40.*#9bc700.*")).count());
    assertTrue(svg.contains("<circle cx=\"490\" cy=\"90\""), svg);
  }

  @Test
  void aGridUnderRulesHasTheirPartsAsAtTheStart() {
    RuleSet twoChecks =
        CHECKS.withInitialPosition(
            CHECKS.initialPosition().with(Part.CHECKS_LEFT, Counts.of(2, 2)));
    String grid = AsciiBoard.format(CHECKS.initialPosition().board());
    assertEquals(Counts.of(2, 2), AsciiBoard.parsePosition(twoChecks, grid).get(Part.CHECKS_LEFT));
    assertEquals(
        Counts.of(2, 2), Fen.parse(twoChecks, "4k3/8/8/8/8/8/8/4K3").get(Part.CHECKS_LEFT));
    assertEquals(
        "X",
        assertThrows(
                NotationException.class,
                () -> AsciiBoard.parsePosition(HOUSE, grid + "White in hand: X"))
            .found());
  }

  @Test
  void antichessIgnoresCastlingRights() {
    RuleSet rules = RuleSet.standard().with(Variants.ANTICHESS);
    assertEquals(List.of(), rules.validate(Fen.parse(rules, "4k3/8/8/8/8/8/8/4K2R w K")));
  }

  @Test
  void aBadStartInAVariantFileHasItsLineAndColumn() {
    VariantFile file = VariantFile.parse("[x:chess]\nstartFen = k7/8/8/8/8/8/8/K6Z", Fen::parse);
    String message =
        assertThrows(IllegalArgumentException.class, () -> file.rules("x")).getMessage();
    assertTrue(message.startsWith("line 2: startFen: column 18: "), message);
  }
}
