package dev.rookery.puzzles.cli;

import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.AsciiBoard;
import dev.rookery.notation.Fen;
import dev.rookery.rules.RuleSet;
import java.io.File;
import picocli.CommandLine.Option;

/** The options of every command that uses rules, and the reading of a position under them. */
final class RulesOptions {
  static final String POSITION_HELP =
      "A FEN, 'start', or a file with a FEN or a board (- for standard input).";

  @Option(names = "--chess960", order = 50, description = "Castle as in Chess960.")
  boolean chess960;

  RuleSet rules() {
    return chess960 ? RuleSet.chess960() : RuleSet.standard();
  }

  static Position position(Rules rules, String argument, Terminal terminal) {
    if (argument.equals("start")) {
      return rules.initialPosition();
    }
    // No file that someone would name looks like ranks of digits and letters.
    boolean isFen =
        argument.matches("(?s)[\\s\"']*+[^/\\s.]*+(/[^/\\s.]*+){2,16}+(\\s.*|[\"']?)")
            && !argument.startsWith("/");
    return isFen && !new File(argument).exists()
        ? Fen.parse(rules, argument)
        : new InputFile(argument, terminal)
            .parse(text -> AsciiBoard.parsePosition(text, rules.pieceTypes()));
  }
}
