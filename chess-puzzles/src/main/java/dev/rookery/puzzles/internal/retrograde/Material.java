package dev.rookery.puzzles.internal.retrograde;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The pieces of an endgame. A piece's place in the list is its slot. Slot 0 is White's royal piece
 * and slot 1 is Black's.
 */
public record Material(ImmutableList<Piece> pieces) {
  public static final int MOST_PIECES = 4;

  private static final Pattern SIDES = Pattern.compile("([A-Za-uw-z]+)v([A-Za-uw-z]+)");

  /** Sorts the pieces into slots, and throws if a table cannot hold them. */
  public static Material of(RuleSet rules, Collection<Piece> pieces) {
    checkArgument(
        pieces.size() <= MOST_PIECES,
        "an endgame table has at most %s pieces, kings included, not %s",
        MOST_PIECES,
        pieces.size());
    Predicate<Piece> isRoyal = piece -> rules.royalTypes(piece.color()).contains(piece.type());
    for (Color side : Color.values()) {
      long royals = pieces.stream().filter(isRoyal).filter(piece -> piece.color() == side).count();
      checkArgument(
          royals == 1,
          "an endgame table needs exactly one king or other royal piece a side, but %s has %s",
          side,
          royals);
    }
    return new Material(
        ImmutableList.sortedCopyOf(
            Comparator.comparing((Piece piece) -> !isRoyal.test(piece))
                .thenComparing(Piece::color)
                .thenComparing(Piece::letter),
            pieces));
  }

  public static Material of(RuleSet rules, Board board) {
    return of(rules, board.pieces().values());
  }

  /** Reads text such as {@code KQvKR}. */
  public static Material parse(RuleSet rules, String text) {
    Matcher sides = SIDES.matcher(text.strip());
    checkArgument(
        sides.matches(),
        "expected White's pieces, a small v and Black's pieces, such as KQvKR, found '%s'",
        Ascii.truncate(text, 40, "..."));
    List<Piece> pieces = new ArrayList<>();
    for (Color side : Color.values()) {
      String letters = Ascii.toUpperCase(sides.group(side == Color.WHITE ? 1 : 2));
      for (char letter : Lists.charactersOf(letters)) {
        Optional<PieceType> type = rules.pieceType(letter);
        checkArgument(type.isPresent(), "the rules have no piece with the letter %s", letter);
        pieces.add(Piece.of(side, type.get()));
      }
    }
    return of(rules, pieces);
  }

  int size() {
    return pieces.size();
  }

  Material withColorsSwapped(RuleSet rules) {
    return of(rules, Lists.transform(pieces, Material::opposite));
  }

  static Piece opposite(Piece piece) {
    return Piece.of(piece.color().opposite(), piece.type());
  }

  /** Returns the number of ways to permute identical pieces. At most two can be identical. */
  int permutations() {
    return ImmutableSet.copyOf(pieces).size() == size() ? 1 : 2;
  }

  /**
   * Returns the rules without the pieces that cannot appear in this endgame, so that those do not
   * hide a symmetry.
   *
   * @throws IllegalArgumentException if a table cannot handle the remaining rules
   */
  RuleSet relevantRules(RuleSet rules) {
    Set<PieceType> types = new HashSet<>();
    for (Piece piece : pieces) {
      checkArgument(
          rules.piecePromotions(piece.type()).isEmpty(),
          "an endgame table cannot handle the %s's own promotion",
          piece.type());
      types.add(piece.type());
      types.addAll(rules.pawnTypes().contains(piece.type()) ? rules.promotions() : List.of());
    }
    RuleSet relevant = rules.withoutCastling();
    for (PieceType absent : Sets.difference(rules.pieceTypes(), types)) {
      relevant = relevant.without(absent);
    }
    checkArgument(
        relevant.pawnTypes().isEmpty() || !relevant.hasSpecialRoles(),
        "an endgame table cannot handle pawns together with regions, barred squares or optional promotion");
    return relevant;
  }

  @Override
  public String toString() {
    return letters(Color.WHITE) + "v" + letters(Color.BLACK);
  }

  private String letters(Color side) {
    return pieces.stream()
        .filter(piece -> piece.color() == side)
        .map(piece -> String.valueOf(piece.type().letter()))
        .collect(joining());
  }
}
