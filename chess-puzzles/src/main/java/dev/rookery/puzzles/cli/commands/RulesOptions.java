package dev.rookery.puzzles.cli.commands;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.rookery.core.PieceType.KING;

import com.google.common.base.Ascii;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Game;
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
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose the rules, and the parsing of a POSITION argument. */
final class RulesOptions {
  /** The side to move, after the placement of a FEN. */
  private static final Pattern TURN_FIELD = Pattern.compile("[\\s_][wbWB](?![A-Za-z0-9])");

  static final String POSITION_HELP =
      "A FEN in quotes, 'start', or a file with a FEN or a text diagram (- for standard input).";

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      description = "Use a variant's rules (see 'chess variants'). Repeat to combine variants.")
  List<String> variants = new ArrayList<>();

  @Mixin final VariantsOption file = new VariantsOption();

  @Option(names = "--chess960", description = "Use Chess960 castling.")
  boolean chess960;

  @Option(
      names = "--piece",
      paramLabel = "A=BN",
      split = ",",
      description = "Add a piece, in Betza notation (A=BN) or by name (G=grasshopper).")
  List<String> pieces = new ArrayList<>();

  @Option(
      names = "--promote-to",
      paramLabel = "LETTERS",
      description = "The pieces that pawns may promote to (default: QRBN and any added pieces).")
  @Nullable String promotions;

  static boolean hasPolyglotKeys(Rules rules) {
    return rules.equals(RuleSet.standard()) || rules.equals(RuleSet.chess960());
  }

  /** Returns the given input files plus the variant file, if any. */
  List<String> inputsWith(List<String> others) {
    return Stream.concat(others.stream(), Stream.ofNullable(file.name)).toList();
  }

  boolean changeTheRules() {
    return chess960 || !pieces.isEmpty() || !variants.isEmpty() || promotions != null;
  }

  RuleSet rules(Terminal terminal) {
    boolean usesVariants = !variants.isEmpty() || file.name != null;
    return usesVariants ? rulesKnowingVariants(terminal) : withPromotions(baseRules());
  }

  Game game(String position, Terminal terminal) {
    RuleSet rules = rules(terminal);
    return Game.of(rules, position(rules, position, terminal));
  }

  /** Returns the rules with all variants registered, so that a game's Variant tag can name one. */
  RuleSet rulesKnowingVariants(Terminal terminal) {
    RuleSet builtIn = Conditions.knownTo(Variants.knownTo(baseRules()));
    RuleSet known = file.read(terminal).map(variants -> variants.knownTo(builtIn)).orElse(builtIn);
    // A variant from a file or from Fairy-Stockfish is a whole game, so it goes first and the
    // others are added to it.
    List<String> names = new ArrayList<>();
    for (String name : variants) {
      checkArgument(
          !name.isBlank() && known.variant(name).isPresent(),
          "there is no variant called '%s'; 'chess variants' lists them",
          name);
      boolean isWholeGame =
          Variants.named(name).filter(Variants.others()::contains).isPresent()
              || !builtIn.variant(name).equals(known.variant(name));
      names.add(isWholeGame ? 0 : names.size(), name);
    }
    RuleSet combined;
    try {
      combined = (RuleSet) known.variant(String.join("+", names)).orElseThrow();
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          String.join(" and ", variants) + " cannot be combined: " + e.getMessage(), e);
    }
    return withPromotions(combined);
  }

  /** Returns standard chess or Chess960, with the added pieces. */
  private RuleSet baseRules() {
    RuleSet rules = chess960 ? RuleSet.chess960() : RuleSet.standard();
    Set<Character> letters = new HashSet<>();
    for (String text : pieces) {
      PieceDefinition piece = PieceDefinition.parse(text);
      char letter = piece.type().letter();
      checkArgument(letters.add(letter), "the letter %s is defined twice", letter);
      PieceType type = rules.pieceType(letter).orElse(piece.type());
      rules = rules.with(type, piece.pattern());
      if (!type.equals(KING) && !rules.pawnTypes().contains(type)) {
        rules = rules.promotingTo(type);
      }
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

  Charset charset() {
    return file.encoding.charset;
  }

  Position position(Rules rules, String argument, Terminal terminal) {
    return position(rules, argument, terminal, UnaryOperator.identity());
  }

  /** Reads a position. If the text gives only the board, {@code defaults} completes it. */
  Position position(
      Rules rules, String argument, Terminal terminal, UnaryOperator<Position> defaults) {
    if (argument.equals("start") || argument.equals("startpos")) {
      return rules.initialPosition();
    } else if (isFen(argument, rules.initialPosition().size())) {
      Position position = Fen.parse(rules, argument);
      return namesTheTurn(argument) ? position : defaults.apply(position);
    } else if (isPastedBoard(argument)) {
      return AsciiBoard.parsePosition(rules, argument, defaults);
    }
    InputFile input = new InputFile(argument, terminal);
    input.checkExists("a position is a FEN, 'start' or a file");
    return input.parse(charset(), text -> AsciiBoard.parsePosition(rules, text, defaults));
  }

  static boolean namesTheTurn(String fen) {
    return TURN_FIELD.matcher(fen).find();
  }

  /** Returns whether the argument is a list of rows or has several lines, and names no file. */
  static boolean isPastedBoard(String argument) {
    return argument.matches("(?s).*(?:\\n.*\\n|[\\[{(].*,.*[\\]})]).*")
        && !new File(argument).exists();
  }

  /** Returns whether the argument looks like the ranks of a FEN and names no existing file. */
  static boolean isFen(String argument, BoardSize size) {
    int fewestSlashes = Math.min(2, size.ranks() - 1);
    return argument.matches(
            "(?s)[\\s\"']*+[^/\\s.]*+(/[^/\\s.]*+){" + fewestSlashes + ",16}+(\\s.*|[\"']?)")
        && !argument.startsWith("/")
        && !argument.equals("-")
        && !new File(argument).exists();
  }
}
