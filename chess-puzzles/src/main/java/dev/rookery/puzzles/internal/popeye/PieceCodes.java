package dev.rookery.puzzles.internal.popeye;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Board;
import dev.rookery.core.PieceType;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;
import java.util.Optional;

/** Popeye's codes for the pieces that we have. */
final class PieceCodes {
  /** Our letters for the fairies leave N to the knight, as in all that we write, and S unused. */
  private static final ImmutableMap<String, PieceType> TYPES =
      ImmutableMap.<String, PieceType>builder()
          .put("k", PieceType.KING)
          .put("q", PieceType.QUEEN)
          .put("r", PieceType.ROOK)
          .put("b", PieceType.BISHOP)
          .put("s", PieceType.KNIGHT)
          .put("p", PieceType.PAWN)
          .put("al", PieceType.of('Y', "alfil"))
          .put("am", PieceType.of('A', "amazon"))
          .put("bi", PieceType.of('I', "bison"))
          .put("ca", PieceType.of('C', "camel"))
          .put("da", PieceType.of('D', "dabbaba"))
          .put("ek", PieceType.of('X', "mann"))
          .put("em", PieceType.of('E', "empress"))
          .put("fe", PieceType.of('F', "ferz"))
          .put("g", PieceType.of('G', "grasshopper"))
          .put("gn", PieceType.of('U', "gnu"))
          .put("le", PieceType.of('L', "leo"))
          .put("ma", PieceType.of('M', "mao"))
          .put("n", PieceType.of('H', "nightrider"))
          .put("pa", PieceType.of('O', "pao"))
          .put("pr", PieceType.of('J', "princess"))
          .put("va", PieceType.of('V', "vao"))
          .put("we", PieceType.of('W', "wazir"))
          .put("z", PieceType.of('Z', "zebra"))
          .buildOrThrow();

  private PieceCodes() {}

  static Optional<PieceType> type(String code) {
    return Optional.ofNullable(TYPES.get(Ascii.toLowerCase(code)));
  }

  /** Returns standard chess with the fairies of a diagram, which pawns may also promote to. */
  static RuleSet rulesFor(Board board) {
    RuleSet rules = RuleSet.standard();
    for (PieceType type : TYPES.values()) {
      if (!PieceType.STANDARD.contains(type) && !board.squares(type).isEmpty()) {
        rules = rules.with(type, Catalog.named(type.name()).orElseThrow()).promotingTo(type);
      }
    }
    return rules;
  }
}
