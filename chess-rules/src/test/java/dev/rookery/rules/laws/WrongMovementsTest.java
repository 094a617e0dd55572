package dev.rookery.rules.laws;

import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.CaseFormat;
import com.google.common.reflect.Reflection;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Outcome;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.SkipExecutionHook;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs the kit, as a user's build would, on things that are wrong on purpose. */
class WrongMovementsTest {
  /** A piece that goes wherever it attacks, if the square is empty. */
  private interface Simple extends Movement {
    @Override
    default SquareSet moves(Board board, Square from, Color side) {
      return attacks(board, from, side).difference(board.occupied());
    }
  }

  private static SquareSet knight(Board board, Square from) {
    return MovePattern.KNIGHT.attacks(board, from, WHITE);
  }

  static Stream<Arguments> wrongMovements() {
    AtomicInteger calls = new AtomicInteger();
    return Stream.of(
        wrong(
            "does not wrap round the edge",
            (board, from, side) ->
                SquareSet.copyOf(
                    IntStream.of(-17, -15, -10, -6, 6, 10, 15, 17)
                        .map(step -> from.index() + step)
                        .filter(index -> index >= 0 && index < 64)
                        .mapToObj(Square::ofIndex)
                        .toList())),
        wrong(
            "does not wrap round the edge",
            (board, from, side) ->
                SquareSet.of(
                    Square.of((from.file() + 1) % 8, from.rank()),
                    Square.of((from.file() + 7) % 8, from.rank()))),
        Arguments.of(
            "moves only to empty squares",
            new Simple() {
              @Override
              public SquareSet moves(Board board, Square from, Color side) {
                return knight(board, from).difference(board.squares(side));
              }

              @Override
              public SquareSet attacks(Board board, Square from, Color side) {
                return knight(board, from);
              }
            }),
        wrong(
            "never attacks its own square", (board, from, side) -> knight(board, from).with(from)),
        wrong(
            "attacks where it would capture",
            (board, from, side) -> knight(board, from).difference(board.squares(side))),
        wrong(
            "attacks where it would capture",
            (board, from, side) -> knight(board, from).difference(board.occupied())),
        wrong(
            "black is white turned round",
            (board, from, side) ->
                (side == WHITE ? Catalog.CAMEL : Catalog.ZEBRA).attacks(board, from, side)),
        wrong("has the symmetries it claims", Catalog.LANCE::attacks),
        // It goes wrong only beside another added piece.
        wrong(
            "attacks where it would capture",
            (board, from, side) ->
                knight(board, from).difference(SquareSet.ofBits(board.addedBits()))),
        wrong(
            "keeps no state",
            (board, from, side) ->
                calls.incrementAndGet() % 7 == 0 ? SquareSet.of() : knight(board, from)));
  }

  private static Arguments wrong(String law, Simple movement) {
    return Arguments.of(law, movement);
  }

  private static final AtomicReference<Object> SUBJECT = new AtomicReference<>();

  /** Keeps a search for tests from running the two classes below by themselves. */
  static final class OnlyWithASubject implements SkipExecutionHook {
    @Override
    public SkipResult shouldBeSkipped(LifecycleContext context) {
      return SUBJECT.get() == null
          ? SkipResult.skip("its outer class runs it")
          : SkipResult.doNotSkip();
    }
  }

  @AfterEach
  void forgetTheSubject() {
    SUBJECT.set(null);
  }

  @AddLifecycleHook(OnlyWithASubject.class)
  static final class UsersMovement implements MovementLaws {
    @Override
    public Movement movement() {
      return (Movement) SUBJECT.get();
    }
  }

  @PropertyDefaults(shrinking = ShrinkingMode.BOUNDED)
  @AddLifecycleHook(OnlyWithASubject.class)
  static final class UsersRules implements RulesLaws {
    @Override
    public Rules rules() {
      return (Rules) SUBJECT.get();
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("wrongMovements")
  @Tag("slow")
  void aWrongMovementIsCaughtAndShrunk(String law, Movement movement) {
    SUBJECT.set(movement);
    assertShrunk(law, failure(UsersMovement.class, law));
    assertShrunk(law, MovementReport.of(movement).failures().get(law));
  }

  static Stream<Arguments> wrongRules() {
    RuleSet rules = RuleSet.standard();
    AtomicInteger calls = new AtomicInteger();
    return Stream.of(
        altered(
            "lists each move once",
            "legalMoveCount",
            (position, count) -> Math.max(5, (Integer) count)),
        altered(
            "judges one move as it lists",
            "isLegal",
            (position, legal) -> (Boolean) legal && !rules.isCheck(position)),
        altered(
            "legal moves lead to valid positions",
            "play",
            (position, next) -> ((Position) next).withTurn(position.turn())),
        altered(
            "black is white turned round",
            "legalMoves",
            (position, moves) -> position.turn() == WHITE ? moves : List.of()),
        altered(
            "has the mirrors it claims",
            "outcome",
            (position, outcome) ->
                position.board().squares(KING).first().file() == 0
                    ? Optional.of(Outcome.STALEMATE)
                    : outcome),
        altered(
            "has the mirrors it claims",
            "play",
            (position, next) ->
                ((Position) next)
                    .toBuilder().halfmoveClock(position.turn() == WHITE ? 1 : 2).build()),
        altered(
            "undo and replay restores a game",
            "play",
            (position, next) ->
                ((Position) next).toBuilder().halfmoveClock(calls.incrementAndGet()).build()));
  }

  /** Returns standard rules in which one method's answer is tampered with. */
  private static Arguments altered(
      String law, String method, BiFunction<Position, Object, Object> change) {
    return Arguments.of(law, Tampering.answer(RuleSet.standard(), method, change));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("wrongRules")
  void wrongRulesAreCaughtAndShrunk(String law, Rules rules) {
    SUBJECT.set(rules);
    assertShrunk(law, failure(UsersRules.class, law));
  }

  @Test
  void aFailureSaysWhatThePieceDid() {
    Simple blind = (board, from, side) -> knight(board, from).difference(board.occupied());
    assertEquals(
        "The white piece on a1 attacks c2, but not once an enemy stands there.",
        MovementReport.of(blind)
            .failures()
            .get("attacks where it would capture")
            .lines()
            .toList()
            .get(1));
  }

  @Test
  void aRuleSetClaimsMirrorsOnlyIfItsPiecesHaveThem() {
    SUBJECT.set(RuleSet.standard());
    assertTrue(new UsersRules().keeps(Symmetry.FILE_MIRROR, false));
    SUBJECT.set(RuleSet.standard().with(KNIGHT, Betza.parse("lhN")));
    assertFalse(new UsersRules().keeps(Symmetry.FILE_MIRROR, false));
  }

  private static void assertShrunk(String law, String message) {
    assertTrue(message.startsWith("Broken law: " + law + "\n"), message);
    assertTrue(message.matches("(?s)[^\n]+\n[^\n]{12,}\n8( [^\n]){8}\n.*"), message);
    String diagram = message.substring(message.indexOf("\n8 "), message.indexOf("\n  a b"));
    String placement =
        Pattern.compile("\\.+")
            .matcher(diagram.replaceAll("\n\\d", "/").replace(" ", "").substring(1))
            .replaceAll(gap -> String.valueOf(gap.group().length()));
    assertTrue(message.contains("FEN: " + placement + " "), message);
    assertTrue(placement.replaceAll("[\\d/]", "").length() <= 4, message);
  }

  private static String failure(Class<?> laws, String law) {
    return result(laws, law, TestExecutionResult.Status.FAILED).getMessage();
  }

  private static Throwable result(Class<?> laws, String law, TestExecutionResult.Status status) {
    String name = CaseFormat.LOWER_HYPHEN.to(CaseFormat.LOWER_CAMEL, law.replace(' ', '-'));
    var property =
        Arrays.stream(laws.getMethods())
            .filter(method -> method.getName().equals(name))
            .findFirst()
            .orElseThrow();
    List<Throwable> failures = new ArrayList<>();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectMethod(laws, property))
                .filters(EngineFilter.includeEngines("jqwik"))
                .configurationParameters(
                    Map.of("jqwik.database", "", "jqwik.reporting.usejunitplatform", "true"))
                .build(),
            new TestExecutionListener() {
              @Override
              public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                result
                    .getThrowable()
                    .filter(any -> result.getStatus() == status)
                    .ifPresent(failures::add);
              }
            });
    assertEquals(1, failures.size());
    return failures.get(0);
  }

  @Test
  void theLawsOfARuleSetIncludeThoseOfItsAddedPieces() {
    Simple selfish = (board, from, side) -> knight(board, from).with(from);
    SUBJECT.set(RuleSet.standard().with(PieceType.of('Y', "yeti"), selfish));
    String failure = failure(UsersRules.class, "added pieces keep the movement laws");
    assertShrunk("never attacks its own square", failure.replace("Y", "X"));
    assertTrue(failure.contains("yeti on a1"), failure);

    SUBJECT.set(RuleSet.standard());
    assertEquals(
        "these rules add no piece",
        whySkipped(UsersRules.class, "added pieces keep the movement laws"));
  }

  @Test
  void aLawThatAMovementIsDeclaredToBreakIsSkipped() {
    SUBJECT.set(new UnusualDesignsTest.DeclaredCylinderKing());
    assertEquals(
        "the movement implements Movement.WrapsAround",
        whySkipped(UsersMovement.class, "does not wrap round the edge"));
  }

  private static String whySkipped(Class<?> laws, String law) {
    return result(laws, law, TestExecutionResult.Status.ABORTED).getMessage();
  }

  @Test
  void aLawThatDoesNotApplyIsSkipped() {
    SUBJECT.set(RuleSet.standard().with(Variants.HORDE));
    Throwable skip =
        result(UsersRules.class, "black is white turned round", TestExecutionResult.Status.ABORTED);
    assertEquals(
        "these rules do not claim that the sides are alike (see RuleChange.keeps)",
        skip.getMessage());
  }

  @Test
  void aReportFindsTheSymmetriesOfTheAttacksToo() {
    MovePattern pattern = Betza.parse("mWfcF");
    Movement own =
        Reflection.newProxy(
            Movement.class,
            (proxy, method, args) ->
                method.getName().equals("keeps") ? true : method.invoke(pattern, args));
    MovementReport report = MovementReport.of(own);
    assertEquals(Set.of(Symmetry.IDENTITY, Symmetry.FILE_MIRROR), report.symmetries());
    String failure = report.failures().get("has the symmetries it claims");
    assertTrue(
        failure.matches("(?s).*attacks \\[.*so on the second board.*The same under \\w+:.*"),
        failure);
  }

  @Test
  void aTestMayWithdrawAClaim() {
    record Modest(Rules rules) implements RulesLaws {
      @Override
      public boolean keeps(Symmetry symmetry, boolean swapsColors) {
        return !swapsColors;
      }
    }
    assertEquals(
        "[FILES]", TestClasses.testedRules(new Modest(RuleSet.standard())).claims().toString());
  }
}
