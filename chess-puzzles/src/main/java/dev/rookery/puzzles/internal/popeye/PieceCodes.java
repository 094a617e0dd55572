package dev.rookery.puzzles.internal.popeye;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableTable;
import dev.rookery.core.Board;
import dev.rookery.core.PieceType;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.RuleSet;
import java.util.Optional;

/** Popeye's codes for the pieces that we have. */
final class PieceCodes {
  /**
   * Each key has the English, German and French codes. Our letters for the fairies leave N to the
   * knight, as in all that we write, and S unused.
   */
  private static final ImmutableMap<String, PieceType> TYPES =
      ImmutableMap.<String, PieceType>builder()
          .put("k k r", PieceType.KING)
          .put("q d d", PieceType.QUEEN)
          .put("r t t", PieceType.ROOK)
          .put("b l f", PieceType.BISHOP)
          .put("s s c", PieceType.KNIGHT)
          .put("p b p", PieceType.PAWN)
          .put("al al al", PieceType.of('Y', "alfil"))
          .put("am am am", PieceType.of('A', "amazon"))
          .put("bi bi bi", PieceType.of('I', "bison"))
          .put("ca ca ch", PieceType.of('C', "camel"))
          .put("da da da", PieceType.of('D', "dabbaba"))
          .put("ek ek re", PieceType.of('X', "mann"))
          .put("em kn im", PieceType.of('E', "empress"))
          .put("fe fe fe", PieceType.of('F', "ferz"))
          .put("g g s", PieceType.of('G', "grasshopper"))
          .put("gn gn g", PieceType.of('U', "gnu"))
          .put("le le le", PieceType.of('L', "leo"))
          .put("ma ma ma", PieceType.of('M', "mao"))
          .put("n n n", PieceType.of('H', "nightrider"))
          .put("pa pa pa", PieceType.of('O', "pao"))
          .put("pr pr pr", PieceType.of('J', "princess"))
          .put("va va va", PieceType.of('V', "vao"))
          .put("we we vi", PieceType.of('W', "wazir"))
          .put("z z z", PieceType.of('Z', "zebra"))
          .buildOrThrow();

  private static final ImmutableTable<Language, String, PieceType> BY_LANGUAGE = byLanguage();

  private PieceCodes() {}

  private static ImmutableTable<Language, String, PieceType> byLanguage() {
    ImmutableTable.Builder<Language, String, PieceType> table = ImmutableTable.builder();
    for (Language language : Language.values()) {
      TYPES.forEach(
          (codes, type) ->
              table.put(language, language.of(Splitter.on(' ').splitToList(codes)), type));
    }
    return table.buildOrThrow();
  }

  static Optional<PieceType> type(String code, Language language) {
    return Optional.ofNullable(BY_LANGUAGE.get(language, Ascii.toLowerCase(code)));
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
