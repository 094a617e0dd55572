package dev.rookery.rules;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.base.Ascii;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.notation.Fen;
import dev.rookery.rules.variants.Changes;
import dev.rookery.rules.variants.Conditions;
import dev.rookery.rules.variants.Powers;
import dev.rookery.rules.variants.Variants;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/** Rule sets of every kind, made from a seed. */
public final class RandomRules {
  private static final PieceType X = PieceType.of('X', "extra");
  private static final List<String> MOVEMENTS =
      List.of(
          "BN", "gQ", "mRcpR", "NN", "nN", "fhNbR", "mNcB", "K", "WAD", "pNNW", "pR3F", "nZW",
          "FimR3");

  /** Keeps every move away from the fast paths. */
  record Passing() implements RuleChange.Effect {
    @Override
    public Board affect(Ply ply) {
      return ply.after().board();
    }
  }

  private RandomRules() {}

  /** Returns up to three of the seven variants, perhaps with Chess960 and an added piece. */
  public static RuleSet combination(long seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    RuleSet rules =
        random.nextInt(3) == 0 ? RuleSet.chess960(random.nextInt(960)) : RuleSet.standard();
    if (random.nextBoolean()) {
      rules =
          rules.with(
              pick(List.of(X, KNIGHT, BISHOP, ROOK), random), Betza.parse(pick(MOVEMENTS, random)));
      rules = rules.pieceTypes().contains(X) ? rules.promotingTo(X) : rules;
    }
    for (int i = random.nextInt(4); i > 0; i--) {
      rules = ifAllowed(rules, each -> each.with(pick(Variants.all(), random)));
    }
    return random.nextInt(8) == 0 ? rules.with(new Passing()) : rules;
  }

  static RuleSet ifAllowed(RuleSet rules, UnaryOperator<RuleSet> change) {
    try {
      RuleSet changed = change.apply(rules);
      return changed.validate(changed.initialPosition()).isEmpty() ? changed : rules;
    } catch (IllegalArgumentException refused) {
      return rules;
    }
  }

  static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Returns a game with other roles, powers and small changes, on a board of any size from 4x5. */
  public static RuleSet design(long seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    RuleSet rules = random.nextBoolean() ? RuleSet.standard() : smaller(random);
    for (int i = 2 + random.nextInt(4); i > 0; i--) {
      rules = ifAllowed(rules, each -> changed(each, random));
    }
    return rules;
  }

  private static RuleSet smaller(Random random) {
    int files = 4 + random.nextInt(5);
    int ranks = 5 + random.nextInt(4);
    RuleSet rules = RuleSet.standard().withBoardSize(BoardSize.of(files, ranks));
    String back = List.of("rnkr", "rnkbr", "rnqkbr", "rnqkbnr", "rnbqkbnr").get(files - 4);
    String fen =
        back
            + "/"
            + "p".repeat(files)
            + "/"
            + (files + "/").repeat(ranks - 4)
            + "P".repeat(files)
            + "/"
            + Ascii.toUpperCase(back)
            + (files > 4 ? " w KQkq" : " w");
    return rules.withInitialPosition(Fen.parse(rules, fen));
  }

  private static RuleSet changed(RuleSet rules, Random random) {
    PieceType type = pick(rules.pieceTypes().asList(), random);
    Color side = pick(List.of(Color.values()), random);
    BoardSize size = rules.initialPosition().size();
    return switch (random.nextInt(16)) {
      case 0 -> rules.with(type, Betza.parse(pick(MOVEMENTS, random)));
      case 1 -> rules.withMovement(Piece.of(side, type), Betza.parse(pick(MOVEMENTS, random)));
      case 2 ->
          rules.with(
              PAWN, Betza.parse(pick(List.of("mfFcefWimfnA", "mWfceFifmnD", "fKifmnD"), random)));
      case 3 ->
          rules.withRoyals(
              side,
              pick(
                  List.of(
                      new PieceType[0], new PieceType[] {QUEEN}, new PieceType[] {KING, KNIGHT}),
                  random));
      case 4 -> rules.withPawns(PAWN, KNIGHT);
      case 5 ->
          rules.withPromotionSquares(
              side, size.rank(size.ranks(), side).union(size.rank(size.ranks() - 2, side)));
      case 6 -> rules.withDoubleStep(side, size.rank(2, side).union(size.rank(3, side)));
      case 7 -> rules.withPromotions(side, random.nextBoolean() ? List.of() : List.of(type));
      case 8 -> rules.with(Powers.rifle(type));
      case 9 -> rules.with(Powers.locust(type));
      case 10 -> rules.with(Powers.freezer(type));
      case 11 -> rules.with(Powers.iron(type));
      case 12 ->
          rules.with(
              pick(
                  List.of(Changes.COMPULSORY_CAPTURE, Changes.NO_CHECKING, Changes.BLAST), random));
      case 13 -> rules.with(pick(Variants.all(), random));
      default -> rules.with(pick(Conditions.all(), random));
    };
  }
}
