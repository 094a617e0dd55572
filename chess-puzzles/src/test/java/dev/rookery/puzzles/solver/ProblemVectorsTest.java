package dev.rookery.puzzles.solver;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.rookery.core.Position;
import dev.rookery.notation.Fen;
import dev.rookery.notation.Uci;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Conditions;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Problems that other programs have solved. */
class ProblemVectorsTest {
  private static Stream<String> lines(String file) throws IOException {
    return Resources.readLines(Resources.getResource(file), UTF_8).stream();
  }

  static Stream<List<String>> fairyProblems() throws IOException {
    return lines("fairy-problems.tsv").skip(1).map(Splitter.on('\t')::splitToList);
  }

  static Stream<List<String>> longHelpmates() throws IOException {
    return Stream.concat(lines("long-helpmates.tsv").skip(1), lines("help-stalemates.tsv").skip(1))
        .map(Splitter.on('\t')::splitToList);
  }

  static Stream<JsonObject> tries() throws IOException {
    return lines("tries.jsonl").map(line -> JsonParser.parseString(line).getAsJsonObject());
  }

  @ParameterizedTest
  @MethodSource
  @Tag("slow")
  void fairyProblems(List<String> row) {
    String condition = row.get(3).equals("-") ? "standard" : row.get(3);
    assertSolves(
        (RuleSet) Conditions.knownTo(RuleSet.standard()).variant(condition).orElseThrow(), row);
  }

  @ParameterizedTest
  @MethodSource
  @Tag("slow")
  void longHelpmates(List<String> row) {
    assertSolves(RuleSet.standard(), row);
  }

  private static void assertSolves(RuleSet rules, List<String> row) {
    Solution solution =
        Solver.of(rules).solve(Stipulation.parse(row.get(0)), Fen.parse(rules, row.get(1)));
    assertEquals(
        Iterables.getLast(row).equals("-") ? Set.of() : Set.of(Iterables.getLast(row).split(" ")),
        solution.plies().stream()
            .map(
                line ->
                    line.stream()
                        .map(ply -> Uci.format(rules, ply.before(), ply.move()))
                        .collect(joining(",")))
            .collect(toImmutableSet()));
  }

  @ParameterizedTest
  @MethodSource
  void tries(JsonObject row) {
    RuleSet rules = RuleSet.standard();
    Position start = Fen.parse(row.get("fen").getAsString());
    JsonObject found = new JsonObject();
    for (Variation attempt :
        Solver.of(rules)
            .withTries()
            .solve(Stipulation.parse(row.get("stipulation").getAsString()), start)
            .tries()) {
      found.addProperty(
          Uci.format(rules, start, attempt.move()),
          Uci.format(rules, rules.play(start, attempt.move()), attempt.refutation().orElseThrow()));
    }
    assertEquals(row.get("tries"), found);
  }
}
