package dev.rookery.rules.laws;

import static dev.rookery.core.Color.WHITE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import com.google.common.collect.Streams;
import com.google.common.io.Resources;
import com.google.common.reflect.Reflection;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.Fens;
import dev.rookery.rules.RandomRules;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.Turn;
import dev.rookery.rules.laws.internal.checks.RulesLaw;
import dev.rookery.rules.laws.internal.checks.TestedRules;
import dev.rookery.rules.laws.internal.scenes.PositionGenerator;
import dev.rookery.rules.variants.Conditions;
import dev.rookery.rules.variants.VariantFile;
import dev.rookery.rules.variants.Variants;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The kit blames nothing that is right, and says what it did not try. */
class RightRulesTest {
  private static final RuleSet FIVE_BY_FIVE =
      RuleSet.standard().withoutCastling().withBoardSize(BoardSize.of(5, 5));

  /** A whole report is much faster on a small board with few pieces. */
  static final RuleSet SMALL =
      FIVE_BY_FIVE.withInitialPosition(Fens.parse(FIVE_BY_FIVE, "2k1r/pp3/5/3PP/R1K2 w"));

  static Stream<RuleSet> rules() throws IOException {
    VariantFile samples =
        VariantFile.parse(
            Resources.toString(Resources.getResource("variants/samples.ini"), UTF_8), Fens::parse);
    VariantFile more =
        VariantFile.parse(
            Resources.toString(Resources.getResource("variants/more-samples.ini"), UTF_8),
            Fens::parse);
    PieceType added = PieceType.of('X', "added");
    return Streams.concat(
        Variants.all().stream().map(RuleSet.standard()::with),
        Conditions.all().stream().map(RuleSet.standard()::with),
        samples.names().stream().map(samples::rules),
        more.names().stream().map(more::rules),
        Catalog.all().values().stream()
            .distinct()
            .map(movement -> RuleSet.standard().with(added, movement).promotingTo(added)),
        LongStream.range(0, Long.getLong("rookery.designs", 12))
            .mapToObj(
                seed -> seed % 3 == 0 ? RandomRules.combination(seed) : RandomRules.design(seed)));
  }

  /** A small share of the usual positions keeps this quick. */
  @ParameterizedTest
  @MethodSource("rules")
  @Tag("slow")
  void everyLawHolds(RuleSet rules) {
    TestedRules tested = TestedRules.of(rules, rules);
    List<Position> sample =
        new PositionGenerator(rules)
            .sample(0, Integer.getInteger("rookery.times", 1) * RulesLaw.TRIES / 32);
    for (RulesLaw law : RulesLaw.OF_ANY_RULES) {
      int tried = law.whySkipped(tested).isEmpty() ? sample.size() : 0;
      for (int i = 0; i < tried; i += RulesLaw.TRIES / law.tries()) {
        law.counterexample(tested, sample.get(i))
            .ifPresent(failure -> fail(rules.changes() + "\n" + failure));
      }
    }
  }

  @Test
  @Tag("slow")
  void aReportSaysWhatItLeftOut() {
    RulesReport report = RulesReport.of(SMALL.withPromotions(WHITE, List.of(PieceType.QUEEN)));
    assertEquals(Map.of(), report.failures());
    assertTrue(report.laws().contains("has the mirrors it claims"));
    assertTrue(report.skipped().get("black is white turned round").contains("RuleChange.keeps"));
    assertTrue(report.unstagedScenes().contains("castling on both sides"));
    RuleSet withoutChecks = RuleSet.standard().with(Variants.RACING_KINGS);
    assertTrue(new PositionGenerator(withoutChecks).impossibleScenes().contains("mate"));
    assertEquals(
        List.of(
            "capture at a distance",
            "check at a distance",
            "added pieces as neighbours",
            "added piece as a hurdle"),
        new PositionGenerator(RuleSet.standard()).impossibleScenes());
  }

  @Test
  @Tag("slow")
  void rulesThatFindNothingValidAreToldSo() {
    Position start = RuleSet.standard().initialPosition();
    Rules strict =
        Reflection.newProxy(
            Rules.class,
            (proxy, method, args) ->
                method.getName().equals("validate") && !args[0].equals(start)
                    ? RuleSet.standard().validate(Position.of(Board.empty(), WHITE))
                    : method.invoke(RuleSet.standard(), args));
    assertTrue(
        assertThrows(IllegalArgumentException.class, () -> ChessArbitraries.positions(strict))
            .getMessage()
            .contains("next to nothing"));
  }

  @Test
  void aFalseClaimOfSymmetryShowsBothBoards() {
    record NoKingside() implements RuleChange.Filter {
      @Override
      public Predicate<Ply> allowed(Turn turn) {
        return ply -> ply.move().to().file() < 7;
      }

      @Override
      public boolean keeps(RuleSet rules, Symmetry symmetry, boolean swapsColors) {
        return true;
      }
    }
    RuleSet rules = RuleSet.standard().with(new NoKingside());
    RulesLaws laws = () -> rules;
    String failure =
        assertThrows(
                AssertionError.class, () -> laws.hasTheMirrorsItClaims(rules.initialPosition()))
            .getMessage();
    assertTrue(
        failure.matches(
            "(?s).*is legal on the \\w+ board, so .*FEN: .*\nThe same, mirrored left to right:\n8 .*FEN: .*"),
        failure);
  }
}
