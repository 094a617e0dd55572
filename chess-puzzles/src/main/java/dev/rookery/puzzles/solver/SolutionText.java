package dev.rookery.puzzles.solver;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Color;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.puzzles.internal.text.MoveText;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;

/**
 * Sets out a solution in SAN, as a problem book would. Moves are numbered from the starter's first.
 */
final class SolutionText {
  private static final String INDENT = "   ";

  private final MoveText notation;
  private final RuleSet rules;
  private final Stipulation stipulation;
  private final Consumer<String> out;

  SolutionText(MoveText notation, Stipulation stipulation, Consumer<String> out) {
    this.notation = notation;
    this.rules = notation.rules();
    this.stipulation = stipulation;
    this.out = out;
  }

  void print(Position start, Solution solution) {
    if (!solution.setPlay().isEmpty() || !solution.setLines().isEmpty()) {
      out.accept("Set play:");
      defences(passed(start), solution.setPlay(), 1, INDENT).forEach(out);
      solution
          .setLines()
          .forEach(line -> out.accept(INDENT + line(line, !stipulation.hasHalfMove())));
    }
    if (!solution.shorterLines().isEmpty()) {
      out.accept("Shorter solutions:");
      solution
          .shorterLines()
          .forEach(line -> out.accept(INDENT + line(line, stipulation.hasHalfMove())));
    }
    solution.tries().forEach(attempt -> printFirstMove(start, attempt));
    solution.keys().forEach(key -> printFirstMove(start, key));
    if (!stipulation.kind().isForced()) {
      solution.plies().forEach(line -> out.accept(line(line, stipulation.hasHalfMove())));
    }
    if (solution.lines().size() < solution.count()) {
      out.accept(
          "The list is cut after "
              + solution.lines().size()
              + " of "
              + count(solution)
              + " lines (see withLimit).");
    } else if (solution.isCut()) {
      out.accept(
          (stipulation.kind().isForced() ? "Deeper" : "The set") + " play is cut (see withLimit).");
    }
    out.accept(stipulation + ": " + verdict(solution));
  }

  private static String count(Solution solution) {
    return (solution.count() == Long.MAX_VALUE ? "at least " : "") + solution.count();
  }

  private String verdict(Solution solution) {
    String found =
        count(solution)
            + (stipulation.kind().isForced() ? " key" : " solution")
            + (solution.count() == 1 ? "" : "s");
    return switch (solution.verdict()) {
      case SOUND, COOKED -> solution.verdict() + ", " + found;
      case TOO_FEW -> "fewer than intended, " + found;
      case SHORT ->
          "short, solved in "
              + solution.shortest().orElseThrow()
              + (stipulation.hasHalfMove() ? ".5; " : "; ")
              + found;
      case NO_SOLUTION -> "no solution";
      case UNFINISHED ->
          "unfinished, since time ran out; "
              + (solution.count() > 0 && solution.count() < Long.MAX_VALUE ? "at least " : "")
              + found
              + " so far";
    };
  }

  private String line(List<Ply> line, boolean beginsWithAReply) {
    Color numbered = beginsWithAReply ? line.get(0).mover().opposite() : line.get(0).mover();
    StringJoiner text = new StringJoiner(" ", beginsWithAReply ? "1... " : "", "");
    int number = beginsWithAReply ? 2 : 1;
    for (Ply ply : line) {
      text.add((ply.mover() == numbered ? number++ + ". " : "") + notation.of(ply));
    }
    if (stipulation.kind().isHelpSelfmate()) {
      text.add(
          rules.legalPlies(line.get(line.size() - 1).after()).stream()
              .map(notation::of)
              .sorted()
              .collect(joining(" or ")));
    }
    return text.toString();
  }

  private static Position passed(Position position) {
    return position.next().build();
  }

  private void printFirstMove(Position start, Variation attempt) {
    Position next = rules.play(start, attempt.move());
    Block sequel = sequel(next, attempt, 1, INDENT);
    boolean waits = !attempt.replies().isEmpty() && !rules.isCheck(next) && stipulation.moves() > 1;
    out.accept(
        "1. "
            + notation.of(start, attempt.move())
            + (attempt.refutation().isPresent() ? "?" : "!")
            + (!sequel.head.isEmpty() ? " threatens " + sequel.head : waits ? " zugzwang" : ""));
    sequel.lines.forEach(out);
    attempt
        .refutations()
        .forEach(move -> out.accept(INDENT + "but 1... " + notation.of(next, move) + "!"));
  }

  /** Text that goes on from a line that has been begun, and the whole lines that follow. */
  private record Block(String head, List<String> lines) {}

  /** Returns what follows one of the starter's moves: its threat, and then the defences. */
  private Block sequel(Position next, Variation attempt, int number, String indent) {
    Block threat = continuations(passed(next), attempt.threatPlay(), number + 1, indent + INDENT);
    return new Block(
        threat.head,
        ImmutableList.<String>builder()
            .addAll(threat.lines)
            .addAll(defences(next, attempt.replies(), number, indent))
            .build());
  }

  /**
   * Defences that are answered alike share their lines, and those that allow the threat share the
   * last.
   */
  private List<String> defences(
      Position position, List<Variation> defences, int number, String indent) {
    Map<Block, StringJoiner> byAnswer = new LinkedHashMap<>();
    List<String> idle = new ArrayList<>();
    for (Variation defence : defences) {
      String move = notation.of(position, defence.move());
      if (defence.allowsThreat()) {
        idle.add(move);
      } else {
        Block answer =
            continuations(
                rules.play(position, defence.move()),
                defence.replies(),
                number + 1,
                indent + INDENT);
        Block marked =
            new Block(answer.head + (defence.replies().size() > 1 ? " (dual)" : ""), answer.lines);
        byAnswer.computeIfAbsent(marked, same -> new StringJoiner(", ")).add(move);
      }
    }
    List<String> lines = new ArrayList<>();
    String heading = indent + number + "... ";
    byAnswer.forEach(
        (answer, moves) -> {
          lines.add(heading + moves + (answer.head.isEmpty() ? "" : " " + answer.head));
          lines.addAll(answer.lines);
        });
    if (!idle.isEmpty()) {
      lines.add(
          heading
              + String.join(", ", idle)
              + (idle.size() == 1 ? " allows" : " allow")
              + " the threat");
    }
    return lines;
  }

  /** Moves with the same sequel share their lines. */
  private Block continuations(
      Position position, List<Variation> attempts, int number, String indent) {
    Map<Block, StringJoiner> bySequel = new LinkedHashMap<>();
    for (Variation attempt : attempts) {
      bySequel
          .computeIfAbsent(
              sequel(rules.play(position, attempt.move()), attempt, number, indent),
              same -> new StringJoiner(" or "))
          .add(notation.of(position, attempt.move()));
    }
    List<String> lines = new ArrayList<>();
    bySequel.forEach(
        (sequel, moves) -> {
          String opening = lines.isEmpty() ? "" : indent.substring(INDENT.length()) + "or ";
          lines.add(
              opening
                  + number
                  + ". "
                  + moves
                  + (sequel.head.isEmpty() ? "" : ", which threatens " + sequel.head));
          lines.addAll(sequel.lines);
        });
    return lines.isEmpty()
        ? new Block("", lines)
        : new Block(lines.get(0), lines.subList(1, lines.size()));
  }
}
