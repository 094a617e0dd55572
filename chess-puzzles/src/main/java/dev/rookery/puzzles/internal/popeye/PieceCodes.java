package dev.rookery.puzzles.internal.popeye;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Board;
import dev.rookery.core.PieceType;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Optional;

/** Popeye's codes for the supported pieces. */
final class PieceCodes {
  /**
   * Each key has the English, German and French codes. No added piece gets the letter N or S, since
   * either may stand for the knight in the output.
   */
  private static final ImmutableMap<List<String>, PieceType> TYPES =
      ImmutableMap.<List<String>, PieceType>builder()
          .put(List.of("k", "k", "r"), PieceType.KING)
          .put(List.of("q", "d", "d"), PieceType.QUEEN)
          .put(List.of("r", "t", "t"), PieceType.ROOK)
          .put(List.of("b", "l", "f"), PieceType.BISHOP)
          .put(List.of("s", "s", "c"), PieceType.KNIGHT)
          .put(List.of("p", "b", "p"), PieceType.PAWN)
          .put(List.of("al", "al", "al"), PieceType.of('Y', "alfil"))
          .put(List.of("am", "am", "am"), PieceType.of('A', "amazon"))
          .put(List.of("bi", "bi", "bi"), PieceType.of('I', "bison"))
          .put(List.of("ca", "ca", "ch"), PieceType.of('C', "camel"))
          .put(List.of("da", "da", "da"), PieceType.of('D', "dabbaba"))
          .put(List.of("ek", "ek", "re"), PieceType.of('X', "mann"))
          .put(List.of("em", "kn", "im"), PieceType.of('E', "empress"))
          .put(List.of("fe", "fe", "fe"), PieceType.of('F', "ferz"))
          .put(List.of("g", "g", "s"), PieceType.of('G', "grasshopper"))
          .put(List.of("gn", "gn", "g"), PieceType.of('U', "gnu"))
          .put(List.of("le", "le", "le"), PieceType.of('L', "leo"))
          .put(List.of("ma", "ma", "ma"), PieceType.of('M', "mao"))
          .put(List.of("n", "n", "n"), PieceType.of('H', "nightrider"))
          .put(List.of("pa", "pa", "pa"), PieceType.of('O', "pao"))
          .put(List.of("pr", "pr", "pr"), PieceType.of('J', "princess"))
          .put(List.of("va", "va", "va"), PieceType.of('V', "vao"))
          .put(List.of("we", "we", "vi"), PieceType.of('W', "wazir"))
          .put(List.of("z", "z", "z"), PieceType.of('Z', "zebra"))
          .buildOrThrow();

  private PieceCodes() {}

  static Optional<PieceType> type(String code, Language language) {
    return TYPES.keySet().stream()
        .filter(codes -> Ascii.equalsIgnoreCase(language.of(codes), code))
        .findFirst()
        .map(TYPES::get);
  }

  /** Returns the standard rules plus the added pieces on a board, which pawns may promote to. */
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
