package dev.rookery.rules;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.ROOK;

import dev.rookery.core.Board;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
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
}
