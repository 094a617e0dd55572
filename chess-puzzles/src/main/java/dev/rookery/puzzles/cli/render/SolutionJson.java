package dev.rookery.puzzles.cli.render;

import com.google.common.collect.Lists;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.Uci;
import dev.rookery.puzzles.solver.Solution;
import dev.rookery.puzzles.solver.Variation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes a solution as JSON, with its moves in UCI notation. */
public record SolutionJson(Rules rules, Position start, Solution solution) {
  public Json addTo(Json json, int mostRefutations, boolean hasSetPlay) {
    json.put("solutions", uci(solution.plies()))
        .put("count", solution.count())
        .put("verdict", solution.verdict())
        .put("cut", solution.lines().size() < solution.count());
    if (solution.count() == Long.MAX_VALUE) {
      json.put("capped", true);
    }
    if (!solution.shorterLines().isEmpty()) {
      json.put("shorter", uci(solution.shorterLines()));
    }
    if (mostRefutations > 0) {
      json.put("tries", tries(refutations -> refutations.get(0)));
    }
    if (mostRefutations > 1) {
      json.put("refutations", tries(refutations -> refutations));
    }
    return hasSetPlay ? json.put("set_play", setPlay()) : json;
  }

  private List<List<String>> uci(List<? extends List<Ply>> lines) {
    return Lists.transform(
        lines, line -> Lists.transform(line, ply -> Uci.format(rules, ply.before(), ply.move())));
  }

  private Json tries(Function<List<String>, Object> shown) {
    Json tries = new Json();
    for (Variation attempt : solution.tries()) {
      Position after = rules.play(start, attempt.move());
      List<String> refutations =
          Lists.transform(attempt.refutations(), move -> Uci.format(rules, after, move));
      tries.put(Uci.format(rules, start, attempt.move()), shown.apply(refutations));
    }
    return tries;
  }

  /** Returns whole lines for help play. For forced play, pairs each defence with each reply. */
  private List<List<String>> setPlay() {
    List<List<String>> lines = new ArrayList<>(uci(solution.setLines()));
    Position passed = start.next().build();
    for (Variation defence : solution.setPlay()) {
      String move = Uci.format(rules, passed, defence.move());
      if (defence.replies().isEmpty()) {
        lines.add(List.of(move));
      }
      for (Variation answer : defence.replies()) {
        lines.add(
            List.of(move, Uci.format(rules, rules.play(passed, defence.move()), answer.move())));
      }
    }
    return lines;
  }
}
