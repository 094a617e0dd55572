package dev.rookery.puzzles.solver;

import static java.util.stream.Collectors.joining;

import dev.rookery.core.Color;
import dev.rookery.core.Move;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.puzzles.internal.text.MoveText;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Formats a solution in SAN, as in a problem book. The starter's first move is number 1. */
final class SolutionText {
  private static final String INDENT = "   ";

  private final MoveText notation;
  private final RuleSet rules;
  private final Solution solution;
  private final Stipulation stipulation;
  private final StringJoiner out = new StringJoiner("\n");

  SolutionText(MoveText notation, Solution solution) {
    this.notation = notation;
    this.rules = notation.rules();
    this.solution = solution;
    this.stipulation = solution.stipulation();
  }

  String format() {
    boolean hasHalfMove = stipulation.hasHalfMove();
    boolean isForced = stipulation.kind().isForced();
    if (!solution.setPlay().isEmpty() || !solution.setLines().isEmpty()) {
      out.add("Set play:");
      defences(passed(solution.start()), solution.setPlay(), 1, INDENT).forEach(out::add);
      solution.setLines().forEach(line -> out.add(INDENT + line(line, !hasHalfMove)));
    }
    if (!solution.shorterLines().isEmpty()) {
      out.add("Shorter solutions:");
      solution.shorterLines().forEach(line -> out.add(INDENT + line(line, hasHalfMove)));
    }
    solution.tries().forEach(this::printFirstMove);
    solution.keys().forEach(this::printFirstMove);
    if (!isForced) {
      solution.plies().forEach(line -> out.add(line(line, hasHalfMove)));
    }
    int listed = solution.lines().size();
    if (listed < solution.count()) {
      out.add("The list is cut after " + listed + " of " + count() + " lines, which is the limit.");
    } else if (solution.isCut()) {
      out.add((isForced ? "Deeper" : "The set") + " play is cut at the limit.");
    }
    return out.add(stipulation + ": " + verdict()).toString();
  }

  private String count() {
    return (solution.count() == Long.MAX_VALUE ? "at least " : "") + solution.count();
  }

  private String verdict() {
    long count = solution.count();
    String noun = stipulation.kind().isForced() ? " key" : " solution";
    String found = count() + noun + (count == 1 ? "" : "s");
    String half = stipulation.hasHalfMove() ? ".5" : "";
    String atLeast = count > 0 && count < Long.MAX_VALUE ? "at least " : "";
    return switch (solution.verdict()) {
      case SOUND, COOKED -> solution.verdict() + ", " + found;
      case TOO_FEW -> "fewer than intended, " + found;
      case SHORT -> "short, solved in " + solution.shortest().orElseThrow() + half + "; " + found;
      case NO_SOLUTION -> "no solution";
      case UNFINISHED -> "unfinished, since time ran out; " + atLeast + found + " so far";
    };
  }

  private String line(List<Ply> line, boolean beginsWithAReply) {
    Color numbered = beginsWithAReply ? line.get(0).mover().opposite() : line.get(0).mover();
    StringJoiner text = new StringJoiner(" ", beginsWithAReply ? "1... " : "", "");
    int number = beginsWithAReply ? 2 : 1;
    for (Ply ply : line) {
      text.add((ply.mover() == numbered ? number++ + ". " : "") + notation.of(ply));
    }
    List<Ply> replies = rules.legalPlies(line.get(line.size() - 1).after());
    if (stipulation.kind().isHelpSelfmate() && !replies.isEmpty()) {
      text.add(replies.stream().map(notation::of).sorted().collect(joining(" or ")));
    }
    return text.toString();
  }

  private static Position passed(Position position) {
    return position.next().build();
  }

  private void printFirstMove(Variation attempt) {
    Position next = rules.play(solution.start(), attempt.move());
    Block sequel = sequel(next, attempt, 1, INDENT);
    boolean waits = !attempt.replies().isEmpty() && !rules.isCheck(next) && stipulation.moves() > 1;
    String mark = attempt.refutation().isPresent() ? "?" : "!";
    String remark = sequel.head.isEmpty() && waits ? " zugzwang" : sequel.headAfter(" threatens ");
    out.add("1. " + notation.of(solution.start(), attempt.move()) + mark + remark);
    sequel.lines.forEach(out::add);
    for (Move refutation : attempt.refutations()) {
      out.add(INDENT + "but 1... " + notation.of(next, refutation) + "!");
    }
  }

  /** Text in two parts: the head continues the current line, and whole lines follow it. */
  private record Block(String head, List<String> lines) {
    String headAfter(String prefix) {
      return head.isEmpty() ? "" : prefix + head;
    }
  }

  /** Returns what follows one of the starter's moves: its threat, and then the defences. */
  private Block sequel(Position next, Variation attempt, int number, String indent) {
    Block threat = continuations(passed(next), attempt.threatPlay(), number + 1, indent + INDENT);
    List<String> lines = new ArrayList<>(threat.lines);
    lines.addAll(defences(next, attempt.replies(), number, indent));
    return new Block(threat.head, lines);
  }

  /** Groups defences that have the same answer. Those that allow the threat go on the last line. */
  private List<String> defences(
      Position position, List<Variation> defences, int number, String indent) {
    Map<Block, StringJoiner> byAnswer = new LinkedHashMap<>();
    List<String> allowingThreat = new ArrayList<>();
    for (Variation defence : defences) {
      String move = notation.of(position, defence.move());
      if (defence.allowsThreat()) {
        allowingThreat.add(move);
      } else {
        Position next = rules.play(position, defence.move());
        Block answer = continuations(next, defence.replies(), number + 1, indent + INDENT);
        String dual = defence.replies().size() > 1 ? " (dual)" : "";
        Block marked = new Block(answer.head + dual, answer.lines);
        byAnswer.computeIfAbsent(marked, same -> new StringJoiner(", ")).add(move);
      }
    }
    List<String> lines = new ArrayList<>();
    String heading = indent + number + "... ";
    byAnswer.forEach(
        (answer, moves) -> {
          lines.add(heading + moves + answer.headAfter(" "));
          lines.addAll(answer.lines);
        });
    if (!allowingThreat.isEmpty()) {
      String verb = allowingThreat.size() == 1 ? " allows" : " allow";
      lines.add(heading + String.join(", ", allowingThreat) + verb + " the threat");
    }
    return lines;
  }

  /** Formats the starter's moves, grouping those that are followed by the same play. */
  private Block continuations(
      Position position, List<Variation> attempts, int number, String indent) {
    Map<Block, StringJoiner> bySequel = new LinkedHashMap<>();
    for (Variation attempt : attempts) {
      Block sequel = sequel(rules.play(position, attempt.move()), attempt, number, indent);
      String move = notation.of(position, attempt.move());
      bySequel.computeIfAbsent(sequel, same -> new StringJoiner(" or ")).add(move);
    }
    List<String> lines = new ArrayList<>();
    bySequel.forEach(
        (sequel, moves) -> {
          String opening = lines.isEmpty() ? "" : indent.substring(INDENT.length()) + "or ";
          lines.add(opening + number + ". " + moves + sequel.headAfter(", which threatens "));
          lines.addAll(sequel.lines);
        });
    return lines.isEmpty()
        ? new Block("", lines)
        : new Block(lines.get(0), lines.subList(1, lines.size()));
  }
}
