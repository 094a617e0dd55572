package dev.rookery.puzzles.cli.render;

import static java.util.stream.Collectors.joining;

import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.San;
import dev.rookery.puzzles.solver.Solution;
import dev.rookery.puzzles.solver.Stipulation;
import dev.rookery.puzzles.solver.Variation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;

/**
 * Sets out a solution in SAN, as a problem book would. Moves are numbered from the starter's first.
 */
public final class SolutionText {
  private static final String INDENT = "   ";

  private final Rules rules;
  private final Consumer<String> out;

  public SolutionText(Rules rules, Consumer<String> out) {
    this.rules = rules;
    this.out = out;
  }

  public void print(Stipulation stipulation, Position start, Solution solution) {
    boolean isHelpmate = stipulation.kind() == Stipulation.Kind.HELPMATE;
    if (isHelpmate) {
      solution.lines().forEach(line -> printLine(start, line));
    }
    solution.keys().forEach(key -> printKey(start, key, stipulation));
    if (solution.isCut()) {
      out.accept(
          isHelpmate
              ? "The list is cut after "
                  + solution.lines().size()
                  + " of "
                  + solution.count()
                  + " lines (see --limit)."
              : "Deeper play is cut (see --limit).");
    }
    out.accept(stipulation + ": " + verdict(solution, isHelpmate ? "solution" : "key"));
  }

  private static String verdict(Solution solution, String noun) {
    String found = solution.count() + " " + noun + (solution.count() == 1 ? "" : "s");
    return switch (solution.verdict()) {
      case SOUND, COOKED -> solution.verdict() + ", " + found;
      case SHORT -> "short, solved in " + solution.shortest().orElseThrow() + "; " + found;
      case NO_SOLUTION -> "no solution";
      case UNFINISHED -> "unfinished, since time ran out; " + found + " so far";
    };
  }

  private void printLine(Position start, List<Move> line) {
    StringJoiner text = new StringJoiner(" ");
    Position position = start;
    for (int ply = 0; ply < line.size(); ply++) {
      text.add(
          (ply % 2 == 0 ? (ply / 2 + 1) + ". " : "") + San.format(rules, position, line.get(ply)));
      position = rules.play(position, line.get(ply));
    }
    out.accept(text.toString());
  }

  private void printKey(Position start, Variation key, Stipulation stipulation) {
    Position next = rules.play(start, key.move());
    String note = "";
    if (!key.threats().isEmpty()) {
      note =
          " threatens 2. "
              + key.threats().stream()
                  .map(threat -> San.format(rules, rules.pass(next), threat))
                  .collect(joining(" or "));
    } else if (!key.replies().isEmpty() && !rules.isCheck(next) && stipulation.moves() > 1) {
      note = " zugzwang";
    }
    out.accept("1. " + San.format(rules, start, key.move()) + "!" + note);
    defences(next, key, 1, INDENT).forEach(out);
  }

  /** Defences that are answered alike share their lines. */
  private List<String> defences(Position position, Variation attempt, int number, String indent) {
    Map<List<String>, StringJoiner> byAnswer = new LinkedHashMap<>();
    for (Variation defence : attempt.replies()) {
      List<String> answer =
          continuations(rules.play(position, defence.move()), defence, number + 1, indent + INDENT);
      byAnswer
          .computeIfAbsent(answer, same -> new StringJoiner(", "))
          .add(San.format(rules, position, defence.move()));
    }
    List<String> lines = new ArrayList<>();
    byAnswer.forEach(
        (answer, moves) -> {
          String heading = indent + number + "... " + moves;
          lines.add(answer.isEmpty() ? heading : heading + " " + answer.get(0));
          answer.stream().skip(1).forEach(lines::add);
        });
    return lines;
  }

  /** The first line is not indented, since it goes on from the defence's. */
  private List<String> continuations(
      Position position, Variation defence, int number, String indent) {
    Map<List<String>, StringJoiner> bySequel = new LinkedHashMap<>();
    for (Variation attempt : defence.replies()) {
      List<String> sequel = defences(rules.play(position, attempt.move()), attempt, number, indent);
      bySequel
          .computeIfAbsent(sequel, same -> new StringJoiner(" or "))
          .add(San.format(rules, position, attempt.move()));
    }
    List<String> lines = new ArrayList<>();
    bySequel.forEach(
        (sequel, moves) -> {
          lines.add(
              (lines.isEmpty() ? "" : indent.substring(INDENT.length()) + "or ")
                  + number
                  + ". "
                  + moves);
          lines.addAll(sequel);
        });
    return lines;
  }
}
