package dev.rookery.puzzles.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ticker;
import dev.rookery.puzzles.cli.io.Terminal;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;

/** Runs common commands on tiny inputs, so that the launcher can archive the loaded classes. */
final class WarmUp {
  private WarmUp() {}

  public static void main(String[] args) {
    run("", "demo");
    run("", "check", "D6", "H6", "--json");
    run("", "captured", "K");
    run("", "show", "start", "--piece", "G=gQ");
    run("", "moves", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "--play", "Ra2", "--json");
    run("", "perft", "start", "4");
    run("", "perft", "start", "4", "--variant", "atomic", "--variant", "crazyhouse");
    run(
        "[a:chess]\nmustCapture = true",
        "perft",
        "start",
        "2",
        "--variants",
        "-",
        "--variant",
        "a");
    run("", "solve", "#2", "8/k1P5/8/K1R5/8/8/8/8", "--piece", "G=gQ");
    run("Forsyth 1kS5/8/8/4Kp2/8/7R/5r2/8 Stipulation h#3 EndProblem", "solve", "--file", "-");
    run("", "endgame", "KRvK", "--board", "4x4");
    run("", "solve", "h#2", "1kN5/8/8/4Kp2/8/7R/5r2/8 b");
    run("[Event \"?\"]\n1. e4 {a} (1. d4!) e5 *", "pgn", "-", "--threads", "2", "--json");
    run("1. e4 e5 2. Nf3 1-0", "pgn", "-", "--threads", "1");
    run("........\n".repeat(7) + "R......p", "rook-captures", "-");
  }

  private static void run(String input, String... args) {
    var in = new ByteArrayInputStream(input.getBytes(UTF_8));
    OutputStream nowhere = OutputStream.nullOutputStream();
    Main.run(new Terminal(in, nowhere, nowhere, Terminal.Style.PLAIN, Ticker.systemTicker()), args);
  }
}
