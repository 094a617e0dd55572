package dev.rookery.notation.pgn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Square;
import dev.rookery.notation.Highlight;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommentCommandTest {
  private static final PgnMove MOVE = PgnMove.of(Move.PASS);
  private static final Highlight SQUARE = Highlight.of(Highlight.Hue.RED, Square.D4);
  private static final Highlight ARROW = Highlight.of(Highlight.Hue.YELLOW, Square.E2, Square.E4);

  @Test
  void aCommandIsSetReplacedAndRemoved() {
    PgnMove marked =
        MOVE.withComments(List.of("a", "b [%csl Ga1]"))
            .with(CommentCommand.SQUARES, List.of(SQUARE));
    assertEquals(List.of("a [%csl Rd4]", "b"), marked.comments());
    assertEquals(Optional.of(List.of(SQUARE)), marked.get(CommentCommand.SQUARES));
    assertEquals(
        List.of("a", "b"),
        marked.withComments(CommentCommand.SQUARES.remove(marked.comments())).comments());
    assertEquals(List.of("a", "b"), marked.with(CommentCommand.SQUARES, List.of()).comments());
    assertEquals(
        List.of("[%eval #-3]"),
        MOVE.with(CommentCommand.EVALUATION, Evaluation.ofMateIn(-3)).comments());
    assertEquals(
        List.of("a"),
        PgnCursor.of(Pgn.only("{a [%clk 0:01]} e4 *")).without(CommentCommand.CLOCK).comments());
    assertEquals("%clk", CommentCommand.CLOCK.toString());
  }

  @Test
  void aMalformedCommandIsOnlyText() {
    PgnMove move = MOVE.withComments(List.of("[%cal Xe2e4] [%eval good] [%cal Ye2e4]"));
    assertEquals(Optional.of(List.of(ARROW)), move.get(CommentCommand.ARROWS));
    assertEquals(Optional.empty(), move.get(CommentCommand.EVALUATION));
  }

  @Test
  void theLargestValuesReadBack() {
    for (Evaluation evaluation :
        List.of(
            Evaluation.ofCentipawns(-9_999_999).atDepth(0),
            Evaluation.ofMateIn(9_999).atDepth(9_999))) {
      assertEquals(
          Optional.of(evaluation),
          MOVE.with(CommentCommand.EVALUATION, evaluation).get(CommentCommand.EVALUATION));
    }
    assertEquals(List.of(0, 255), MOVE.withNags(List.of(0, 255)).nags());
  }

  @Test
  void whatWouldNotReadBackIsRejected() {
    List<Executable> mistakes =
        List.of(
            () -> Evaluation.ofCentipawns(10_000_000), () -> Evaluation.ofMateIn(-10_000),
            () -> Evaluation.ofMateIn(1).atDepth(-1), () -> Evaluation.ofMateIn(1).atDepth(10_000),
            () -> MOVE.with(CommentCommand.CLOCK, Duration.ofSeconds(-1)),
                () -> MOVE.with(CommentCommand.CLOCK, Duration.ofHours(1_000_000)),
            () -> MOVE.with(CommentCommand.ARROWS, List.of(SQUARE)),
                () -> MOVE.with(CommentCommand.SQUARES, List.of(ARROW)));
    mistakes.forEach(mistake -> assertThrows(IllegalArgumentException.class, mistake));
  }

  private static PgnCursor commented(String comment) {
    return PgnCursor.of(Pgn.only("e4 {" + comment + "} *"), "e4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[%cal Ge2e4][%cal Rd2d4] | 2",
        "[%cal Ge2e4]} {[%cal Rd2d4] | 2",
        "[%cal Ge2e4,Od2d4] | 1",
        "[%calGa2a4] | 1"
      })
  void everyKnownArrowIsRead(String comment, int arrows) {
    assertEquals(arrows, commented(comment).get(CommentCommand.ARROWS).orElseThrow().size());
  }

  @Test
  void otherProgramsFormsAreRead() {
    assertEquals(
        Optional.of(Duration.ofMillis(1250)), commented("[%emt 1.25]").get(CommentCommand.ELAPSED));
    assertEquals("hi", commented("[%note \"a]b\"] hi").text());
    Evaluation chessBase =
        commented("[%eval 32765,0]").get(CommentCommand.EVALUATION).orElseThrow();
    assertTrue(chessBase.mateIn().isPresent());
    assertEquals(Optional.of(Color.WHITE), chessBase.winner());
    assertEquals(
        Optional.of(Color.BLACK),
        commented("[%eval #-0]").get(CommentCommand.EVALUATION).flatMap(Evaluation::winner));
  }

  @Test
  void textIsNeverACommand() {
    assertEquals(
        Optional.of(Duration.ofMinutes(5)),
        commented("[%clk 0:05:00]")
            .withText("I had [%clk 0:01:00] left")
            .get(CommentCommand.CLOCK));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "32767,1 | #+0,1",
        "-32767,1 | #-0,1",
        "32766,1 | #1,1",
        "-32763,1 | #-2,1",
        "32000,1 | #384,1",
        "31999,1 | 319.99,1",
        "32768,1 | 327.68,1"
      })
  void chessBaseScoresNearTheMaximumAreMates(String read, String written) {
    Evaluation evaluation =
        commented("[%eval " + read + "]").get(CommentCommand.EVALUATION).orElseThrow();
    assertEquals(
        List.of("[%eval " + written + "]"),
        MOVE.with(CommentCommand.EVALUATION, evaluation).comments());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a [%clk 0:01 | a [%clk 0:01",
        "[%note \"a] b | b",
        "[%note \"\"] b | b",
        "[%] b | b",
        "[%note [a] b | [%note [a] b"
      })
  void aCommandEndsAtItsFirstUnquotedBracket(String comment, String text) {
    assertEquals(text, commented(comment).text());
  }

  @Test
  void evaluationsAreOrderedAndSeenFromEitherSide() {
    List<Evaluation> forWhite =
        List.of(
            Evaluation.ofCheckmate(Color.BLACK),
            Evaluation.ofMateIn(-1),
            Evaluation.ofMateIn(-9),
            Evaluation.ofCentipawns(-9_999_999),
            Evaluation.ofCentipawns(30),
            Evaluation.ofMateIn(9),
            Evaluation.ofMateIn(1),
            Evaluation.ofCheckmate(Color.WHITE));
    assertEquals(forWhite, Lists.reverse(forWhite).stream().sorted().toList());
    assertEquals(
        Lists.reverse(forWhite),
        forWhite.stream().sorted(Evaluation.orderFor(Color.BLACK)).toList());
    assertEquals(
        List.of(OptionalInt.of(-30), OptionalInt.empty(), OptionalInt.of(1), OptionalInt.of(-1)),
        List.of(
            forWhite.get(4).centipawnsFor(Color.BLACK),
            forWhite.get(4).mateInFor(Color.BLACK),
            forWhite.get(1).mateInFor(Color.BLACK),
            forWhite.get(1).mateInFor(Color.WHITE)));
    assertThrows(
        IllegalStateException.class, () -> Evaluation.ofMateIn(0).compareTo(forWhite.get(0)));
  }
}
