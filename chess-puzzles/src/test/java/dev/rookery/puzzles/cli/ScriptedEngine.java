package dev.rookery.puzzles.cli;

import static dev.rookery.core.PieceType.QUEEN;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.notation.Fen;
import dev.rookery.notation.Uci;
import dev.rookery.rules.RuleSet;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A small engine with one fault, which its argument names. */
final class ScriptedEngine {
  private static final RuleSet RULES = RuleSet.standard();

  private ScriptedEngine() {}

  static List<String> command(String fault) {
    return ImmutableList.<String>builder().addAll(java(ScriptedEngine.class)).add(fault).build();
  }

  static List<String> java(Class<?> main) {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "-cp",
        System.getProperty("java.class.path"),
        main.getName());
  }

  public static void main(String[] args) throws IOException {
    String fault = args[0];
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    String position = "";
    for (String line = in.readLine();
        line != null && !(line.equals("quit") && !fault.equals("mute"));
        line = in.readLine()) {
      if (fault.equals("mute")) {
        Uninterruptibles.sleepUninterruptibly(Duration.ofMinutes(1));
      } else if (line.equals("uci")) {
        System.out.println(
            "id name Scripted 1\noption name MultiPV type spin default 1 min 1 max 5\noption name Book File type string default <empty>\nuciok");
      } else if (line.equals("isready")) {
        System.out.println("readyok");
      } else if (line.startsWith("position")) {
        position = line;
      } else if (line.startsWith("go perft")) {
        perft(position, Integer.parseInt(line.substring("go perft ".length())), fault);
      } else if (line.equals("stop") || (line.startsWith("go") && !line.equals("go infinite"))) {
        search(position, fault);
      }
    }
  }

  private static void search(String position, String fault) {
    switch (fault) {
      case "dies" -> System.exit(3);
      case "illegal" -> System.out.println("bestmove e2e5");
      case "floods" -> flood("info string " + "x".repeat(9000) + "\n");
      case "never-ends-its-line" -> flood("x".repeat(9000));
      default ->
          System.out.println(
              position.endsWith("moves e2e4")
                  ? "info string bestmove a1a1\ninfo depth 1 score cp 5 pv a7a6\ninfo  multipv 2 depth 2 score mate -3 upperbound pv f7f6 a1a8\ninfo depth 2 score cp -31 nodes 9 pv e7e5 g1f3\ninfo score mate 530000 pv a7a6\nbestmove e7e5 ponder g1f3"
                  : "info depth 1 score cp 20 pv e2e4\nbestmove e2e4");
    }
  }

  /** It ends once nobody reads, so that a test which fails leaves no process behind. */
  private static void flood(String text) {
    while (!System.out.checkError()) {
      System.out.print(text);
    }
  }

  private static void perft(String command, int depth, String fault) {
    List<String> parts =
        Splitter.on(" moves ").splitToList(command.substring("position fen ".length()));
    Position position = Fen.parse(parts.get(0));
    for (String move :
        parts.size() == 1 ? List.<String>of() : Splitter.on(' ').split(parts.get(1))) {
      position = play(position, Uci.parse(RULES, position, move), fault);
    }
    StringBuilder answer = new StringBuilder();
    for (Move move : moves(position, fault)) {
      answer
          .append(Uci.format(RULES, position, move))
          .append(": ")
          .append(count(play(position, move, fault), depth - 1, fault))
          .append('\n');
    }
    System.out.println(answer + "\nNodes searched: 0");
  }

  private static long count(Position position, int depth, String fault) {
    return depth == 0
        ? 1
        : moves(position, fault).stream()
            .mapToLong(move -> count(play(position, move, fault), depth - 1, fault))
            .sum();
  }

  private static List<Move> moves(Position position, String fault) {
    return RULES.legalMoves(position).stream()
        .filter(move -> !(fault.equals("no-knights") && move.toString().endsWith("n")))
        .toList();
  }

  private static Position play(Position position, Move move, String fault) {
    boolean promotesToAQueen = fault.equals("always-a-queen") && move.promotion().isPresent();
    return RULES.play(position, promotesToAQueen ? Move.of(move.from(), move.to(), QUEEN) : move);
  }
}
