package dev.rookery.puzzles.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.AsciiBoard;
import dev.rookery.notation.Fen;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.PieceLists;
import dev.rookery.rules.RuleSet;
import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that uses rules, and the reading of a position under them. */
final class RulesOptions {
  static final String POSITION_HELP =
      "A FEN, 'start', or a file with a FEN or a board (- for standard input).";

  @Option(names = "--chess960", order = 50, description = "Castle as in Chess960.")
  boolean chess960;

  @Option(
      names = "--piece",
      paramLabel = "A=BN",
      split = ",",
      order = 51,
      description =
          "Add a piece: its letter, then Betza text or a catalogue name. May be repeated.")
  List<String> pieces = new ArrayList<>();

  @Option(
      names = "--promote-to",
      paramLabel = "LETTERS",
      order = 52,
      description = "What pawns promote to (default: QRBN and the added pieces).")
  @Nullable String promotions;

  RuleSet rules() {
    RuleSet rules = chess960 ? RuleSet.chess960() : RuleSet.standard();
    Set<Character> letters = new HashSet<>();
    for (String text : pieces) {
      PieceDefinition piece = PieceDefinition.parse(text);
      checkArgument(
          letters.add(piece.type().letter()),
          "the letter %s is defined twice",
          piece.type().letter());
      rules = rules.with(piece.type(), piece.pattern()).promotingTo(piece.type());
    }
    try {
      return promotions == null
          ? rules
          : rules.withPromotions(
              PieceLists.parse(Ascii.toUpperCase(promotions), rules.pieceTypes()));
    } catch (NotationException e) {
      throw new IllegalArgumentException("--promote-to: " + e.getMessage(), e);
    }
  }

  static Position position(Rules rules, String argument, Terminal terminal) {
    if (argument.equals("start") || argument.equals("startpos")) {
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
