package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.PieceType.KING;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import dev.rookery.core.BoardSize;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.AsciiBoard;
import dev.rookery.notation.Fen;
import dev.rookery.notation.NotationException;
import dev.rookery.notation.PieceLists;
import dev.rookery.puzzles.cli.io.InputFile;
import dev.rookery.puzzles.cli.io.Terminal;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Conditions;
import dev.rookery.rules.variants.Variants;
import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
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

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      order = 48,
      description = "Play a variant (see 'chess variants'). May be repeated, to combine them.")
  List<String> variants = new ArrayList<>();

  @Mixin final VariantsOption file = new VariantsOption();

  static boolean hasPolyglotKeys(Rules rules) {
    return rules.equals(RuleSet.standard()) || rules.equals(RuleSet.chess960());
  }

  /** Returns a command's inputs, with any variant file among them. */
  List<String> inputsWith(List<String> others) {
    return Stream.concat(others.stream(), Stream.ofNullable(file.name)).toList();
  }

  boolean changeTheRules() {
    return chess960 || !pieces.isEmpty() || !variants.isEmpty() || promotions != null;
  }

  RuleSet rules(Terminal terminal) {
    return variants.isEmpty() && !file.isGiven()
        ? withPromotions(plain())
        : rulesKnowingVariants(terminal);
  }

  /** Returns the rules for games that may name a variant of their own. */
  RuleSet rulesKnowingVariants(Terminal terminal) {
    RuleSet builtIn = Conditions.knownTo(Variants.knownTo(plain()));
    RuleSet known = file.read(terminal).map(variants -> variants.knownTo(builtIn)).orElse(builtIn);
    // A file's variant is a whole game, which the others are added to.
    List<String> names = new ArrayList<>();
    for (String name : variants) {
      checkArgument(
          !name.isBlank() && known.variant(name).isPresent(),
          "there is no variant called '%s'; the built-in ones are %s",
          name,
          Joiner.on(", ").join(VariantsCommand.builtInNames()));
      names.add(builtIn.variant(name).isPresent() ? names.size() : 0, name);
    }
    return withPromotions(combined(known, names));
  }

  private RuleSet combined(RuleSet known, List<String> names) {
    try {
      return (RuleSet) known.variant(String.join("+", names)).orElseThrow();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          String.join(" and ", variants) + " cannot be combined: " + e.getMessage(), e);
    }
  }

  private RuleSet plain() {
    return withPieces(chess960 ? RuleSet.chess960() : RuleSet.standard());
  }

  private RuleSet withPieces(RuleSet base) {
    RuleSet rules = base;
    Set<Character> letters = new HashSet<>();
    for (String text : pieces) {
      PieceDefinition piece = PieceDefinition.parse(text);
      checkArgument(
          letters.add(piece.type().letter()),
          "the letter %s is defined twice",
          piece.type().letter());
      PieceType type = rules.pieceType(piece.type().letter()).orElse(piece.type());
      rules = rules.with(type, piece.pattern());
      rules =
          type.equals(KING) || rules.pawnTypes().contains(type) ? rules : rules.promotingTo(type);
    }
    return rules;
  }

  private RuleSet withPromotions(RuleSet rules) {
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
    return position(rules, argument, terminal, text -> {});
  }

  /** Also tells a listener of the text that it was read from. */
  static Position position(
      Rules rules, String argument, Terminal terminal, Consumer<String> listener) {
    if (argument.equals("start") || argument.equals("startpos")) {
      listener.accept(rules.initialPosition().toString());
      return rules.initialPosition();
    }
    if (isFen(argument, rules.initialPosition().size())) {
      listener.accept(argument);
      return Fen.parse(rules, argument);
    }
    return new InputFile(argument, terminal)
        .parse(
            text -> {
              listener.accept(text);
              return AsciiBoard.parsePosition(rules, text);
            });
  }

  /** No file that someone would name looks like ranks of digits and letters. */
  static boolean isFen(String argument, BoardSize size) {
    int fewestSlashes = Math.min(2, size.ranks() - 1);
    return argument.matches(
            "(?s)[\\s\"']*+[^/\\s.]*+(/[^/\\s.]*+){" + fewestSlashes + ",16}+(\\s.*|[\"']?)")
        && !argument.startsWith("/")
        && !argument.equals("-")
        && !new File(argument).exists();
  }
}
