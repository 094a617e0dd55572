package dev.rookery.puzzles.cli.commands;

import dev.rookery.notation.AsciiBoard;
import dev.rookery.puzzles.cli.io.Terminal;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "demo",
    description = "Show worked examples of captured, rook-captures and check.",
    footer = "  chess demo")
public final class DemoCommand extends Subcommand {
  @Override
  public int run(Terminal terminal) {
    terminal.println(
        "1. Captured material: what has a side lost if it has P P P P P R B K left?\n");
    CapturedCommand captured = new CapturedCommand();
    captured.pieces = List.of("P P P P P R B K");
    captured.explain = true;
    captured.run(terminal);

    terminal.println("\n2. Rook captures: how many pawns can the rook take in one move?\n");
    RookCapturesCommand rook = new RookCapturesCommand();
    rook.explain = true;
    rook.answer(AsciiBoard.parse("8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8"), terminal);

    terminal.println("\n3. Check detection: does a queen on H6 attack a king on D6?\n");
    CheckCommand check = new CheckCommand();
    check.king = "D6";
    check.queen = "H6";
    check.explain = true;
    return check.run(terminal);
  }
}
