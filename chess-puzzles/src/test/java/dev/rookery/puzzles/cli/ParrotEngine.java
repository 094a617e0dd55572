package dev.rookery.puzzles.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * An engine that knows no chess. It notes each command in the file that its first argument names.
 * The other arguments are pairs of a command's start and a reply, each used once and in order.
 */
final class ParrotEngine {
  /** In place of a reply: it never speaks again. */
  static final String HANGS = "hangs";

  private ParrotEngine() {}

  static List<String> command(Path log, String... script) {
    List<String> command = new ArrayList<>(ScriptedEngine.java(ParrotEngine.class));
    command.add(log.toString());
    command.addAll(List.of(script));
    return command;
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    boolean hangs = false;
    int next = 1;
    try (PrintStream log = new PrintStream(args[0], UTF_8)) {
      for (String line = in.readLine();
          line != null;
          line = line.equals("quit") ? null : in.readLine()) {
        log.println(line);
        String reply = Map.of("uci", "uciok", "isready", "readyok").getOrDefault(line, "");
        if (next < args.length && line.startsWith(args[next])) {
          reply = args[next + 1];
          next += 2;
        }
        hangs |= reply.equals(HANGS);
        System.out.print(hangs || reply.isEmpty() ? "" : reply + "\n");
        System.out.flush();
      }
    }
  }
}
