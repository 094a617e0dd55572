package dev.rookery.notation.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import com.google.common.testing.EqualsTester;
import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.Square;
import dev.rookery.notation.Fen;
import dev.rookery.notation.Highlight;
import dev.rookery.notation.San;
import dev.rookery.notation.Svg;
import dev.rookery.notation.Uci;
import dev.rookery.rules.RandomGames;
import dev.rookery.rules.RuleSet;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PgnCursorTest {
  private static PgnCursor start(String text) {
    return PgnCursor.of(Pgn.only(text));
  }

  private static PgnCursor anyNode(PgnGame game, Random random) {
    List<PgnCursor> nodes = PgnCursor.of(game).nodes().toList();
    return nodes.get(random.nextInt(nodes.size()));
  }

  @Property(tries = 100)
  void editsReadBackAndCanBeUndone(@ForAll long seed) {
    Random random = new Random(seed);
    PgnGame game = Pgn.only("e4 (d4 d5) e5 {c} Nf3 *");
    for (int i = 0; i < 30; i++) {
      PgnCursor node = anyNode(game, random);
      List<Move> moves = node.game().legalMoves();
      Move move = moves.get(random.nextInt(moves.size()));
      PgnCursor edited = node.play(move);
      if (node.child(move).isEmpty()) {
        assertEquals(node, edited.delete());
      }
      int kind = node.parent().isEmpty() ? random.nextInt(2) : random.nextInt(7);
      if (kind == 1) {
        edited = node.with(CommentCommand.CLOCK, Duration.ofMillis(random.nextInt(9_000_000)));
        assertEquals(node, edited.withComments(node.comments()));
      } else if (kind == 2) {
        edited = node.withRank(0);
        assertEquals(node, edited.withRank(node.rank()));
        assertEquals(node.path(), node.makeMainLine().path());
      } else if (kind == 3) {
        edited = node.withNags(List.of(i));
        assertEquals(node, edited.withNags(node.nags()));
      } else if (kind == 4) {
        edited = node.delete();
        assertEquals(
            PgnCursor.of(game).nodes().count() - node.nodes().count(),
            PgnCursor.of(edited.pgn()).nodes().count());
      }
      game = edited.pgn();
      assertEquals(edited, PgnCursor.of(Pgn.only(PgnWriter.format(game)), edited.path()));
    }
  }

  @Test
  void theAlternativesOfAVariationAreSiblingsToo() {
    PgnCursor start = start("e4 ({why} d4 (c4) d5) ({remark}) (e4 c5) e5 *");
    assertEquals(
        List.of("e2e4", "d2d4", "c2c4", "e2e4'"),
        Lists.transform(start.children(), PgnCursor::path));
    assertEquals(
        "{why} 1. d4 (1. e4 e5) (1. c4) (1. e4 c5) ({remark}) 1... d5 *",
        Pgn.movetext(start.children().get(1).promote().pgn()));
    assertEquals(
        "1. e4 (1. c4) (1. e4 c5) ({remark}) 1... e5 *",
        Pgn.movetext(start.children().get(1).delete().pgn()));
    assertThrows(IllegalArgumentException.class, () -> PgnCursor.of(start.pgn(), "e2e4 c7c5"));
  }

  @Test
  void anIllegalMoveIsRejectedWithItsPlace() {
    PgnCursor node = start("e4 *").play("e4").play("e5");
    String message =
        assertThrows(IllegalMoveException.class, () -> node.play("Ke3")).violation().message();
    assertTrue(message.matches("after 1\\. e4 e5: .*king.*e3.*"), message);
  }

  @Test
  void mergingKeepsWhatEitherGameSays() {
    PgnCursor merged =
        start("e4 {a} e5 Nf3 1-0").merge(Pgn.only("e4! {a} {b} (d4) c5 (e5 Nf3 Nc6) Nf3 *"));
    assertEquals(
        "1. e4 $1 {a} {b} (1. d4) 1... e5 (1... c5 2. Nf3) 2. Nf3 Nc6 1-0",
        Pgn.movetext(merged.pgn()));
    assertThrows(IllegalArgumentException.class, () -> merged.play("e4").merge(merged.pgn()));
  }

  @Test
  void everyNodeIsVisitedAtAnyDepth() {
    assertEquals(20_001, start("Nf3 Nf6 Ng1 Ng8 ".repeat(5000) + "*").nodes().count());
  }

  @Test
  void commandsAreWrittenReadAndDrawn() {
    List<Highlight> arrows = List.of(Highlight.of(Highlight.Hue.GREEN, Square.G7, Square.G6));
    PgnCursor node =
        start("e4 f5 Qh5+ {Check! [%emt 9:9:9] [%csl Bf7]} *")
            .play("e4")
            .play("f5")
            .play("Qh5")
            .with(CommentCommand.ELAPSED, Duration.ofMillis(61_500))
            .with(CommentCommand.EVALUATION, Evaluation.ofCentipawns(-200).atDepth(9))
            .with(CommentCommand.ARROWS, arrows);
    assertEquals(
        List.of("Check! [%csl Bf7] [%emt 0:01:01.5] [%eval -2.00,9] [%cal Gg7g6]"),
        node.comments());
    assertEquals(
        Optional.of(Evaluation.ofCentipawns(-200).atDepth(9)), node.get(CommentCommand.EVALUATION));
    assertEquals("[Bf7, Gg7g6]", node.diagram().highlights().toString());
    String svg = Svg.format(node.diagram());
    assertTrue(Stream.of("#2e8b3d", "#2563c9", "#9bc700", "<title>check").allMatch(svg::contains));
  }

  @Test
  void aServerGetsCastlingAsTheKingsSteps() {
    Game before = Game.of(RuleSet.standard(), Fen.parse("4k3/8/8/8/8/8/8/4K2R w K"));
    Game after = before.play(Move.of(Square.E1, Square.H1));
    assertTrue(Uci.destinations(before).get(Square.E1).contains(Square.G1));
    assertEquals(
        List.of("e1g1", "e1g1", "O-O"),
        List.of(
            Uci.format(after, after.lastMove().orElseThrow()),
            Uci.formatLast(after).orElseThrow(),
            San.formatLast(after).orElseThrow()));
  }

  @Test
  void servesATrainer() {
    PgnGame game =
        PgnReader.parse(
            RuleSet.standard(),
            "1. e4 e5 2. Nf3 Nf6 3. Bc4 {Italian [%cal Gc4f7]} {or not [%own 1]} Bc5 4. O-O *");
    PgnCursor castled = PgnCursor.of(game, "e4 e7e5 Nf3 Nf6 Bc4 Bc5 e1g1");
    assertEquals(castled, PgnCursor.of(game, castled.path()));
    assertEquals(Optional.of("O-O"), castled.san());
    assertEquals(Optional.of(Move.of(Square.E1, Square.H1)), castled.move());
    assertEquals(Optional.empty(), castled.root().move());
    assertEquals(Optional.of(castled), castled.up().child("0-0"));
    assertEquals(Optional.empty(), castled.up().child("d3"));
    assertThrows(IllegalMoveException.class, () -> castled.child("Ke6"));

    PgnCursor bishop = castled.up().up();
    assertEquals("Italian or not", bishop.text());
    assertEquals(List.of("Sharp [%cal Gc4f7] [%own 1]"), bishop.withText("Sharp").comments());
    assertEquals(List.of(), castled.withText("").comments());
  }

  @Test
  void oneGameIsParsedOrRejected() {
    Map.of(
            "",
            "found none",
            "1. e4 *\n1. d4 *",
            "another at line 2",
            "1. e5 *",
            "line 1, column 4",
            "Dear reader",
            "game")
        .forEach(
            (text, cause) -> {
              String message =
                  assertThrows(
                          IllegalArgumentException.class,
                          () -> PgnReader.parse(RuleSet.standard(), text))
                      .getMessage();
              assertTrue(message.contains(cause), message);
            });
  }

  @Test
  void aCursorIsAValueThatSaysWhereItIs() {
    PgnCursor start = start("e4 (e4) (d4 --) *");
    new EqualsTester()
        .addEqualityGroup(start, start.play("e4").root())
        .addEqualityGroup(start.children().get(0), start.play("e4"))
        .addEqualityGroup(start.children().get(1))
        .addEqualityGroup(start("d4 *"))
        .testEquals();
    assertEquals(
        List.of("at the start", "after 1. d4 --"),
        List.of(start.toString(), start.play("d4").play("--").toString()));
    PgnCursor deep = start("Nf3 Nf6 Ng1 Ng8 ".repeat(6) + "*").nodes().toList().get(21);
    assertTrue(deep.toString().startsWith("after ... Nf6 2. Ng1 Ng8 3."), deep::toString);
    assertTrue(deep.up().toString().startsWith("after 1. Nf3"), deep::toString);
    assertThrows(IllegalStateException.class, start::up);
    assertThrows(IllegalStateException.class, () -> start.withNags(List.of(1)));
  }

  @Test
  void openingCommentsFollowTheirLineWhenItIsPromotedOrMerged() {
    PgnCursor start = start("e4 {a} e5 ({b} c5) *");
    assertEquals(
        "1. e4 {a} {b} 1... c5 (1... e5) *",
        Pgn.movetext(start.play("e4").play("c5").promote().pgn()));
    assertEquals(
        "{c} 1. e4 {a} 1... e5 {e} ({b} 1... c5 $1) *",
        Pgn.movetext(start.merge(Pgn.only("{c} e4 c5! ({e} e5) *")).pgn()));
  }

  @Test
  void aVariationIsPromotedFromAnyOfItsMoves() {
    PgnCursor deep = PgnCursor.of(Pgn.only("1. e4 (1. d4 d5 (1... Nf6 2. c4)) *"), "d4 Nf6 c4");
    assertEquals("1. e4 (1. d4 Nf6 (1... d5) 2. c4) *", Pgn.movetext(deep.promote().pgn()));
    assertEquals(
        "1. d4 (1. e4) 1... Nf6 (1... d5) 2. c4 *", Pgn.movetext(deep.makeMainLine().pgn()));
    assertEquals(deep.path(), deep.makeMainLine().path());
  }

  @Test
  void theCommentBeforeAVariationIsReadAndEdited() {
    PgnCursor other = PgnCursor.of(Pgn.only("1. e4 ({Solid is} 1. d4) *"), "d4");
    assertEquals(List.of("Solid is"), other.openingComments());
    assertEquals(
        "1. e4 ({Or} 1. d4) *", Pgn.movetext(other.withOpeningComments(List.of("Or")).pgn()));
  }

  @Test
  void aChess960GameMergesWithItsOwnText() {
    PgnGame game = PgnGame.of(RandomGames.play(RuleSet.chess960(7), 1, 9));
    assertEquals(game, PgnCursor.of(game).merge(Pgn.only(PgnWriter.format(game))).pgn());
  }

  @Test
  void manyAlternativesMerge() {
    PgnGame wide = Pgn.only("1. e4 " + "(1. d4) (1. c4) ".repeat(10_000) + "*");
    assertEquals(
        "1. e4 (1. d4) (1. c4) *",
        Pgn.movetext(PgnCursor.of(Pgn.only("1. e4 *")).merge(wide).pgn()));
  }

  @Test
  void aNodeHasAParentAndOnlyAVariationHasOpeningComments() {
    PgnCursor root = start("e4 *");
    assertEquals(Optional.of(root), root.play("e4").parent());
    assertThrows(
        IllegalStateException.class, () -> root.play("e4").withOpeningComments(List.of("a")));
  }

  @Test
  void aPathTellsRepeatedMovesApart() {
    PgnCursor repeated = start("e4 (e4 {again}) *").children().get(1);
    assertEquals("again", PgnCursor.of(repeated.pgn(), repeated.path()).text());
  }

  @Test
  void aMergedLineContinuesOursWithItsComments() {
    PgnCursor merged = start("e4 *").merge(Pgn.only("d4 (e4 e5 ({why} c5 d4) (c5 c3)) *"));
    assertEquals(
        "1. e4 (1. d4) 1... e5 ({why} 1... c5 2. d4 (2. c3)) *", Pgn.movetext(merged.pgn()));
    merged = start("e4 *").merge(Pgn.only("e4 e5 (e5 d4) *"));
    assertEquals("1. e4 e5 2. d4 *", Pgn.movetext(merged.pgn()));
  }

  @Test
  void theResultFollowsAnEndThatIsDecidedOnTheBoard() {
    PgnCursor mate = PgnCursor.of(Pgn.only("1. f3 e5 2. g4 Nc6 1-0"), "f3 e5 g4").play("Qh4");
    assertEquals(PgnResult.WHITE_WINS, mate.pgn().result());
    PgnCursor main = mate.makeMainLine();
    assertEquals("1. f3 e5 2. g4 Qh4# (2... Nc6) 0-1", Pgn.movetext(main.pgn()));
    assertEquals(PgnResult.UNKNOWN, main.delete().pgn().result());
    assertEquals(PgnResult.WHITE_WINS, mate.up().play("d6").makeMainLine().pgn().result());
  }
}
